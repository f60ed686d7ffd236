// The JSON Schema keywords: what value each one takes, which dialects validate with it, and which contain subschemas.
import { field, isObject, isSameJson, textField, type Json } from '../model/json.ts';
import { getRegExpFlags } from './pattern-matcher.ts';
import { everyItem, everyValue, isBoolean, isString, type JsonPredicate } from './predicates.ts';
import { JSON_KINDS } from './terms.ts';

export type Dialect = 'draft-07' | '2020-12';

export const getDialect = (schema: Json): Dialect =>
  /draft-0[467]/.test(textField(schema, '$schema') ?? '') ? 'draft-07' : '2020-12';

export const isSchema: JsonPredicate = (value) => typeof value === 'boolean' || isObject(value);
/** The Go SDK writes `false` as `{ "not": {} }`. */
export const isFalseSchema: JsonPredicate = (value) =>
  value === false || [{}, true].some((all) => isSameJson(field(value, 'not'), all));
const isNonEmptyArray = (value: Json): value is Json[] => Array.isArray(value) && value.length > 0;
export const isSchemaList: JsonPredicate = (value) => isNonEmptyArray(value) && value.every(isSchema);
const isSchemaMap = everyValue(isSchema);
const isCount: JsonPredicate = (value) => Number.isInteger(value) && Number(value) >= 0;
/** Draft-04 and OpenAPI 3.0 write a boolean, which modifies `minimum` or `maximum`. */
const isExclusiveBound: JsonPredicate = (value) => Number.isFinite(value) || isBoolean(value);
const isPattern: JsonPredicate = (value) => isString(value) && getRegExpFlags(value) !== undefined;
const isPatternMap: JsonPredicate = (value) => isObject(value) && Object.keys(value).every(isPattern);
const isTypeName: JsonPredicate = (value) => value === 'integer' || JSON_KINDS.some((kind) => kind === value);
const isType: JsonPredicate = (value) => (isNonEmptyArray(value) ? value.every(isTypeName) : isTypeName(value));
const isNames = everyItem(isString);
const isNameSet: JsonPredicate = (value) =>
  Array.isArray(value) && isNames(value) && new Set(value).size === value.length;
const isDependencyMap = (isList: JsonPredicate) => everyValue((value) => isSchema(value) || isList(value));

interface KeywordSpec {
  /** Describes a valid value, for messages. */
  expected: string;
  /** A quick check. If it passes, the meta-schema allows the value. If it fails, the value may still be allowed. */
  isClearlyValid: JsonPredicate;
  /** The dialects in which the keyword affects validation. */
  dialects: Dialect[];
  /** Whether the compiler can use the value. For example, it can use a `required` that lists a name twice. */
  isUsable: JsonPredicate;
}

const define = (
  keywords: string,
  expected: string,
  isClearlyValid: JsonPredicate,
  dialects: Dialect[] = [],
  isUsable = isClearlyValid,
) =>
  keywords
    .split(' ')
    .map((keyword): [string, KeywordSpec] => [keyword, { expected, isClearlyValid, dialects, isUsable }]);

const BOTH: Dialect[] = ['draft-07', '2020-12'];
const COUNT = 'a non-negative integer';
const SCHEMA_LIST = 'a list of one or more schemas';
const SCHEMA_MAP = 'an object of schemas';

/** Every keyword whose value is restricted by the meta-schema of either dialect. */
export const KEYWORD_SPECS = new Map([
  ...define('$schema $comment title description format contentEncoding contentMediaType', 'a string', isString),
  ...define('$ref', 'a string', isString, BOTH),
  ...define('$dynamicRef $recursiveRef', 'a string', isString, ['2020-12']),
  ...define('pattern', 'a string', isString, BOTH, isPattern),
  ...define('$id', 'a URI with no fragment', (value) => isString(value) && !value.includes('#')),
  ...define(
    '$anchor $dynamicAnchor $recursiveAnchor',
    'a name',
    (value) => isString(value) && /^[a-z_]\w*$/i.test(value),
  ),
  ...define('deprecated readOnly writeOnly', 'a boolean', isBoolean),
  ...define('uniqueItems', 'a boolean', isBoolean, BOTH),
  ...define('minimum maximum', 'a number', Number.isFinite, BOTH),
  ...define('exclusiveMinimum exclusiveMaximum', 'a number', Number.isFinite, BOTH, isExclusiveBound),
  ...define('multipleOf', 'a number above 0', (value) => Number.isFinite(value) && Number(value) > 0, BOTH),
  ...define('minLength maxLength minItems maxItems', COUNT, isCount, BOTH, Number.isInteger),
  ...define('minProperties maxProperties', COUNT, isCount, BOTH, Number.isInteger),
  ...define('minContains maxContains', COUNT, isCount, ['2020-12'], Number.isInteger),
  ...define(
    'type',
    'a JSON type or a list of unique types',
    (value) => isType(value) && (isString(value) || isNameSet(value)),
    BOTH,
    isType,
  ),
  ...define('enum', 'a list', Array.isArray, BOTH),
  ...define('examples', 'a list', Array.isArray),
  ...define('required', 'a list of unique names', isNameSet, BOTH, isNames),
  ...define('not if then else contains additionalItems additionalProperties propertyNames', 'a schema', isSchema, BOTH),
  // Before 2020-12 a tuple was a list under `items`. Generators still write that, often without `$schema`.
  ...define('items', 'a schema', isSchema, BOTH, (value) => isSchema(value) || Array.isArray(value)),
  ...define('unevaluatedItems unevaluatedProperties', 'a schema', isSchema, ['2020-12']),
  ...define('contentSchema', 'a schema', () => false),
  ...define('allOf anyOf oneOf', SCHEMA_LIST, isSchemaList, BOTH, isNonEmptyArray),
  ...define('prefixItems', SCHEMA_LIST, isSchemaList, ['2020-12'], Array.isArray),
  ...define('$defs definitions', SCHEMA_MAP, isSchemaMap),
  ...define('properties', SCHEMA_MAP, isSchemaMap, BOTH, isObject),
  ...define('patternProperties', SCHEMA_MAP, isSchemaMap, BOTH, isPatternMap),
  ...define('dependentSchemas', SCHEMA_MAP, isSchemaMap, ['2020-12'], isObject),
  ...define(
    'dependentRequired',
    'an object of lists of names',
    everyValue(isNameSet),
    ['2020-12'],
    everyValue(isNames),
  ),
  ...define(
    'dependencies',
    'an object of schemas or lists of names',
    isDependencyMap(isNameSet),
    BOTH,
    isDependencyMap(isNames),
  ),
  ...define('$vocabulary', 'an object of booleans', () => false),
]);

function listAssertions(dialect: Dialect): Map<string, JsonPredicate> {
  // The meta-schemas do not restrict these two: `const` takes any value, and `nullable` comes from OpenAPI.
  const assertions = new Map<string, JsonPredicate>().set('const', () => true).set('nullable', isBoolean);
  for (const [keyword, { dialects, isUsable }] of KEYWORD_SPECS)
    if (dialects.includes(dialect)) assertions.set(keyword, isUsable);
  return assertions;
}

/** For each dialect, the keywords that affect validation, each with its `isUsable` check. */
export const ASSERTIONS: Record<Dialect, Map<string, JsonPredicate>> = {
  'draft-07': listAssertions('draft-07'),
  '2020-12': listAssertions('2020-12'),
};

export const DEFINITION_KEYWORDS = ['$defs', 'definitions'];

/** Keywords that only organize a schema document. */
export const STRUCTURE_KEYWORDS = [
  ...DEFINITION_KEYWORDS,
  '$schema',
  '$id',
  '$anchor',
  '$dynamicAnchor',
  '$recursiveAnchor',
];

/** Keywords whose subschemas apply to the same value as their parent schema. */
export const IN_PLACE_KEYWORDS = [
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'dependentSchemas',
  'dependencies',
];

/** Keywords whose subschemas apply to the properties or items of a value. */
export const CHILD_KEYWORDS = [
  ...['properties', 'patternProperties', 'additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['prefixItems', 'items', 'additionalItems', 'unevaluatedItems', 'contains'],
];

export const SUBSCHEMA_KEYWORDS = [...DEFINITION_KEYWORDS, ...IN_PLACE_KEYWORDS, ...CHILD_KEYWORDS];

/** Keywords that map names to schemas. Their keys are not keywords, even if a property is called `enum`. */
export const MAP_KEYWORDS = new Set([
  ...DEFINITION_KEYWORDS,
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
]);

/** Keywords whose values are plain data, even if they look like schemas. */
export const DATA_KEYWORDS = new Set(['const', 'default', 'enum', 'example', 'examples', 'dependentRequired']);
