// Finds the five signs that an agent did not understand a server. They are evidence for the user, not a score.
import { groupBy } from '../../../core/model/group.ts';
import { field, isObject, stableStringify, type Json } from '../../../core/model/json.ts';
import { getEntryName } from '../../../core/model/menu.ts';
import { code, count } from '../../../core/model/text.ts';
import type { AgentTurn, ConfusionSignal, Transcript } from '../types.ts';
import { containsValue, isAfterReply, isEmptyResult, listShownTools, listTurns } from './agent-turns.ts';
import { findGuesses } from './guesses.ts';
import { findUnsupportedFacts } from './unsupported-facts.ts';

const STALL_THRESHOLD = 3;
const ADVICE =
  /\b(try|retry|instead|must|should|expected|one of|did you mean|required|valid (\w+ )?(are|is))\b|(^|[.:;!]\s+|please )(use|call|pass|give|provide|set|run|see|check)\s(?!failed)/i;

const createStall = (turn: number, unsure: boolean, message: string): ConfusionSignal => ({
  tell: 'stall',
  turn,
  unsure,
  message,
});

const getCallKey = ({ method, name, args }: AgentTurn) => stableStringify([method, name, args]);

function findRepeatedCalls(turns: AgentTurn[]): ConfusionSignal[] {
  return groupBy(turns, (turn) => getCallKey(turn) + turn.text).flatMap(([first, ...rest]) => {
    const second = rest.find((turn) => isAfterReply(turn, first));
    if (!second) return [];
    const message = `${code(first.name)} was called ${rest.length + 1} times with the arguments of turn ${first.turn}, and gave the same reply.`;
    // A call may be repeated on purpose, to wait for a change or for a temporary error to end.
    const didWork = turns.some(
      (turn) => turn.turn >= second.turn && turn.outcome === 'ok' && getCallKey(turn) === getCallKey(first),
    );
    return [createStall(second.turn, didWork, message)];
  });
}

/** Parallel calls count as one try. */
function findConsecutiveFailures(turns: AgentTurn[]): ConfusionSignal[] {
  let tries: AgentTurn[] = [];
  return turns.flatMap((turn) => {
    if (turn.outcome === 'ok' && !isEmptyResult(turn)) tries = [];
    else if (tries.every((earlier) => isAfterReply(turn, earlier)) && tries.push(turn) === STALL_THRESHOLD)
      return [createStall(turn.turn, true, `${STALL_THRESHOLD} tries in a row failed or found nothing.`)];
    return [];
  });
}

function findBadEndings({ ending, limits, answer }: Transcript, turns: AgentTurn[]): ConfusionSignal[] {
  const last = turns.at(-1);
  if (!answer.trim() && ending.kind === 'answered')
    return [createStall(turns.length + 1, true, 'The agent ended and printed no answer.')];
  if (!last && ending.kind === 'answered')
    return [createStall(1, true, 'The agent answered without using the server.')];
  if (ending.kind !== 'turn-cap' && ending.kind !== 'time-cap') return [];
  // The agent reached the limit while the proxy was refusing it, which says nothing about the server.
  if (last?.outcome === 'refused') return [];
  const limit = ending.kind === 'turn-cap' ? count(limits.turns, 'turn') : count(limits.seconds, 'second');
  const waiting = last?.outcome === 'unanswered' ? ` It was waiting for ${code(last.name)}.` : '';
  const hadRefusals = turns.some(({ outcome }) => outcome === 'refused');
  return [createStall(last?.turn ?? 1, hadRefusals, `The agent had no answer after ${limit}.${waiting}`)];
}

/** True if an error names another tool or an omitted parameter, or gives advice. */
function suggestsNextStep({ name, args, text }: AgentTurn, tools: Json[]): boolean {
  const names = tools.flatMap((tool) => {
    if (getEntryName('tools', tool) !== name) return [getEntryName('tools', tool)];
    const properties = field(field(tool, 'inputSchema'), 'properties');
    return Object.keys(isObject(properties) ? properties : {}).filter((key) => !Object.hasOwn(args, key));
  });
  return ADVICE.test(text) || names.some((other) => other && containsValue(text, other));
}

function findUnrecoveredErrors(turns: AgentTurn[], tools: Json[]): ConfusionSignal[] {
  return turns.flatMap((turn, index): ConfusionSignal[] => {
    if (turn.outcome !== 'error') return [];
    const [later, parallel] = [
      turns.slice(index + 1),
      turns.slice(0, index).filter((other) => !isAfterReply(turn, other)),
    ];
    // A parallel call is not a retry. If several parallel calls fail, only the last is reported.
    const isRetry = (other: AgentTurn) =>
      other.name === turn.name && (isAfterReply(other, turn) || other.outcome === 'error');
    if (later.some(isRetry)) return [];
    // Another call may have done the job.
    const unsure = [...parallel, ...later].some(({ outcome }) => outcome === 'ok');
    const hasNextStep = suggestsNextStep(turn, tools);
    const message = `${code(turn.name)} failed with ${code(turn.text)} and did not work after that. Its text ${hasNextStep ? 'suggested a' : 'suggested no'} next step.`;
    return [{ tell: 'unrecovered', turn: turn.turn, unsure, message, wayOn: hasNextStep }];
  });
}

export function findConfusionSignals(transcript: Transcript): ConfusionSignal[] {
  const turns = listTurns(transcript.exchanges);
  const answered = turns.filter(({ outcome }) => outcome === 'ok' || outcome === 'error');
  return [
    ...findGuesses(transcript),
    ...findRepeatedCalls(answered),
    ...findConsecutiveFailures(answered),
    ...findBadEndings(transcript, turns),
    ...findUnrecoveredErrors(answered, listShownTools(transcript.exchanges)),
    ...findUnsupportedFacts(transcript, turns.length + 1),
  ].sort((a, b) => a.turn - b.turn);
}
