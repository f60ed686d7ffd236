// The SDKs' schemas are slow to load. This fast path recognizes ordinary entries that are valid in both eras.
import { field, isObject, type Json } from '../../model/json.ts';
import type { ListName } from '../../model/menu.ts';
import { isFlag, isText, listOf, mapOf, type Check } from '../../schema/checks.ts';

type Fields = Record<string, Check>;

const never: Check = () => false;

function oneOfValues(...values: Json[]): Check {
  return (value) => values.includes(value);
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

const icon = shape({ src: isText }, { mimeType: isText, sizes: listOf(isText), theme: oneOfValues('light', 'dark') });
const shared = { title: isText, description: isText, icons: listOf(icon), _meta: mapOf(() => true) };
const schema = shape(
  { type: oneOfValues('object') },
  { $schema: isText, properties: mapOf(isObject), required: listOf(isText) },
);
const hints = {
  title: isText,
  readOnlyHint: isFlag,
  destructiveHint: isFlag,
  idempotentHint: isFlag,
  openWorldHint: isFlag,
};
const priority: Check = (value) => typeof value === 'number' && value >= 0 && value <= 1;
const content = {
  ...shared,
  mimeType: isText,
  annotations: shape({}, { audience: listOf(oneOfValues('user', 'assistant')), priority, lastModified: never }),
};

const KNOWN_VALID: Record<ListName, Check> = {
  tools: shape(
    { name: isText, inputSchema: schema },
    {
      ...shared,
      outputSchema: schema,
      annotations: shape({}, hints),
      execution: shape({}, { taskSupport: oneOfValues('required', 'optional', 'forbidden') }),
    },
  ),
  prompts: shape(
    { name: isText },
    { ...shared, arguments: listOf(shape({ name: isText }, { description: isText, required: isFlag })) },
  ),
  resources: shape({ name: isText, uri: isText }, { ...content, size: Number.isFinite }),
  resourceTemplates: shape({ name: isText, uriTemplate: isText }, content),
};

export const isKnownValidEntry = (list: ListName, entry: Json): boolean => KNOWN_VALID[list](entry);
