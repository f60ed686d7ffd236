// The SDKs' schemas are slow to load. This shows without them that an ordinary entry passes in either era.
import { field, isObject, type Json } from '../../model/json.ts';
import type { ListName } from '../../model/menu.ts';

type Check = (value: Json) => boolean;
type Fields = Record<string, Check>;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const never: Check = () => false;

function among(...values: Json[]): Check {
  return (value) => values.includes(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function mapOf(check: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(check);
}

function shape(required: Fields, optional: Fields): Check {
  const checks = Object.entries({ ...required, ...optional });
  return (value) =>
    isObject(value) &&
    checks.every(([key, check]) => {
      const member = field(value, key);
      return member === undefined ? !(key in required) : check(member);
    });
}

const icon = shape({ src: text }, { mimeType: text, sizes: listOf(text), theme: among('light', 'dark') });
const shared = { title: text, description: text, icons: listOf(icon), _meta: mapOf(() => true) };
const schema = shape({ type: among('object') }, { $schema: text, properties: mapOf(isObject), required: listOf(text) });
const hints = { title: text, readOnlyHint: flag, destructiveHint: flag, idempotentHint: flag, openWorldHint: flag };
const priority: Check = (value) => typeof value === 'number' && value >= 0 && value <= 1;
const content = {
  ...shared,
  mimeType: text,
  annotations: shape({}, { audience: listOf(among('user', 'assistant')), priority, lastModified: never }),
};

const PLAIN: Record<ListName, Check> = {
  tools: shape(
    { name: text, inputSchema: schema },
    {
      ...shared,
      outputSchema: schema,
      annotations: shape({}, hints),
      execution: shape({}, { taskSupport: among('required', 'optional', 'forbidden') }),
    },
  ),
  prompts: shape(
    { name: text },
    { ...shared, arguments: listOf(shape({ name: text }, { description: text, required: flag })) },
  ),
  resources: shape({ name: text, uri: text }, { ...content, size: Number.isFinite }),
  resourceTemplates: shape({ name: text, uriTemplate: text }, content),
};

export const isPlainEntry = (list: ListName, entry: Json): boolean => PLAIN[list](entry);
