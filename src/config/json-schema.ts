// Builds the JSON Schema of `menulock.yml`, for editors. The build writes it to dist/.
import { z } from 'zod';
import { isObject, mapValues, type Json, type JsonObject } from '../core/model/json.ts';
import type { Rule } from '../core/rules/rule.ts';
import { getRule, listRuleIds } from '../core/rules/table.ts';
import { isTextKey } from './extensions.ts';
import { getConfigSchema } from './parse.ts';

/** menulock reads `PORT: 8080` as a string, so an editor must not flag it. */
function allowScalarsAsText(node: Json, isText = false): Json {
  if (Array.isArray(node)) return node.map((item) => allowScalarsAsText(item, isText));
  if (!isObject(node)) return node;
  const inner = mapValues(node, (value, key) => allowScalarsAsText(value, isText || isTextKey(key)));
  return isText && node.type === 'string' ? { ...inner, type: ['string', 'number', 'boolean'] } : inner;
}

/** Allows `null` for each key of the top level, a server and a profile, because a key may have no value. */
function allowEmptySettings(node: Json | undefined): JsonObject {
  const { properties, ...rest } = node as { properties: Record<string, JsonObject> };
  const described = Object.entries(properties).map(([key, { description = '', ...value }]): [string, Json] => {
    const nested: JsonObject =
      key === 'servers' || key === 'profiles'
        ? { additionalProperties: allowEmptySettings(value.additionalProperties) }
        : {};
    return [
      key,
      {
        description,
        anyOf: [{ ...value, ...nested, ...(key === 'rules' && describeRuleLevels(value)) }, { type: 'null' }],
      },
    ];
  });
  return { ...rest, type: ['object', 'null'], properties: Object.fromEntries(described) };
}

function describeRuleLevels({ additionalProperties: level = {} }: JsonObject): JsonObject {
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
  ...allowEmptySettings(
    allowScalarsAsText(z.toJSONSchema(getConfigSchema(), { io: 'input', target: 'draft-7' }) as Json),
  ),
});
