// Splits the validation of an object into smaller ones that must all pass: one for its keys, and one for each property.
// Ajv takes much longer to compile a schema than to run it, and the small schemas are the same in many tools.
import { field, isObject, type Json, type JsonObject } from '../model/json.ts';
import { ASSERTIONS } from './keywords.ts';

export interface Validation {
  schema: Json;
  value: Json;
}

/** These keywords treat all names alike, and only `properties` looks at a declared property's value. */
const OBJECT_KEYWORDS = ['type', 'properties', 'required', 'additionalProperties'];

const isSplittable = (schema: JsonObject): boolean =>
  Object.keys(schema).every((keyword) => OBJECT_KEYWORDS.includes(keyword) || !ASSERTIONS['2020-12'].has(keyword));

/** Validates the object without its declared properties' values. Each name is replaced by a number. */
function toKeyValidation(schema: JsonObject, value: JsonObject): Validation {
  const { type = 'object', required = [], additionalProperties = true } = schema;
  const numbers = new Map((required as string[]).map((name, index) => [name, index]));
  const requiredNumbers = [...numbers.values()].map(String);
  const properties: JsonObject = {};
  const renamed: JsonObject = {};
  for (const [name, member] of Object.entries(value)) {
    const number = numbers.get(name) ?? numbers.size;
    numbers.set(name, number);
    renamed[number] = member;
    if (field(schema.properties, name) !== undefined) properties[number] = true;
  }
  return { schema: { type, required: requiredNumbers, properties, additionalProperties }, value: renamed };
}

/** The schema must be well formed. */
export function splitValidation(schema: Json, value: Json, parts: Validation[] = []): Validation[] {
  if (isObject(schema) && isObject(value) && isSplittable(schema)) {
    parts.push(toKeyValidation(schema, value));
    for (const [name, member] of Object.entries(value)) {
      const property = field(schema.properties, name);
      if (property !== undefined) splitValidation(property, member, parts);
    }
  } else parts.push({ schema, value });
  return parts;
}
