import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import { schemaChanges } from '../../../src/core/rules/schemas/changes.ts';
import { SCHEMA_RULES } from '../../../src/core/rules/schemas/rules.ts';

export const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';

export const changes = (before, after, side = 'input') =>
  schemaChanges({ kind: 'tool', name: 'tool' }, side, before, after).map((observation) => ({
    ...observation,
    impact: SCHEMA_RULES[observation.rule].impact,
  }));

export const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest });

/** A schema whose one parameter, `a`, is this. */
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
// Its tracking for `unevaluatedProperties` throws on some unions with `patternProperties`.
const tracks = (schema) => JSON.stringify(schema).includes('"unevaluated');

/** Plain Ajv with native regular expressions: nothing here is shared with the code under test. */
export function compile({ $schema, ...schema }) {
  const ajv = validators[$schema === DRAFT_07 ? 'draft07' : 'draft2020'];
  ajv.opts.unevaluated = tracks(schema);
  return ajv.removeSchema().compile(schema);
}

export const separates = (wide, narrow, value) => compile(wide)(value) && !compile(narrow)(value);
