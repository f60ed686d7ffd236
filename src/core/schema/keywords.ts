// What each keyword holds, and which dialect reads it.
import { field, isObject, sameJson, textField, type Json, type JsonObject } from '../model/json.ts';
import { BY_NAME, DEFINITIONS } from '../model/keywords.ts';
import { isFlag, isText, listOf, mapOf, type Check } from './checks.ts';
import { flagsOf } from './pattern.ts';
import { KINDS } from './terms.ts';

export type Dialect = 'draft-07' | '2020-12';

export const dialectOf = (schema: Json): Dialect =>
  /draft-0[467]/.test(textField(schema, '$schema') ?? '') ? 'draft-07' : '2020-12';

export const isSchema: Check = (value) => typeof value === 'boolean' || isObject(value);
/** The Go SDK writes `false` as `{ "not": {} }`. */
export const isFalse: Check = (value) =>
  value === false || [{}, true].some((all) => sameJson(field(value, 'not'), all));
const isNumber: Check = (value) => Number.isFinite(value);
const isPattern: Check = (value) => typeof value === 'string' && flagsOf(value) !== undefined;
const isType: Check = (value) => value === 'integer' || KINDS.some((kind) => kind === value);
const isNames = listOf(isText);
const all = (keywords: string, check: Check) => keywords.split(' ').map((keyword) => [keyword, check] as const);

const SHARED = [
  ...all('minimum maximum exclusiveMinimum exclusiveMaximum', isNumber),
  ...all('minLength maxLength minItems maxItems minProperties maxProperties', Number.isInteger),
  ...all('not if then else contains additionalProperties propertyNames', isSchema),
  ...all('allOf anyOf oneOf', (value) => Array.isArray(value) && value.length > 0),
  ...all('uniqueItems nullable', isFlag),
  ...Object.entries<Check>({
    $ref: isText,
    type: (value) => (Array.isArray(value) ? value.length > 0 && value.every(isType) : isType(value)),
    enum: Array.isArray,
    const: () => true,
    multipleOf: (value) => isNumber(value) && Number(value) > 0,
    pattern: isPattern,
    required: isNames,
    properties: isObject,
    patternProperties: (value) => isObject(value) && Object.keys(value).every(isPattern),
    dependencies: mapOf((value) => isNames(value) || isSchema(value)),
  }),
];

/** The keywords that decide whether a value is valid, each with a check of its own value. */
export const ASSERTIONS: Record<Dialect, Map<string, Check>> = {
  'draft-07': new Map([
    ...SHARED,
    ['items', (value) => isSchema(value) || Array.isArray(value)],
    ['additionalItems', isSchema],
  ]),
  '2020-12': new Map([
    ...SHARED,
    ...all('items unevaluatedItems unevaluatedProperties', isSchema),
    ...all('minContains maxContains', Number.isInteger),
    ...all('$dynamicRef $recursiveRef', isText),
    ['prefixItems', Array.isArray],
    ['dependentRequired', mapOf(isNames)],
    ['dependentSchemas', isObject],
  ]),
};

export { DEFINITIONS };

/** Keywords that only say how a schema is laid out. */
export const LAYOUT = [...DEFINITIONS, '$schema', '$id', '$anchor', '$dynamicAnchor', '$recursiveAnchor'];

/** Keywords whose subschemas apply to the same value as the schema around them. */
export const IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies'];

/** Keywords whose subschemas apply to the members of a value. */
export const NESTED = [
  ...['properties', 'patternProperties', 'additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['prefixItems', 'items', 'additionalItems', 'unevaluatedItems', 'contains'],
];

/** Every keyword that holds subschemas. */
export const HOLDING = [...DEFINITIONS, ...IN_PLACE, ...NESTED];

interface Subschema {
  schema: JsonObject;
  keyword: string;
  name: string;
}

/** The subschemas under these keywords, each with its keyword and, where it has one, its name. */
export function subschemas(node: JsonObject, keywords: string[]): Subschema[] {
  const found: Subschema[] = [];
  for (const keyword of Object.keys(node)) {
    if (!keywords.includes(keyword)) continue;
    const value = node[keyword];
    if (Array.isArray(value) || (isObject(value) && BY_NAME.has(keyword))) {
      for (const [name, schema] of Object.entries(value)) if (isObject(schema)) found.push({ schema, keyword, name });
    } else if (isObject(value)) found.push({ schema: value, keyword, name: '' });
  }
  return found;
}

/** How many properties and union options are declared, at any depth. */
export function widthOf(schema: JsonObject): number {
  let width = 0;
  const queue = [schema];
  for (const node of queue)
    for (const inner of subschemas(node, HOLDING)) {
      if (['properties', 'anyOf', 'oneOf'].includes(inner.keyword)) width++;
      queue.push(inner.schema);
    }
  return width;
}
