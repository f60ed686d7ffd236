import { isObject, mapValues, type Json, type JsonObject } from '../model/json.ts';

/** Keywords whose keys are names, so that a property called `enum` is not taken for the keyword. */
const NAMED = new Set(['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas', 'dependencies']);
/** Keywords that hold no schemas. */
const DATA = new Set(['const', 'default', 'enum', 'example', 'examples', 'dependentRequired']);

/** Rewrites a schema and every schema inside it, the innermost first. */
export function mapSubschemas(schema: Json, rewrite: (subschema: JsonObject) => JsonObject): Json {
  const inner = (value: Json) => mapSubschemas(value, rewrite);
  if (Array.isArray(schema)) return schema.map(inner);
  if (!isObject(schema)) return schema;
  return rewrite(
    mapValues(schema, (value, keyword) => {
      if (NAMED.has(keyword) && isObject(value)) return mapValues(value, inner);
      return DATA.has(keyword) ? value : inner(value);
    }),
  );
}
