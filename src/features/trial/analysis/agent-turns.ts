// Converts the exchanges of a transcript to turns and to searchable text.
import { field, isObject, parseObjectOrArray, textField, type Json } from '../../../core/model/json.ts';
import type { AgentTurn, Exchange } from '../types.ts';

/** Protocol metadata and binary data, which a model does not read. */
const IGNORED_KEYS = [
  '_meta',
  'blob',
  'icons',
  'protocolVersion',
  'supportedVersions',
  'ttlMs',
  '$schema',
  'requestState',
];

/** Puts each key and value on its own line. JSON inside a string is parsed too, so that escapes hide nothing. */
export function flattenToText(value: Json | undefined, depth = 0): string {
  if (value === undefined || value === null || depth > 100) return '';
  if (typeof value === 'string') return `${value}\n${flattenToText(parseObjectOrArray(value), depth + 1)}`;
  if (Array.isArray(value)) return value.map((item) => flattenToText(item, depth + 1)).join('\n');
  if (!isObject(value)) return String(value);
  const ignored = value.type === 'image' || value.type === 'audio' ? [...IGNORED_KEYS, 'data'] : IGNORED_KEYS;
  const entries = Object.entries(value).filter(([key]) => !ignored.includes(key));
  return entries.map(([key, item]) => `${key}\n${flattenToText(item, depth + 1)}`).join('\n');
}

/** True if the text contains the value on its own, and not as part of a longer word, id or number. */
export function containsValue(text: string, value: string): boolean {
  if (!value) return true;
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + value.length, at + value.length + 2)];
    const isInNumber = (/\d\.$/.test(before) && /^\d/.test(value)) || (/\d$/.test(value) && /^\.\d/.test(after));
    if (!isInNumber && !/[\p{L}\p{N}_]-?$/u.test(before) && !/^-?[\p{L}\p{N}_]/u.test(after)) return true;
  }
  return false;
}

function getOutcome({ result, error, refused }: Exchange): AgentTurn['outcome'] {
  if (refused !== undefined) return 'refused';
  if (error !== undefined || field(result, 'isError') === true) return 'error';
  if (result === undefined) return 'unanswered';
  return field(result, 'resultType') === 'input_required' ? 'input-required' : 'ok';
}

function getReplyText({ result, error, refused }: Exchange): string {
  if (error !== undefined) return textField(error, 'message') ?? JSON.stringify(error);
  if (result === undefined) return refused ?? '';
  const parts = [field(result, 'content') ?? field(result, 'contents') ?? []].flat();
  const texts = parts.flatMap((part) => textField(part, 'text') ?? []);
  return texts.length ? texts.join('\n') : JSON.stringify(field(result, 'structuredContent') ?? result);
}

export function toTurn(exchange: Exchange): AgentTurn | undefined {
  const { turn, pending, method, params } = exchange;
  if (turn === undefined) return undefined;
  const name = textField(params, 'name') ?? textField(params, 'uri') ?? '';
  const args = isObject(params.arguments) ? params.arguments : {};
  return {
    turn,
    ...(pending && { pending }),
    method,
    name,
    args,
    outcome: getOutcome(exchange),
    text: getReplyText(exchange),
  };
}

export const listTurns = (exchanges: Exchange[]): AgentTurn[] =>
  exchanges.flatMap((exchange) => toTurn(exchange) ?? []);

/** True if the agent had the reply to `earlier` when it sent `later`. This is false for parallel calls. */
export const isAfterReply = (later: AgentTurn, earlier: Pick<Exchange, 'turn'>): boolean =>
  earlier.turn === undefined || (later.turn > earlier.turn && !later.pending?.includes(earlier.turn));

const isEmptyValue = (value: Json): boolean =>
  value && typeof value === 'object' ? Object.values(value).every(isEmptyValue) : !value;

/** Many servers return an empty success for an unknown value. */
export function isEmptyResult({ outcome, text }: AgentTurn): boolean {
  if (outcome !== 'ok') return false;
  const value = parseObjectOrArray(text);
  if (value !== undefined) return isEmptyValue(value) && /\[\s*\]|^\s*\{\s*\}/.test(text);
  return /^\s*(null|no [\w ]{1,40} found\.?|no (results|matches)\.?|not found\.?)?\s*$/i.test(text);
}

/** Every tool that the agent was shown. */
export const listShownTools = (exchanges: Exchange[]): Json[] =>
  exchanges.flatMap(({ method, result }) => (method === 'tools/list' ? (field(result, 'tools') ?? []) : []));
