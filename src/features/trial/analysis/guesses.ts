// Finds values that the agent sent although the server had not offered them, and calls that succeeded with them.
import { field, isObject, type Json } from '../../../core/model/json.ts';
import { getEntryName } from '../../../core/model/menu.ts';
import { code, formatList, jsonLiteral } from '../../../core/model/text.ts';
import type { AgentTurn, ConfusionSignal, Transcript } from '../types.ts';
import { containsValue, flattenToText, isAfterReply, listShownTools, toTurn } from './agent-turns.ts';

const IDENTIFIER = /(^|[_.-])(id|uuid|key|code|slug|ref|sku|handle|token|cursor|uri)s?$/i;
const PATH_OR_NAME = /(^|[_.-])(path|file|dir|directory|folder|name)s?$/i;
/** The caller is expected to invent these values. */
const NONCE = /idempoten|correlation|nonce/i;

interface SentValue {
  path: string;
  value: string | number;
  /** Only the server knows which `closed` values exist. A `path` may be new, and a `free` value may be any text. */
  kind: 'closed' | 'path' | 'free';
}

function listLeafValues(value: Json, schema: Json | undefined, path: string): SentValue[] {
  if (Array.isArray(value)) return value.flatMap((item) => listLeafValues(item, field(schema, 'items'), path));
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      listLeafValues(item, field(field(schema, 'properties'), key), path ? `${path}.${key}` : key),
    );
  }
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  if (NONCE.test(path)) return [];
  const name = path.replace(/([a-z])([A-Z])/g, '$1_$2');
  // A `code` with spaces or brackets in it is a program.
  const isClosed = field(schema, 'enum') !== undefined || (IDENTIFIER.test(name) && !/[\s(]/.test(String(value)));
  return [{ path, value, kind: isClosed ? 'closed' : PATH_OR_NAME.test(name) ? 'path' : 'free' }];
}

function listSentValues({ method, name, args }: AgentTurn, tools: Json[]): SentValue[] {
  // A URI may have been filled in from a template.
  if (method === 'resources/read') return [{ path: 'uri', value: name, kind: 'free' }];
  const tool = method === 'tools/call' ? tools.findLast((entry) => getEntryName('tools', entry) === name) : undefined;
  return [{ path: 'name', value: name, kind: 'closed' }, ...listLeafValues(args, field(tool, 'inputSchema'), '')];
}

interface ExchangeText {
  turn?: number;
  request: string;
  response: string;
  succeeded: boolean;
}

/** A reply that only repeats a value from its request does not count. */
const wasOffered = (earlier: ExchangeText[], text: string) =>
  earlier.some(({ request, response }) => containsValue(response, text) && !containsValue(request, text));

/** Says where a guessed value came from. Returns `undefined` if the value is not a guess. */
function classifyGuess({ value, kind }: SentValue, turn: AgentTurn, earlier: ExchangeText[], task: string) {
  const text = String(value);
  if (wasOffered(earlier, text)) return undefined;
  const failed = turn.outcome === 'error';
  const isInTask = (part: string) => containsValue(task.toLowerCase(), part.toLowerCase());
  const noSource = 'neither the server nor the task had given';
  if (kind === 'closed') {
    if (containsValue(task, text)) return failed ? { unsure: true, source: 'only the task had given' } : undefined;
    // A successful search repeats its query, so a repeated value may be real.
    const wasEchoed = earlier.some(({ response, succeeded }) => succeeded && containsValue(response, text));
    return { unsure: wasEchoed, source: wasEchoed ? 'the server had only repeated' : noSource };
  }
  if (typeof value !== 'string' || /\s/.test(value) || isInTask(text)) return undefined;
  // A path may be assembled from the parts in several listings.
  const isKnown = (part: string) => /^\.*$/.test(part) || isInTask(part) || wasOffered(earlier, part);
  const isGuess = failed || (kind === 'path' && !text.split(/[\\/]/).every(isKnown));
  return isGuess ? { unsure: true, source: noSource } : undefined;
}

export function findGuesses({ task, exchanges }: Transcript): ConfusionSignal[] {
  const tools = listShownTools(exchanges);
  const replies = exchanges.map((exchange) => ({
    turn: exchange.turn,
    request: flattenToText(exchange.params),
    response: flattenToText(exchange.result ?? exchange.error),
    succeeded: toTurn(exchange)?.outcome === 'ok',
  }));
  const reported = new Set<string>();

  return exchanges.flatMap((exchange, index): ConfusionSignal[] => {
    const turn = toTurn(exchange);
    if (!turn) return [];
    const earlier = replies.slice(0, index).filter((reply) => isAfterReply(turn, reply));
    // For a refused call, only the tool's name is checked: the server would have rejected an invented name too.
    const values = listSentValues(turn, tools).slice(0, turn.outcome === 'refused' ? 1 : undefined);
    const guessed = values.flatMap((sent) => {
      const guess = classifyGuess(sent, turn, earlier, task);
      return guess ? [{ ...guess, shown: `${code(sent.path)} ${jsonLiteral(sent.value)}` }] : [];
    });

    const signals: ConfusionSignal[] = [];
    for (const { shown, source, unsure } of guessed) {
      if (reported.has(shown)) continue;
      reported.add(shown);
      const message = `${code(turn.name)} was sent ${shown}, which ${source}.`;
      signals.push({ tell: 'guess', turn: turn.turn, unsure, message });
    }
    if (guessed.length && turn.outcome === 'ok') {
      const accepted = formatList(guessed.map(({ shown }) => shown));
      const message = `${code(turn.name)} accepted the guessed ${accepted}, and answered ${code(turn.text, 80)}.`;
      signals.push({ tell: 'accident', turn: turn.turn, unsure: true, message });
    }
    return signals;
  });
}
