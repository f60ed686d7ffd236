import { field, isObject, textField, type Json } from '../model/json.ts';

/** The arguments that `x-mcp-header` asks to have mirrored. The agent speaks stdio, so it cannot send them itself. */
export function parameterHeaders(schema: Json | undefined, value: Json = null): [string, string][] {
  if (isObject(value)) {
    const properties = field(schema, 'properties');
    return Object.entries(value).flatMap(([key, item]) => parameterHeaders(field(properties, key), item));
  }
  const name = textField(schema, 'x-mcp-header') ?? '';
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || typeof value === 'object') return [];
  const text = String(value);
  const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return [[`Mcp-Param-${name}`, isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`]];
}
