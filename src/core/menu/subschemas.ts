import { isObject, mapValues, type Json, type JsonObject } from '../model/json.ts';
import { BY_NAME } from '../model/keywords.ts';

/** Keywords that hold no schemas. */
const DATA = new Set(['const', 'default', 'enum', 'example', 'examples', 'dependentRequired']);

/** Rewrites a schema and every schema inside it, the innermost first. */
export function mapSubschemas(schema: Json, rewrite: (subschema: JsonObject) => JsonObject): Json {
  const inner = (value: Json) => mapSubschemas(value, rewrite);
  if (Array.isArray(schema)) return schema.map(inner);
  if (!isObject(schema)) return schema;
  return rewrite(
    mapValues(schema, (value, keyword) => {
      if (BY_NAME.has(keyword) && isObject(value)) return mapValues(value, inner);
      return DATA.has(keyword) ? value : inner(value);
    }),
  );
}

/** Visits what `mapSubschemas` would rewrite, in the same order, and copies nothing. */
export function eachSubschema(schema: Json, visit: (subschema: JsonObject) => void): void {
  if (Array.isArray(schema)) for (const item of schema) eachSubschema(item, visit);
  if (!isObject(schema)) return;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (typeof value !== 'object' || DATA.has(keyword)) continue;
    eachSubschema(BY_NAME.has(keyword) && isObject(value) ? Object.values(value) : value, visit);
  }
  visit(schema);
}
