// Whether a keyword holds what its dialect's meta-schema allows.
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { textField, type Json } from '../../model/json.ts';
import { isText, mapOf } from '../checks.ts';
import { ASSERTIONS, isSchema, type Dialect } from '../keywords.ts';
import { remember } from '../memo.ts';

interface Form {
  /** What the keyword must hold, in words. */
  wanted: string;
  /** True only of values that the meta-schema allows. */
  isPlain: (value: Json) => boolean;
}

const isSet = (value: Json) => Array.isArray(value) && value.every(isText) && new Set(value).size === value.length;
const isSchemaList = (value: Json) => Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isTypeOrTypes = (value: Json) => ASSERTIONS['2020-12'].get('type')?.(value) === true;
const form = (keywords: string, wanted: string, isPlain: Form['isPlain']) =>
  keywords.split(' ').map((keyword): [string, Form] => [keyword, { wanted, isPlain }]);

/** Every keyword that either meta-schema has a demand on. */
export const FORMS = new Map([
  ...form('$schema $ref $dynamicRef $recursiveRef $comment title description', 'a string', isText),
  ...form('pattern format contentEncoding contentMediaType', 'a string', isText),
  ...form('$id', 'an address with no fragment', (value) => typeof value === 'string' && !value.includes('#')),
  ...form('$anchor $dynamicAnchor $recursiveAnchor', 'a name', (value) => isText(value) && /^[a-z_]\w*$/i.test(value)),
  ...form('uniqueItems deprecated readOnly writeOnly', 'a boolean', (value) => typeof value === 'boolean'),
  ...form('minimum maximum exclusiveMinimum exclusiveMaximum', 'a number', Number.isFinite),
  ...form('multipleOf', 'a number above 0', (value) => Number.isFinite(value) && Number(value) > 0),
  ...form(
    'minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains',
    'a whole number from 0 up',
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ),
  ...form('type', 'a JSON type or a list of different ones', (value) => isTypeOrTypes(value) && isSet([value].flat())),
  ...form('enum examples', 'a list', Array.isArray),
  ...form('required', 'a list of different names', isSet),
  ...form('not if then else items additionalItems unevaluatedItems contains', 'a schema', isSchema),
  ...form('additionalProperties unevaluatedProperties propertyNames', 'a schema', isSchema),
  ...form('contentSchema', 'a schema', () => false),
  ...form('allOf anyOf oneOf prefixItems', 'a list of one or more schemas', isSchemaList),
  ...form('properties patternProperties dependentSchemas $defs definitions', 'an object of schemas', mapOf(isSchema)),
  ...form('dependentRequired', 'an object of lists of names', mapOf(isSet)),
  ...form(
    'dependencies',
    'an object of schemas or lists of names',
    mapOf((value) => isSchema(value) || isSet(value)),
  ),
  ...form('$vocabulary', 'an object of booleans', () => false),
]);

const DRAFTS = ['draft-04', 'draft-06', 'draft-07', '2019-09', '2020-12'] as const;
export type Draft = (typeof DRAFTS)[number];

/** `undefined` for a dialect that is not one of JSON Schema's own. */
export function draftOf(schema: Json, assumed: Draft = '2020-12'): Draft | undefined {
  const declared = textField(schema, '$schema');
  return declared === undefined ? assumed : DRAFTS.find((draft) => declared.includes(draft));
}

/** A spelling that this draft allows and 2020-12 does not. */
export function isOlderSpelling(draft: Draft, keyword: string, value: Json | undefined): boolean {
  if (keyword === 'items') return draft !== '2020-12' && isSchemaList(value ?? null);
  if (keyword === '$recursiveAnchor') return draft === '2019-09' && typeof value === 'boolean';
  return draft === 'draft-04' && /^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === 'boolean';
}

const metaValidators = new Map<Dialect, Ajv | Ajv2020>();

/** Ajv is slow to load, so it is asked only about what is not plainly fine. */
export function isWellFormed(draft: Draft, keyword: string, value: Json): boolean {
  if ((FORMS.get(keyword)?.isPlain(value) ?? true) || isOlderSpelling(draft, keyword, value)) return true;
  // Ajv reads `$schema` to choose the meta-schema, and throws on one that is no string.
  if (keyword === '$schema') return false;
  const dialect = draft.startsWith('draft') ? 'draft-07' : '2020-12';
  const options = { validateFormats: false, code: { optimize: false } };
  const ajv = remember(metaValidators, dialect, () =>
    dialect === 'draft-07' ? new Ajv(options) : new Ajv2020(options),
  );
  return ajv.validateSchema({ [keyword]: value }) === true;
}
