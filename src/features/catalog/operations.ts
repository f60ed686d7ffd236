// The operations in a search's answer, in the shape of tools.
import {
  deeperThan,
  field,
  isObject,
  parseStructure,
  textField,
  type Json,
  type JsonObject,
} from '../../core/model/json.ts';
import { MAX_DEPTH } from '../../core/model/menu.ts';

const LISTS = /^(results?|tools|operations|actions|endpoints|functions|commands|matches|hits|items|data)$/i;
const WRAPPERS = ['tool', 'operation', 'function', 'definition', 'item'];
/** Each field's spellings, the likeliest first. Any other field is dropped: it may be a score, a rank or a snippet. */
const NAME = ['name', 'tool_name', 'toolName', 'operationId', 'operation_id', 'tool_slug', 'slug', 'tool', 'id'];
const DESCRIPTION = ['description', 'summary'];
const INPUT = ['inputSchema', 'input_schema', 'parameters', 'params', 'schema'];
const OUTPUT = ['outputSchema', 'output_schema'];
/** What tells a schema from a bare map of parameters. */
const SCHEMA_KEYS = ['properties', '$schema', '$ref', 'allOf', 'anyOf', 'oneOf'];
const TYPES = /^(string|number|integer|boolean|array|object)$/;

const firstOf = <T>(keys: string[], read: (key: string) => T | undefined) =>
  keys.map(read).find((value) => value !== undefined);

function nameIn(entry: Json): string | undefined {
  const [method, path] = [textField(entry, 'method'), textField(entry, 'path')];
  return firstOf(NAME, (key) => textField(entry, key)) ?? (method && path && `${method.toUpperCase()} ${path}`);
}

/** Parameters that come one by one, as in OpenAPI. */
function objectSchema(parameters: Json[]): JsonObject {
  const entries = parameters.flatMap((parameter) => {
    if (typeof parameter === 'string') return [{ name: parameter, isRequired: false, schema: {} }];
    if (!isObject(parameter) || typeof parameter.name !== 'string') return [];
    const { name, required, schema, in: place, ...inline } = parameter;
    return [{ name, isRequired: required === true, schema: { ...inline, ...(isObject(schema) && schema) } }];
  });
  const required = entries.filter(({ isRequired }) => isRequired).map(({ name }) => name);
  const properties = Object.fromEntries(entries.map(({ name, schema }) => [name, schema]));
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}

/** One entry of a map by name, where it may be a schema, a type or a line of prose. */
function parameterOf([name, value]: [string, Json]): JsonObject {
  if (typeof value === 'string') return { name, [TYPES.test(value) ? 'type' : 'description']: value };
  const { required, ...schema } = isObject(value) ? value : {};
  return Array.isArray(required) ? { name, schema: value } : { name, required: required === true, schema };
}

function schemaIn(entry: Json, keys: string[]): Json | undefined {
  return firstOf(keys, (key) => {
    const value = field(entry, key);
    const schema = typeof value === 'string' ? jsonIn(value) : value;
    if (Array.isArray(schema)) return objectSchema(schema);
    if (!isObject(schema)) return undefined;
    const isSchema = /schema$/i.test(key) || schema.type === 'object' || SCHEMA_KEYS.some((word) => word in schema);
    return isSchema ? schema : objectSchema(Object.entries(schema).map(parameterOf));
  });
}

function operationOf(hit: Json, key?: string): JsonObject[] {
  if (typeof hit === 'string') return /^\S+$/.test(hit) ? [{ name: hit }] : [];
  const entry = WRAPPERS.map((wrapper) => field(hit, wrapper)).find(isObject) ?? hit;
  const name = nameIn(entry) ?? key;
  if (!name || !isObject(entry)) return [];
  const fields = Object.entries({
    title: textField(entry, 'title'),
    description: firstOf(DESCRIPTION, (spelling) => textField(entry, spelling)),
    inputSchema: schemaIn(entry, INPUT),
    outputSchema: schemaIn(entry, OUTPUT),
    annotations: field(entry, 'annotations') ?? undefined,
  });
  return [{ name, ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)) }];
}

const hasSchema = (entry: Json) => INPUT.some((key) => field(entry, key) !== undefined);

/** `undefined` where there is no list of operations, which is not the same as an empty one. */
export function operationsIn(value: Json | undefined): JsonObject[] | undefined {
  if (Array.isArray(value)) {
    const operations = value.flatMap((hit) => operationOf(hit));
    return operations.length || !value.length ? operations : undefined;
  }
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value);
  // Beside a list, a name and parameters are the search's own, repeated.
  const hasList = entries.some(([key, inner]) => LISTS.test(key) && Array.isArray(inner));
  if (!hasList && nameIn(value) && hasSchema(value)) return operationOf(value);
  if (entries.length && entries.every(([, entry]) => hasSchema(entry)))
    return entries.flatMap(([key, entry]) => operationOf(entry, key));
  // Under a key of its own, a list must show schemas: it may be one of categories or of hints.
  const isList = ([key, inner]: [string, Json]) =>
    LISTS.test(key) || (typeof inner === 'object' && Object.values(inner ?? {}).some(hasSchema));
  const lists = entries.filter(isList).map(([, inner]) => (typeof inner === 'string' ? jsonIn(inner) : inner));
  // Go writes an empty list as null.
  return lists.length && lists.every((list) => list === null) ? [] : joined(lists.map(operationsIn));
}

export const joined = (lists: (JsonObject[] | undefined)[]): JsonObject[] | undefined =>
  lists.some(Boolean) ? lists.flatMap((list) => list ?? []) : undefined;

/** The whole text, its first fenced block, or what follows a line of prose. */
export function jsonIn(text: string): Json | undefined {
  const candidates = [text, text.split(/^```\w*$/m)[1] ?? '', text.slice(Math.max(0, text.search(/^[[{]/m)))];
  const value = candidates.map((candidate) => parseStructure(candidate)).find((parsed) => parsed !== undefined);
  return value === undefined || deeperThan(value, MAX_DEPTH) ? undefined : value;
}
