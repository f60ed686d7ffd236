// Classifies the result of a tool call.
import { field, isObject, omit, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { createValidator } from '../../core/schema/ajv-validator.ts';
import type { StepResult } from './types.ts';

/** Credential, rate-limit and network errors. A status code needs a label, because a bare number could be an ID. */
const BLOCKED_PATTERNS = [
  /\b(http|status|code|error)\W{0,3}(401|403|407|429|50[234])\b/i,
  /\bunauthori[sz]ed\b|\bunauthenticated\b|\b403 forbidden|\bnot (authenticated|authori[sz]ed|logged in)\b/i,
  /\bauth(entication|orization)? (is )?(failed|required|error)|\brate.limit|too many requests/i,
  /\b(missing|invalid|expired|bad|no|requires?|set)\b[\w ]{0,30}(api.?key|(access|auth|api|bearer).token|(?<!page|next)_token\b|credential)/i,
  /(api.?key|(access|auth|api|bearer).token|[a-z]_token|credentials?)\b(?<!(page|next)_token)[\w ]{0,30}\b(missing|invalid|expired|required|not (set|configured|provided))\b/i,
  /\b(ENOTFOUND|ECONNREFUSED|ECONNRESET|EAI_AGAIN|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH)\b/,
  /fetch failed|network (error|is unreachable)|connection (refused|error|timed out)|getaddrinfo|name resolution|no such host|(unable|failed) to connect|could not connect|service unavailable|bad gateway/i,
];
/** A stack frame from JavaScript, the JVM, .NET, Python or Go. An indented "at least one (…)" does not match. */
const STACK_FRAME = /^[ \t]+at (.*\D:\d+:\d+\)?\s*$|[^\s.(]+\.[^\s(]+\()|^\s*File ".*", line \d+|^goroutine \d+ \[/m;
/** The prefixes that SDKs add to the real message. */
const SDK_PREFIX = /^(-?\d+ |MCP error -?\d+:? ?|Error executing tool \S+ ?|Error\b:? ?)+/i;
const GENERIC_ERROR =
  /^[^\p{L}\d]*((an? )?(internal( server)?|unknown|unexpected)? ?error( occurred)?|failed|something went wrong|undefined|null|none|object Object)?[^\p{L}\d]*$/iu;
const MAX_ERROR_LENGTH = 4000;

export function classifyError(kind: 'tool-error' | 'protocol-error', fullText: string): StepResult {
  const text = fullText.slice(0, MAX_ERROR_LENGTH);
  return { kind: BLOCKED_PATTERNS.some((pattern) => pattern.test(text)) ? 'blocked' : kind, text };
}

/** Describes an error that gives an agent nothing to act on. Returns `undefined` for any other error. */
export function describeUnhelpfulError(text: string): string | undefined {
  if (STACK_FRAME.test(text)) return 'a bare stack trace';
  return GENERIC_ERROR.test(text.trim().replace(SDK_PREFIX, '')) ? 'an error that names no cause' : undefined;
}

export function getErrorText(result: Json): string {
  const content = field(result, 'content');
  const structured = field(result, 'structuredContent');
  const text = (Array.isArray(content) ? content : []).flatMap((block) => textField(block, 'text') ?? []).join('\n');
  return text.trim() || structured === undefined ? text : JSON.stringify(structured);
}

/** Finds the first declared property that is missing or invalid, if any. */
function findInvalidProperty(schema: JsonObject, content: Json): string | undefined {
  const { properties, required } = schema;
  if (!isObject(content) || !isObject(properties)) return undefined;
  const definitions = omit(
    schema,
    Object.keys(schema).filter((key) => !['$schema', '$defs', 'definitions'].includes(key)),
  );
  return Object.entries(properties).find(([key, property]) =>
    Object.hasOwn(content, key)
      ? createValidator({ ...definitions, properties: { [key]: property } })(content) === false
      : Array.isArray(required) && required.includes(key),
  )?.[0];
}

export function validateOutput(tool: Json, result: Json): StepResult {
  const schema = field(tool, 'outputSchema');
  const content = field(result, 'structuredContent');
  if (!isObject(schema)) return { kind: 'ok' };
  if (content === undefined) return { kind: 'output-missing' };
  if (createValidator(schema)(content) !== false) return { kind: 'ok' };
  return { kind: 'output-invalid', property: findInvalidProperty(schema, content) };
}
