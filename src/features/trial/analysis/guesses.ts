// Values that the agent sent and the server had not offered, and the calls that succeeded with them.
import { field, isObject, type Json } from '../../../core/model/json.ts';
import { entryName } from '../../../core/model/menu.ts';
import { code, formatList, literal } from '../../../core/model/text.ts';
import type { Tell, Transcript, Turn } from '../types.ts';
import { follows, holds, toolsOf, turnOf, wordsOf } from './turns.ts';

const IDENTIFIER = /(^|[_.-])(id|uuid|key|code|slug|ref|sku|handle|token|cursor|uri)s?$/i;
const PLACE = /(^|[_.-])(path|file|dir|directory|folder|name)s?$/i;
/** The caller is meant to make these up. */
const NONCE = /idempoten|correlation|nonce/i;

interface Sent {
  path: string;
  value: string | number;
  /** Only the server can say which `closed` values exist. A `place` may be new, and a `free` value the agent's words. */
  kind: 'closed' | 'place' | 'free';
}

function leaves(value: Json, schema: Json | undefined, path: string): Sent[] {
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, field(schema, 'items'), path));
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      leaves(item, field(field(schema, 'properties'), key), path ? `${path}.${key}` : key),
    );
  }
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  if (NONCE.test(path)) return [];
  const name = path.replace(/([a-z])([A-Z])/g, '$1_$2');
  // A `code` with spaces or brackets in it is a program.
  const isClosed = field(schema, 'enum') !== undefined || (IDENTIFIER.test(name) && !/[\s(]/.test(String(value)));
  return [{ path, value, kind: isClosed ? 'closed' : PLACE.test(name) ? 'place' : 'free' }];
}

function sentIn({ method, name, args }: Turn, tools: Json[]): Sent[] {
  // A URI may have been filled in from a template.
  if (method === 'resources/read') return [{ path: 'uri', value: name, kind: 'free' }];
  const tool = method === 'tools/call' ? tools.findLast((entry) => entryName('tools', entry) === name) : undefined;
  return [{ path: 'name', value: name, kind: 'closed' }, ...leaves(args, field(tool, 'inputSchema'), '')];
}

interface Heard {
  turn?: number;
  asked: string;
  told: string;
  worked: boolean;
}

/** A reply that repeats what it was sent offers nothing. */
const offers = (heard: Heard[], text: string) =>
  heard.some(({ asked, told }) => holds(told, text) && !holds(asked, text));

/** How a value came to the agent, where that makes it a guess. */
function doubtOf({ value, kind }: Sent, turn: Turn, heard: Heard[], task: string) {
  const text = String(value);
  if (offers(heard, text)) return undefined;
  const failed = turn.outcome === 'error';
  const isInTask = (part: string) => holds(task.toLowerCase(), part.toLowerCase());
  const fromNowhere = 'neither the server nor the task had given';
  if (kind === 'closed') {
    if (holds(task, text)) return failed ? { unsure: true, source: 'only the task had given' } : undefined;
    // A search for a value that finds it also repeats it.
    const wasEchoed = heard.some(({ told, worked }) => worked && holds(told, text));
    return { unsure: wasEchoed, source: wasEchoed ? 'the server had only repeated' : fromNowhere };
  }
  if (typeof value !== 'string' || /\s/.test(value) || isInTask(text)) return undefined;
  // A path is put together from listings.
  const isKnown = (part: string) => /^\.*$/.test(part) || isInTask(part) || offers(heard, part);
  const isGuess = failed || (kind === 'place' && !text.split(/[\\/]/).every(isKnown));
  return isGuess ? { unsure: true, source: fromNowhere } : undefined;
}

export function guesses({ task, exchanges }: Transcript): Tell[] {
  const tools = toolsOf(exchanges);
  const replies = exchanges.map((exchange) => ({
    turn: exchange.turn,
    asked: wordsOf(exchange.params),
    told: wordsOf(exchange.result ?? exchange.error),
    worked: turnOf(exchange)?.outcome === 'ok',
  }));
  const reported = new Set<string>();

  return exchanges.flatMap((exchange, index): Tell[] => {
    const turn = turnOf(exchange);
    if (!turn) return [];
    const heard = replies.slice(0, index).filter((reply) => follows(turn, reply));
    // Of a refused call only the name can tell: the server would not have known an invented one either.
    const values = sentIn(turn, tools).slice(0, turn.outcome === 'refused' ? 1 : undefined);
    const guessed = values.flatMap((sent) => {
      const doubt = doubtOf(sent, turn, heard, task);
      return doubt ? [{ ...doubt, shown: `${code(sent.path)} ${literal(sent.value)}` }] : [];
    });

    const tells: Tell[] = [];
    for (const { shown, source, unsure } of guessed) {
      if (reported.has(shown)) continue;
      reported.add(shown);
      const message = `${code(turn.name)} was sent ${shown}, which ${source}.`;
      tells.push({ tell: 'guess', turn: turn.turn, unsure, message });
    }
    if (guessed.length && turn.outcome === 'ok') {
      const accepted = formatList(guessed.map(({ shown }) => shown));
      const message = `${code(turn.name)} accepted the guessed ${accepted}, and answered ${code(turn.text, 80)}.`;
      tells.push({ tell: 'accident', turn: turn.turn, unsure: true, message });
    }
    return tells;
  });
}
