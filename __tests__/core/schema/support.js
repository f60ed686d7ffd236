import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import { findSchemaChanges } from '../../../src/core/rules/schemas/schema-changes.ts';
import { SCHEMA_RULES } from '../../../src/core/rules/schemas/rules.ts';

export const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';

export const changes = (before, after, side = 'input') =>
  findSchemaChanges({ kind: 'tool', name: 'tool' }, side, before, after).map((diagnostic) => ({
    ...diagnostic,
    impact: SCHEMA_RULES[diagnostic.rule].impact,
  }));

export const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });

/** Builds a schema with a single parameter, `a`. */
export const withA = (a, rest) => object({ a }, rest);

const options = {
  strict: false,
  validateSchema: false,
  validateFormats: false,
  ownProperties: true,
  logger: false,
  code: { optimize: false },
};
const validators = { draft07: new Ajv(options), draft2020: new Ajv2020(options) };
// Ajv's tracking for `unevaluatedProperties` throws on some unions with `patternProperties`.
const usesUnevaluated = (schema) => JSON.stringify(schema).includes('"unevaluated');

/** Plain Ajv with native regular expressions: nothing here is shared with the code under test. */
export function compile({ $schema, ...schema }) {
  const ajv = validators[$schema === DRAFT_07 ? 'draft07' : 'draft2020'];
  ajv.opts.unevaluated = usesUnevaluated(schema);
  return ajv.removeSchema().compile(schema);
}

/** True if `wide` accepts the value and `narrow` rejects it. */
export const separates = (wide, narrow, value) => compile(wide)(value) && !compile(narrow)(value);
