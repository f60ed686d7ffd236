// Finds the operations in a search result, and converts them to the shape of tools.
import {
  field,
  isDeeperThan,
  isObject,
  parseObjectOrArray,
  textField,
  type Json,
  type JsonObject,
} from '../../core/model/json.ts';
import { MAX_DEPTH } from '../../core/model/menu.ts';

const LIST_KEY = /^(results?|tools|operations|actions|endpoints|functions|commands|matches|hits|items|data)$/i;
const WRAPPER_KEYS = ['tool', 'operation', 'function', 'definition', 'item'];
/** The keys that each field may have, most likely first. Other fields, such as a score or a snippet, are dropped. */
const NAME_KEYS = ['name', 'tool_name', 'toolName', 'operationId', 'operation_id', 'tool_slug', 'slug', 'tool', 'id'];
const DESCRIPTION_KEYS = ['description', 'summary'];
const INPUT_KEYS = ['inputSchema', 'input_schema', 'parameters', 'params', 'schema'];
const OUTPUT_KEYS = ['outputSchema', 'output_schema'];
/** The keys that distinguish a schema from a plain map of parameters. */
const SCHEMA_KEYS = ['properties', '$schema', '$ref', 'allOf', 'anyOf', 'oneOf'];
const TYPE_NAME = /^(string|number|integer|boolean|array|object)$/;

const readFirst = <T>(keys: string[], read: (key: string) => T | undefined) =>
  keys.map(read).find((value) => value !== undefined);

function getOperationName(entry: Json): string | undefined {
  const [method, path] = [textField(entry, 'method'), textField(entry, 'path')];
  return readFirst(NAME_KEYS, (key) => textField(entry, key)) ?? (method && path && `${method.toUpperCase()} ${path}`);
}

/** Converts a list of parameters, as in OpenAPI, to a schema. */
function toObjectSchema(parameters: Json[]): JsonObject {
  const entries = parameters.flatMap((parameter) => {
    if (typeof parameter === 'string') return [{ name: parameter, isRequired: false, schema: {} }];
    if (!isObject(parameter) || typeof parameter.name !== 'string') return [];
    const { name, required, schema, in: location, ...inline } = parameter;
    return [{ name, isRequired: required === true, schema: { ...inline, ...(isObject(schema) && schema) } }];
  });
  const required = entries.filter(({ isRequired }) => isRequired).map(({ name }) => name);
  const properties = Object.fromEntries(entries.map(({ name, schema }) => [name, schema]));
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}

/** Converts one entry of a parameter map. Its value may be a schema, a type name or a description. */
function toParameter([name, value]: [string, Json]): JsonObject {
  if (typeof value === 'string') return { name, [TYPE_NAME.test(value) ? 'type' : 'description']: value };
  const { required, ...schema } = isObject(value) ? value : {};
  return Array.isArray(required) ? { name, schema: value } : { name, required: required === true, schema };
}

function findSchema(entry: Json, keys: string[]): Json | undefined {
  return readFirst(keys, (key) => {
    const value = field(entry, key);
    const schema = typeof value === 'string' ? extractJson(value) : value;
    if (Array.isArray(schema)) return toObjectSchema(schema);
    if (!isObject(schema)) return undefined;
    const isSchema = /schema$/i.test(key) || schema.type === 'object' || SCHEMA_KEYS.some((word) => word in schema);
    return isSchema ? schema : toObjectSchema(Object.entries(schema).map(toParameter));
  });
}

function parseOperation(hit: Json, key?: string): JsonObject[] {
  if (typeof hit === 'string') return /^\S+$/.test(hit) ? [{ name: hit }] : [];
  const entry = WRAPPER_KEYS.map((wrapper) => field(hit, wrapper)).find(isObject) ?? hit;
  const name = getOperationName(entry) ?? key;
  if (!name || !isObject(entry)) return [];
  const fields = Object.entries({
    title: textField(entry, 'title'),
    description: readFirst(DESCRIPTION_KEYS, (descriptionKey) => textField(entry, descriptionKey)),
    inputSchema: findSchema(entry, INPUT_KEYS),
    outputSchema: findSchema(entry, OUTPUT_KEYS),
    annotations: field(entry, 'annotations') ?? undefined,
  });
  return [{ name, ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)) }];
}

const hasSchema = (entry: Json) => INPUT_KEYS.some((key) => field(entry, key) !== undefined);

/** Returns `undefined` if there is no list of operations, which is not the same as an empty list. */
export function findOperations(value: Json | undefined): JsonObject[] | undefined {
  if (Array.isArray(value)) {
    const operations = value.flatMap((hit) => parseOperation(hit));
    return operations.length || !value.length ? operations : undefined;
  }
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value);
  // If the object has a list, its own name and parameters only repeat the search request.
  const hasList = entries.some(([key, inner]) => LIST_KEY.test(key) && Array.isArray(inner));
  if (!hasList && getOperationName(value) && hasSchema(value)) return parseOperation(value);
  if (entries.length && entries.every(([, entry]) => hasSchema(entry)))
    return entries.flatMap(([key, entry]) => parseOperation(entry, key));
  // A list under an unknown key counts only if it contains schemas, because it may be a list of categories or hints.
  const isList = ([key, inner]: [string, Json]) =>
    LIST_KEY.test(key) || (typeof inner === 'object' && Object.values(inner ?? {}).some(hasSchema));
  const lists = entries.filter(isList).map(([, inner]) => (typeof inner === 'string' ? extractJson(inner) : inner));
  // Go writes an empty list as null.
  return lists.length && lists.every((list) => list === null) ? [] : concatLists(lists.map(findOperations));
}

export const concatLists = (lists: (JsonObject[] | undefined)[]): JsonObject[] | undefined =>
  lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined;

/** Parses JSON from the entire text, its first fenced block, or the part after an introduction. */
export function extractJson(text: string): Json | undefined {
  const candidates = [text, text.split(/^```\w*$/m)[1] ?? '', text.slice(Math.max(0, text.search(/^[[{]/m)))];
  const value = candidates.map((candidate) => parseObjectOrArray(candidate)).find((parsed) => parsed !== undefined);
  return value === undefined || isDeeperThan(value, MAX_DEPTH) ? undefined : value;
}
