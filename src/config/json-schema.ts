// The shape of `menulock.yml` as a JSON Schema, for editors. The build writes it out.
import { z } from 'zod';
import { isObject, mapValues, type Json, type JsonObject } from '../core/model/json.ts';
import type { Rule } from '../core/rules/rule.ts';
import { getRule, listRuleIds } from '../core/rules/table.ts';
import { isTextKey } from './extensions.ts';
import { getConfigSchema } from './parse.ts';

/** The reader takes `PORT: 8080` for text, so an editor must not mark it. */
function asRead(node: Json, isText = false): Json {
  if (Array.isArray(node)) return node.map((item) => asRead(item, isText));
  if (!isObject(node)) return node;
  const inner = mapValues(node, (value, key) => asRead(value, isText || isTextKey(key)));
  return isText && node.type === 'string' ? { ...inner, type: ['string', 'number', 'boolean'] } : inner;
}

/** For the top of the file, a server and a profile, where a key with nothing after it is an empty setting. */
function settings(node: Json | undefined): JsonObject {
  const { properties, ...rest } = node as { properties: Record<string, JsonObject> };
  const described = Object.entries(properties).map(([key, { description = '', ...value }]): [string, Json] => {
    const nested: JsonObject =
      key === 'servers' || key === 'profiles' ? { additionalProperties: settings(value.additionalProperties) } : {};
    return [
      key,
      { description, anyOf: [{ ...value, ...nested, ...(key === 'rules' && ruleLevels(value)) }, { type: 'null' }] },
    ];
  });
  return { ...rest, type: ['object', 'null'], properties: Object.fromEntries(described) };
}

function ruleLevels({ additionalProperties: level = {} }: JsonObject): JsonObject {
  const rules = listRuleIds()
    .map((id): [string, Rule] => [id, getRule(id)])
    .filter(([, { kind }]) => kind !== 'incomplete');
  return {
    properties: Object.fromEntries(rules.map(([id, { summary }]) => [id, { description: summary }])),
    propertyNames: { enum: rules.map(([id]) => id) },
    patternProperties: { '/': level },
  };
}

export const configSchema = (): JsonObject => ({
  title: 'menulock.yml',
  ...settings(asRead(z.toJSONSchema(getConfigSchema(), { io: 'input', target: 'draft-7' }) as Json)),
});
