// Removes the parts of a schema that cannot affect one value, so that Ajv has less to compile.
import { field, isObject, mapFields, mapValues, type Json, type JsonObject } from '../model/json.ts';
import { KEYWORD_SPECS, MAP_KEYWORDS, SUBSCHEMA_KEYWORDS } from './keywords.ts';
import { splitPointer } from './path.ts';
import { walkSubschemas } from './subschemas.ts';

const ANNOTATIONS = new Set(['title', 'description', 'default', 'examples']);
const DEFINITION_REFERENCE = /^#\/(\$defs|definitions)\/[^/"%]+$/;
const OTHER_DOLLAR_KEYWORD = /^\$(?!(schema|defs|comment)$)/;

/** True if the schema is well formed and refers only to its own definitions, so that any part can be compiled alone. */
export function isOrdinarySchema(root: JsonObject): boolean {
  const isResolved = (reference: Json) =>
    typeof reference === 'string' &&
    DEFINITION_REFERENCE.test(reference) &&
    isObject(splitPointer(reference).reduce<Json | undefined>(field, root));
  for (const { schema } of walkSubschemas(root))
    for (const keyword of Object.keys(schema)) {
      const value = schema[keyword] as Json;
      const isValid = KEYWORD_SPECS.get(keyword)?.isClearlyValid(value) ?? (keyword !== 'nullable' || value === true);
      if (keyword === '$ref' ? !isResolved(value) : !isValid || OTHER_DOLLAR_KEYWORD.test(keyword)) return false;
    }
  return true;
}

function collectKeys(value: Json, keys = new Set<string>()): Set<string> {
  if (typeof value === 'object' && value !== null)
    for (const [key, member] of Object.entries(value)) collectKeys(member, keys.add(key));
  return keys;
}

/**
 * Returns a copy without annotations, and without the declared properties that occur nowhere in the value. This does not
 * change whether the value is valid, as long as no reference points into a property.
 */
export function trimSchema(schema: JsonObject, value: Json): JsonObject {
  const names = collectKeys(value);
  const trimChild = (child: Json): Json => (isObject(child) ? trim(child) : child);
  function trimKeyword(content: Json, keyword: string): Json {
    if (!SUBSCHEMA_KEYWORDS.includes(keyword)) return content;
    if (Array.isArray(content)) return content.map(trimChild);
    if (!isObject(content) || !MAP_KEYWORDS.has(keyword)) return trimChild(content);
    if (keyword !== 'properties') return mapValues(content, trimChild);
    const used = Object.keys(content).filter((name) => names.has(name));
    return mapFields(content, used, trimChild);
  }
  function trim(node: JsonObject): JsonObject {
    const keywords = Object.keys(node).filter((keyword) => !ANNOTATIONS.has(keyword));
    return mapFields(node, keywords, trimKeyword);
  }
  return trim(schema);
}
