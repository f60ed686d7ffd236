// What the reply to one search means.
import { field, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { describeError, type Reply } from '../../io/probe/connection.ts';
import { joined, jsonIn, operationsIn } from './operations.ts';

const OPENING = 100;
const RATE_LIMIT = /rate[ _-]?limit|too many requests|throttl|slow down|\b429\b/i;
const WAIT = /(?:retry[ _-]?after|(?:again|retry) in|wait)[ _]?(ms)?\W{0,4}(\d+(?:\.\d+)?) ?(ms|milli|m\b|min)?/i;
const NO_MATCH =
  /\b(no|0) (\w+ ){0,2}(results?|match\w*|tools?|operations?|actions?|endpoints?)\b|nothing (found|match)/i;
/** An error must say more: "no access to tools" and "no healthy endpoints" are failures, not empty lists. */
const ERROR_OF_NO_MATCH =
  /\bno (match(es|ing)|results? for|(\w+ )?(result|tool|operation|action|endpoint)s? (\w+ )?(found|match))|nothing (found|match)|\bno results?\W*$/i;

export type Answer =
  | { kind: 'found'; operations: JsonObject[] }
  | { kind: 'limited'; text: string; waitMs?: number }
  | { kind: 'failed' | 'unreadable'; text: string };

/** `retryAfter` is the HTTP header: seconds, or a date. */
export function limited(text: string, retryAfter = ''): Answer {
  const askedMs = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  if (askedMs > 0) return { kind: 'limited', text, waitMs: askedMs };
  const [, inKey, amount, unit = inKey ?? 's'] = WAIT.exec(text) ?? [];
  const scale = /^(ms|milli)$/i.test(unit) ? 1 : unit === 's' ? 1000 : 60_000;
  return { kind: 'limited', text, waitMs: amount === undefined ? undefined : Number(amount) * scale };
}

function textsOf(result: Json): string[] {
  const content = field(result, 'content');
  return (Array.isArray(content) ? content : []).flatMap(
    (block) => textField(block, 'text') ?? textField(field(block, 'resource'), 'text') ?? [],
  );
}

/** As an API says it, inside a result that is not marked as an error. */
const reportsError = (body: Json | undefined): boolean =>
  ['error', 'errors'].flatMap((key) => field(body, key) ?? []).some(Boolean) ||
  ['success', 'successful', 'ok'].some((key) => field(body, key) === false) ||
  field(body, 'status') === 'error';

export function readAnswer(reply: Reply): Answer {
  if (reply.error !== undefined) {
    const whole = JSON.stringify(reply.error);
    return RATE_LIMIT.test(whole) ? limited(whole) : { kind: 'failed', text: describeError(reply.error) };
  }
  const { result } = reply;
  const isError = field(result, 'isError') === true;
  const structured = field(result, 'structuredContent');
  const texts = textsOf(result);
  const bodies = [structured, ...texts.map(jsonIn)];
  const operations = operationsIn(structured) ?? joined(bodies.slice(1).map(operationsIn));
  const isFailure = isError || bodies.some(reportsError);
  if (operations && !isError && (operations.length || !isFailure)) return { kind: 'found', operations };

  const text = texts.join('\n') || JSON.stringify(structured ?? result);
  // Only at the start: further in, such words may be part of a description.
  const opening = text.slice(0, OPENING);
  const isNoMatch = (isFailure ? ERROR_OF_NO_MATCH : NO_MATCH).test(opening);
  // "No tools match 'throttle'" only repeats the query.
  const [beforeQuery = ''] = opening.split(/\b(?:for|match\w*)\b/);
  const ownWords = isFailure ? text : opening;
  if (RATE_LIMIT.test(isNoMatch ? beforeQuery : ownWords)) return limited(text);
  // Some frameworks send an empty list as no content at all.
  const isBlank = !isError && structured === undefined && JSON.stringify(field(result, 'content')) === '[]';
  if (isBlank || isNoMatch) return { kind: 'found', operations: [] };
  return { kind: isFailure ? 'failed' : 'unreadable', text };
}
