// Interprets the reply to one search.
import { field, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { describeError, type Reply } from '../../io/probe/connection.ts';
import { concatLists, extractJson, findOperations } from './parse-operations.ts';

const PREFIX_LENGTH = 100;
const RATE_LIMIT = /rate[ _-]?limit|too many requests|throttl|slow down|\b429\b/i;
const RETRY_DELAY =
  /(?:retry[ _-]?after|(?:again|retry) in|wait)[ _]?(ms)?\W{0,4}(\d+(?:\.\d+)?) ?(ms|milli|m\b|min)?/i;
const NO_MATCH =
  /\b(no|0) (\w+ ){0,2}(results?|match\w*|tools?|operations?|actions?|endpoints?)\b|nothing (found|match)/i;
/** Stricter than `NO_MATCH`: "no access to tools" and "no healthy endpoints" are failures, not empty lists. */
const NO_MATCH_IN_ERROR =
  /\bno (match(es|ing)|results? for|(\w+ )?(result|tool|operation|action|endpoint)s? (\w+ )?(found|match))|nothing (found|match)|\bno results?\W*$/i;

export type SearchReply =
  | { kind: 'found'; operations: JsonObject[] }
  | { kind: 'rate-limited'; text: string; waitMs?: number }
  | { kind: 'failed' | 'unreadable'; text: string };

/** `retryAfter` is the HTTP header: seconds, or a date. */
export function toRateLimited(text: string, retryAfter = ''): SearchReply {
  const headerMs = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  if (headerMs > 0) return { kind: 'rate-limited', text, waitMs: headerMs };
  const [, unitInKey, amount, unit = unitInKey ?? 's'] = RETRY_DELAY.exec(text) ?? [];
  const scale = /^(ms|milli)$/i.test(unit) ? 1 : unit === 's' ? 1000 : 60_000;
  return { kind: 'rate-limited', text, waitMs: amount === undefined ? undefined : Number(amount) * scale };
}

function listTexts(result: Json): string[] {
  const content = field(result, 'content');
  return (Array.isArray(content) ? content : []).flatMap(
    (block) => textField(block, 'text') ?? textField(field(block, 'resource'), 'text') ?? [],
  );
}

/** True if the body reports an API error, even if the result is not marked `isError`. */
const reportsError = (body: Json | undefined): boolean =>
  ['error', 'errors'].flatMap((key) => field(body, key) ?? []).some(Boolean) ||
  ['success', 'successful', 'ok'].some((key) => field(body, key) === false) ||
  field(body, 'status') === 'error';

export function parseSearchReply(reply: Reply): SearchReply {
  if (reply.error !== undefined) {
    const json = JSON.stringify(reply.error);
    return RATE_LIMIT.test(json) ? toRateLimited(json) : { kind: 'failed', text: describeError(reply.error) };
  }
  const { result } = reply;
  const isError = field(result, 'isError') === true;
  const structured = field(result, 'structuredContent');
  const texts = listTexts(result);
  const bodies = [structured, ...texts.map(extractJson)];
  const operations = findOperations(structured) ?? concatLists(bodies.slice(1).map(findOperations));
  const isFailure = isError || bodies.some(reportsError);
  if (operations && !isError && (operations.length || !isFailure)) return { kind: 'found', operations };

  const text = texts.join('\n') || JSON.stringify(structured ?? result);
  // Only the start is checked, because later words may be part of an operation's description.
  const prefix = text.slice(0, PREFIX_LENGTH);
  const isNoMatch = (isFailure ? NO_MATCH_IN_ERROR : NO_MATCH).test(prefix);
  // "No tools match 'throttle'" is not a rate limit. It only repeats the query.
  const [beforeQuery = ''] = prefix.split(/\b(?:for|match\w*)\b/);
  const serverText = isFailure ? text : prefix;
  if (RATE_LIMIT.test(isNoMatch ? beforeQuery : serverText)) return toRateLimited(text);
  // Some frameworks send an empty list as no content at all.
  const isBlank = !isError && structured === undefined && JSON.stringify(field(result, 'content')) === '[]';
  if (isBlank || isNoMatch) return { kind: 'found', operations: [] };
  return { kind: isFailure ? 'failed' : 'unreadable', text };
}
