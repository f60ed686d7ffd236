// The SDKs' schemas are slow to load. This fast path recognizes ordinary entries that are valid in both eras.
import { field, isObject, type Json } from '../../model/json.ts';
import type { ListName } from '../../model/menu.ts';
import { everyItem, everyValue, isBoolean, isString, type JsonPredicate } from '../../schema/predicates.ts';

type Fields = Record<string, JsonPredicate>;

const never: JsonPredicate = () => false;

function oneOfValues(...values: Json[]): JsonPredicate {
  return (value) => values.includes(value);
}

function shape(required: Fields, optional: Fields): JsonPredicate {
  const checks = Object.entries({ ...required, ...optional });
  return (value) =>
    isObject(value) &&
    checks.every(([key, check]) => {
      const member = field(value, key);
      return member === undefined ? !(key in required) : check(member);
    });
}

const icon = shape(
  { src: isString },
  { mimeType: isString, sizes: everyItem(isString), theme: oneOfValues('light', 'dark') },
);
const shared = { title: isString, description: isString, icons: everyItem(icon), _meta: everyValue(() => true) };
const schema = shape(
  { type: oneOfValues('object') },
  { $schema: isString, properties: everyValue(isObject), required: everyItem(isString) },
);
const hints = {
  title: isString,
  readOnlyHint: isBoolean,
  destructiveHint: isBoolean,
  idempotentHint: isBoolean,
  openWorldHint: isBoolean,
};
const priority: JsonPredicate = (value) => typeof value === 'number' && value >= 0 && value <= 1;
const content = {
  ...shared,
  mimeType: isString,
  annotations: shape({}, { audience: everyItem(oneOfValues('user', 'assistant')), priority, lastModified: never }),
};

const KNOWN_VALID: Record<ListName, JsonPredicate> = {
  tools: shape(
    { name: isString, inputSchema: schema },
    {
      ...shared,
      outputSchema: schema,
      annotations: shape({}, hints),
      execution: shape({}, { taskSupport: oneOfValues('required', 'optional', 'forbidden') }),
    },
  ),
  prompts: shape(
    { name: isString },
    { ...shared, arguments: everyItem(shape({ name: isString }, { description: isString, required: isBoolean })) },
  ),
  resources: shape({ name: isString, uri: isString }, { ...content, size: Number.isFinite }),
  resourceTemplates: shape({ name: isString, uriTemplate: isString }, content),
};

export const isKnownValidEntry = (list: ListName, entry: Json): boolean => KNOWN_VALID[list](entry);
