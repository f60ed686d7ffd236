// The five tells of a server that an agent could not read. Evidence for a person: none of it is a score.
import { groupBy } from '../../../core/model/group.ts';
import { field, isObject, stableText, type Json } from '../../../core/model/json.ts';
import { entryName } from '../../../core/model/menu.ts';
import { code, count } from '../../../core/model/text.ts';
import type { Tell, Transcript, Turn } from '../types.ts';
import { unsupportedFacts } from './facts.ts';
import { guesses } from './guesses.ts';
import { follows, foundNothing, holds, toolsOf, turnsOf } from './turns.ts';

const MISSES_IN_A_STALL = 3;
const ADVICE =
  /\b(try|retry|instead|must|should|expected|one of|did you mean|required|valid (\w+ )?(are|is))\b|(^|[.:;!]\s+|please )(use|call|pass|give|provide|set|run|see|check)\s(?!failed)/i;

const stall = (turn: number, unsure: boolean, message: string): Tell => ({ tell: 'stall', turn, unsure, message });

const callOf = ({ method, name, args }: Turn) => stableText([method, name, args]);

function repeats(turns: Turn[]): Tell[] {
  return groupBy(turns, (turn) => callOf(turn) + turn.text).flatMap(([first, ...rest]) => {
    const second = rest.find((turn) => follows(turn, first));
    if (!second) return [];
    const message = `${code(first.name)} was called ${rest.length + 1} times with the arguments of turn ${first.turn}, and gave the same reply.`;
    // A call may be repeated to wait for a change, or for a fault to pass.
    const didWork = turns.some(
      (turn) => turn.turn >= second.turn && turn.outcome === 'ok' && callOf(turn) === callOf(first),
    );
    return [stall(second.turn, didWork, message)];
  });
}

/** Calls that were sent together are one try. */
function misses(turns: Turn[]): Tell[] {
  let tries: Turn[] = [];
  return turns.flatMap((turn) => {
    if (turn.outcome === 'ok' && !foundNothing(turn)) tries = [];
    else if (tries.every((earlier) => follows(turn, earlier)) && tries.push(turn) === MISSES_IN_A_STALL)
      return [stall(turn.turn, true, `${MISSES_IN_A_STALL} tries in a row failed or found nothing.`)];
    return [];
  });
}

function stops({ ending, limits, answer }: Transcript, turns: Turn[]): Tell[] {
  const last = turns.at(-1);
  if (!answer.trim() && ending.kind === 'answered')
    return [stall(turns.length + 1, true, 'The agent ended and printed no answer.')];
  if (!last && ending.kind === 'answered') return [stall(1, true, 'The agent answered without using the server.')];
  if (ending.kind !== 'turn-cap' && ending.kind !== 'time-cap') return [];
  // The agent ran out while it was up against the proxy, which says nothing of the server.
  if (last?.outcome === 'refused') return [];
  const cap = ending.kind === 'turn-cap' ? count(limits.turns, 'turn') : count(limits.seconds, 'second');
  const waiting = last?.outcome === 'unanswered' ? ` It was waiting for ${code(last.name)}.` : '';
  const hadRefusals = turns.some(({ outcome }) => outcome === 'refused');
  return [stall(last?.turn ?? 1, hadRefusals, `The agent had no answer after ${cap}.${waiting}`)];
}

/** Whether an error names another tool, or a parameter that was left out, or gives advice. */
function offersWayOn({ name, args, text }: Turn, tools: Json[]): boolean {
  const names = tools.flatMap((tool) => {
    if (entryName('tools', tool) !== name) return [entryName('tools', tool)];
    const properties = field(field(tool, 'inputSchema'), 'properties');
    return Object.keys(isObject(properties) ? properties : {}).filter((key) => !Object.hasOwn(args, key));
  });
  return ADVICE.test(text) || names.some((other) => other && holds(text, other));
}

function unrecovered(turns: Turn[], tools: Json[]): Tell[] {
  return turns.flatMap((turn, index): Tell[] => {
    if (turn.outcome !== 'error') return [];
    const [later, beside] = [turns.slice(index + 1), turns.slice(0, index).filter((other) => !follows(turn, other))];
    // A call that was sent beside it is no second try. Of several that fail together, the last is shown.
    const isReplaced = (other: Turn) => other.name === turn.name && (follows(other, turn) || other.outcome === 'error');
    if (later.some(isReplaced)) return [];
    // Another call may have done the job.
    const unsure = [...beside, ...later].some(({ outcome }) => outcome === 'ok');
    const wayOn = offersWayOn(turn, tools);
    const message = `${code(turn.name)} failed with ${code(turn.text)} and did not work after that. Its text ${wayOn ? 'offered a' : 'offered no'} way on.`;
    return [{ tell: 'unrecovered', turn: turn.turn, unsure, message, wayOn }];
  });
}

export function tellsOf(transcript: Transcript): Tell[] {
  const turns = turnsOf(transcript.exchanges);
  const answered = turns.filter(({ outcome }) => outcome === 'ok' || outcome === 'error');
  return [
    ...guesses(transcript),
    ...repeats(answered),
    ...misses(answered),
    ...stops(transcript, turns),
    ...unrecovered(answered, toolsOf(transcript.exchanges)),
    ...unsupportedFacts(transcript, turns.length + 1),
  ].sort((a, b) => a.turn - b.turn);
}
