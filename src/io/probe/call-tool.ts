// Calls a tool as a non-interactive client, which declines every request for input.
import { field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { getDeclineResult, type Connection, type Reply } from './connection.ts';
import type { HandshakeResult } from './handshake.ts';

const MAX_INPUT_ROUNDS = 5;
const CAPABILITY_MISSING = -32021;
const URL_ELICITATION_REQUIRED = -32042;
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export interface ToolCallResult {
  reply: Reply;
  /** True if the server asked for input, which was declined. */
  wantedInput: boolean;
}

function encodeHeaderValue(text: string): string {
  const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

/** The arguments that `x-mcp-header` copies into HTTP headers, for gateways that route without reading the body. */
export function getMirroredHeaders(schema: Json | undefined, value: Json = null): [string, string][] {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      getMirroredHeaders(field(field(schema, 'properties'), key), item),
    );
  }
  const name = textField(schema, 'x-mcp-header') ?? '';
  return HTTP_TOKEN.test(name) && typeof value !== 'object'
    ? [[`Mcp-Param-${name}`, encodeHeaderValue(String(value))]]
    : [];
}

/** The parameters that decline every input request in a retry. Undefined if one of them cannot be declined. */
function buildDeclineParams(result: Json): JsonObject | undefined {
  const requests = field(result, 'inputRequests');
  const requestState = field(result, 'requestState');
  const inputResponses: JsonObject = {};
  for (const [key, request] of Object.entries(isObject(requests) ? requests : {})) {
    const response = getDeclineResult(textField(request, 'method'));
    if (!response) return undefined;
    inputResponses[key] = response;
  }
  return { ...(isObject(requests) && { inputResponses }), ...(requestState !== undefined && { requestState }) };
}

export const needsInput = (result: Json): boolean => field(result, 'resultType') === 'input_required';

export async function callTool(
  connection: Connection,
  { era, commonParams }: HandshakeResult,
  { name, args, schema }: { name: string; args: JsonObject; schema: Json | undefined },
): Promise<ToolCallResult> {
  const headers = era === 'modern' ? Object.fromEntries(getMirroredHeaders(schema, args)) : undefined;
  const send = (retry?: JsonObject) => {
    connection.resetLimits();
    return connection.request('tools/call', { name, arguments: args, ...retry, ...commonParams }, headers);
  };
  const earlierInputRequests = connection.inputRequests;
  let wantedInput = false;
  let reply = await send();
  for (let round = 0; round < MAX_INPUT_ROUNDS && reply.error === undefined && needsInput(reply.result); round++) {
    wantedInput ||= isObject(field(reply.result, 'inputRequests'));
    const declineParams = buildDeclineParams(reply.result);
    if (!declineParams) break;
    reply = await send(declineParams);
  }
  const code = field(reply.error, 'code');
  wantedInput ||= code === CAPABILITY_MISSING || code === URL_ELICITATION_REQUIRED;
  return { reply, wantedInput: wantedInput || connection.inputRequests > earlierInputRequests };
}
