// Finds the schemas that are nested inside a schema. Nothing here follows `$ref`.
import { isObject, type Json, type JsonObject } from '../model/json.ts';
import { DATA_KEYWORDS, MAP_KEYWORDS, SUBSCHEMA_KEYWORDS } from './keywords.ts';

interface Subschema {
  schema: JsonObject;
  keyword: string;
  /** Its key or index under the keyword, or `''` if the keyword takes a single schema. */
  name: string;
}

/** Lists the direct subschemas under the given keywords. */
export function listSubschemas(node: JsonObject, keywords = SUBSCHEMA_KEYWORDS): Subschema[] {
  const found: Subschema[] = [];
  for (const keyword of Object.keys(node)) {
    const value = node[keyword];
    if (typeof value !== 'object' || !keywords.includes(keyword)) continue;
    if (Array.isArray(value) || (isObject(value) && MAP_KEYWORDS.has(keyword))) {
      for (const name of Object.keys(value)) {
        const schema = (value as JsonObject)[name];
        if (isObject(schema)) found.push({ schema, keyword, name });
      }
    } else if (isObject(value)) found.push({ schema: value, keyword, name: '' });
  }
  return found;
}

/** Yields the root and all its subschemas, breadth first. A schema's children are read after it is yielded. */
export function* walkSubschemas(root: JsonObject): Generator<Subschema> {
  const queue = [{ schema: root, keyword: '', name: '' }];
  for (const entry of queue) {
    yield entry;
    for (const child of listSubschemas(entry.schema)) queue.push(child);
  }
}

/** Counts the properties and union options at every depth. */
export function countMembers(schema: JsonObject): number {
  let members = 0;
  const queue = [schema];
  for (const node of queue)
    for (const { schema: child, keyword } of listSubschemas(node)) {
      if (keyword === 'properties' || keyword === 'anyOf' || keyword === 'oneOf') members++;
      queue.push(child);
    }
  return members;
}

/**
 * Visits every object that might be a schema, innermost first. Unlike `walkSubschemas`, it also looks under unknown
 * keywords and in malformed schemas, so use it to normalize a schema's text and not to read its meaning.
 */
export function visitPossibleSchemas(schema: Json, visit: (subschema: JsonObject) => void): void {
  if (Array.isArray(schema)) for (const item of schema) visitPossibleSchemas(item, visit);
  if (!isObject(schema)) return;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (typeof value !== 'object' || DATA_KEYWORDS.has(keyword)) continue;
    visitPossibleSchemas(MAP_KEYWORDS.has(keyword) && isObject(value) ? Object.values(value) : value, visit);
  }
  visit(schema);
}

/** Returns a copy without the given keywords, at any depth. */
export function omitKeywords(schema: Json, keywords: string[]): Json {
  const copy = structuredClone(schema);
  visitPossibleSchemas(copy, (node) => {
    for (const keyword of keywords) Reflect.deleteProperty(node, keyword);
  });
  return copy;
}
