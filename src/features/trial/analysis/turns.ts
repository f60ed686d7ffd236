// A transcript's exchanges as turns, and as text to search.
import { field, isObject, parseStructure, textField, type Json } from '../../../core/model/json.ts';
import type { Exchange, Turn } from '../types.ts';

/** Protocol plumbing and binary data, which tell a model nothing. */
const UNREAD = ['_meta', 'blob', 'icons', 'protocolVersion', 'supportedVersions', 'ttlMs', '$schema', 'requestState'];

/** Every key and value, a line each. JSON inside a string is read too, so that its escapes hide nothing. */
export function wordsOf(value: Json | undefined, depth = 0): string {
  if (value === undefined || value === null || depth > 100) return '';
  if (typeof value === 'string') return `${value}\n${wordsOf(parseStructure(value), depth + 1)}`;
  if (Array.isArray(value)) return value.map((item) => wordsOf(item, depth + 1)).join('\n');
  if (!isObject(value)) return String(value);
  const unread = value.type === 'image' || value.type === 'audio' ? [...UNREAD, 'data'] : UNREAD;
  const entries = Object.entries(value).filter(([key]) => !unread.includes(key));
  return entries.map(([key, item]) => `${key}\n${wordsOf(item, depth + 1)}`).join('\n');
}

/** Whether a value stands in a text by itself, and not as a part of a longer word, id or number. */
export function holds(text: string, value: string): boolean {
  if (!value) return true;
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + value.length, at + value.length + 2)];
    const isInNumber = (/\d\.$/.test(before) && /^\d/.test(value)) || (/\d$/.test(value) && /^\.\d/.test(after));
    if (!isInNumber && !/[\p{L}\p{N}_]-?$/u.test(before) && !/^-?[\p{L}\p{N}_]/u.test(after)) return true;
  }
  return false;
}

function outcomeOf({ result, error, refused }: Exchange): Turn['outcome'] {
  if (refused !== undefined) return 'refused';
  if (error !== undefined || field(result, 'isError') === true) return 'error';
  if (result === undefined) return 'unanswered';
  return field(result, 'resultType') === 'input_required' ? 'input-required' : 'ok';
}

function replyText({ result, error, refused }: Exchange): string {
  if (error !== undefined) return textField(error, 'message') ?? JSON.stringify(error);
  if (result === undefined) return refused ?? '';
  const parts = [field(result, 'content') ?? field(result, 'contents') ?? []].flat();
  const texts = parts.flatMap((part) => textField(part, 'text') ?? []);
  return texts.length ? texts.join('\n') : JSON.stringify(field(result, 'structuredContent') ?? result);
}

export function turnOf(exchange: Exchange): Turn | undefined {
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
    outcome: outcomeOf(exchange),
    text: replyText(exchange),
  };
}

export const turnsOf = (exchanges: Exchange[]): Turn[] => exchanges.flatMap((exchange) => turnOf(exchange) ?? []);

/** Whether the agent had the reply to `earlier` when it sent `later`. Of parallel calls it had not. */
export const follows = (later: Turn, earlier: Pick<Exchange, 'turn'>): boolean =>
  earlier.turn === undefined || (later.turn > earlier.turn && !later.pending?.includes(earlier.turn));

const holdsNothing = (value: Json): boolean =>
  value && typeof value === 'object' ? Object.values(value).every(holdsNothing) : !value;

/** A success that holds nothing is how many servers say that a value is unknown. */
export function foundNothing({ outcome, text }: Turn): boolean {
  if (outcome !== 'ok') return false;
  const value = parseStructure(text);
  if (value !== undefined) return holdsNothing(value) && /\[\s*\]|^\s*\{\s*\}/.test(text);
  return /^\s*(null|no [\w ]{1,40} found\.?|no (results|matches)\.?|not found\.?)?\s*$/i.test(text);
}

/** Every tool that the agent was shown. */
export const toolsOf = (exchanges: Exchange[]): Json[] =>
  exchanges.flatMap(({ method, result }) => (method === 'tools/list' ? (field(result, 'tools') ?? []) : []));
