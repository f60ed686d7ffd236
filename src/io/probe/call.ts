// One tool call, as a client with no user makes it.
import { field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { declined, type Connection, type Reply } from './connection.ts';
import type { Greeting } from './handshake.ts';

const MOST_ROUNDS = 5;
const CAPABILITY_MISSING = -32021;
const URL_ELICITATION_REQUIRED = -32042;
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export interface Answer {
  reply: Reply;
  /** The server wanted input, and got none. */
  wantedInput: boolean;
}

function headerValue(text: string): string {
  const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

/** The arguments that `x-mcp-header` asks to have mirrored, for gateways that route without reading the body. */
export function mirrored(schema: Json | undefined, value: Json = null): [string, string][] {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) => mirrored(field(field(schema, 'properties'), key), item));
  }
  const name = textField(schema, 'x-mcp-header') ?? '';
  return HTTP_TOKEN.test(name) && typeof value !== 'object' ? [[`Mcp-Param-${name}`, headerValue(String(value))]] : [];
}

/** What a retry adds to the call to say no to each request. Nothing, where one of them takes no refusal. */
function refusalOf(result: Json): JsonObject | undefined {
  const requests = field(result, 'inputRequests');
  const requestState = field(result, 'requestState');
  const inputResponses: JsonObject = {};
  for (const [key, request] of Object.entries(isObject(requests) ? requests : {})) {
    const response = declined(textField(request, 'method'));
    if (!response) return undefined;
    inputResponses[key] = response;
  }
  return { ...(isObject(requests) && { inputResponses }), ...(requestState !== undefined && { requestState }) };
}

export const needsInput = (result: Json): boolean => field(result, 'resultType') === 'input_required';

export async function callTool(
  connection: Connection,
  { era, envelope }: Greeting,
  { name, args, schema }: { name: string; args: JsonObject; schema: Json | undefined },
): Promise<Answer> {
  const headers = era === 'modern' ? Object.fromEntries(mirrored(schema, args)) : undefined;
  const send = (retry?: JsonObject) => {
    connection.renew();
    return connection.request('tools/call', { name, arguments: args, ...retry, ...envelope }, headers);
  };
  const askedBefore = connection.inputRequests;
  let wantedInput = false;
  let reply = await send();
  for (let round = 0; round < MOST_ROUNDS && reply.error === undefined && needsInput(reply.result); round++) {
    wantedInput ||= isObject(field(reply.result, 'inputRequests'));
    const refusal = refusalOf(reply.result);
    if (!refusal) break;
    reply = await send(refusal);
  }
  const code = field(reply.error, 'code');
  wantedInput ||= code === CAPABILITY_MISSING || code === URL_ELICITATION_REQUIRED;
  return { reply, wantedInput: wantedInput || connection.inputRequests > askedBefore };
}
