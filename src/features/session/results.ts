// Reads what a call returned.
import { field, isObject, omit, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { validator } from '../../core/schema/validate.ts';
import type { StepResult } from './types.ts';

/** Errors about the way to a service, and not about the call. A bare number could be an ID or a line. */
const OBSTACLES = [
  /\b(http|status|code|error)\W{0,3}(401|403|407|429|50[234])\b/i,
  /\bunauthori[sz]ed\b|\bunauthenticated\b|\b403 forbidden|\bnot (authenticated|authori[sz]ed|logged in)\b/i,
  /\bauth(entication|orization)? (is )?(failed|required|error)|\brate.limit|too many requests/i,
  /\b(missing|invalid|expired|bad|no|requires?|set)\b[\w ]{0,30}(api.?key|(access|auth|api|bearer).token|(?<!page|next)_token\b|credential)/i,
  /(api.?key|(access|auth|api|bearer).token|[a-z]_token|credentials?)\b(?<!(page|next)_token)[\w ]{0,30}\b(missing|invalid|expired|required|not (set|configured|provided))\b/i,
  /\b(ENOTFOUND|ECONNREFUSED|ECONNRESET|EAI_AGAIN|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH)\b/,
  /fetch failed|network (error|is unreachable)|connection (refused|error|timed out)|getaddrinfo|name resolution|no such host|(unable|failed) to connect|could not connect|service unavailable|bad gateway/i,
];
/** A line of a trace from JavaScript, the JVM or .NET, Python or Go. An indented "at least one (…)" is none. */
const FRAME = /^[ \t]+at (.*\D:\d+:\d+\)?\s*$|[^\s.(]+\.[^\s(]+\()|^\s*File ".*", line \d+|^goroutine \d+ \[/m;
/** What SDKs put around the real message. */
const WRAPPER = /^(-?\d+ |MCP error -?\d+:? ?|Error executing tool \S+ ?|Error\b:? ?)+/i;
const SAYS_NOTHING =
  /^[^\p{L}\d]*((an? )?(internal( server)?|unknown|unexpected)? ?error( occurred)?|failed|something went wrong|undefined|null|none|object Object)?[^\p{L}\d]*$/iu;
const READ_CHARACTERS = 4000;

export function failureOf(kind: 'tool-error' | 'protocol-error', whole: string): StepResult {
  const text = whole.slice(0, READ_CHARACTERS);
  return { kind: OBSTACLES.some((sign) => sign.test(text)) ? 'blocked' : kind, text };
}

/** What an error is, when it gives an agent nothing to act on. */
export function unhelpfulness(text: string): string | undefined {
  if (FRAME.test(text)) return 'a bare stack trace';
  return SAYS_NOTHING.test(text.trim().replace(WRAPPER, '')) ? 'an error that names no cause' : undefined;
}

export function errorText(result: Json): string {
  const content = field(result, 'content');
  const structured = field(result, 'structuredContent');
  const text = (Array.isArray(content) ? content : []).flatMap((block) => textField(block, 'text') ?? []).join('\n');
  return text.trim() || structured === undefined ? text : JSON.stringify(structured);
}

/** The first declared property that is missing or wrong, where the fault lies in one. */
function faultyProperty(schema: JsonObject, content: Json): string | undefined {
  const { properties, required } = schema;
  if (!isObject(content) || !isObject(properties)) return undefined;
  const definitions = omit(
    schema,
    Object.keys(schema).filter((key) => !['$schema', '$defs', 'definitions'].includes(key)),
  );
  return Object.entries(properties).find(([key, property]) =>
    Object.hasOwn(content, key)
      ? validator({ ...definitions, properties: { [key]: property } })(content) === false
      : Array.isArray(required) && required.includes(key),
  )?.[0];
}

export function outputOf(tool: Json, result: Json): StepResult {
  const schema = field(tool, 'outputSchema');
  const content = field(result, 'structuredContent');
  if (!isObject(schema)) return { kind: 'ok' };
  if (content === undefined) return { kind: 'output-missing' };
  if (validator(schema)(content) !== false) return { kind: 'ok' };
  return { kind: 'output-invalid', property: faultyProperty(schema, content) };
}
