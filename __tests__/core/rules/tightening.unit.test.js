import { applyPolicy, suggestBump } from '../../../src/core/rules/policy.ts';
import { findSchemaChanges } from '../../../src/core/rules/schemas/schema-changes.ts';
import { changes, DRAFT_07, object, separates, withA } from '../schema/support.js';

const [string, number, integer] = ['string', 'number', 'integer'].map((type) => ({ type }));
const array = { type: 'array', items: string };
const filled = { ...string, minLength: 1 };
const nullable = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const list = (items, rest) => ({ type: 'array', items, ...rest });

/** The rules that report a refused call, each with its path. Every witness is checked with Ajv. */
function refusals(before, after) {
  const found = changes(before, after).filter((each) => 'witness' in each);
  for (const { witness } of found) expect(separates(before, after, witness)).toBe(true);
  return found.map(({ rule, path = '' }) => `${rule.replace('input/', '')} ${path}`).sort();
}
const judge = (before, edit) => [...new Set(refusals(withA(before), withA({ ...before, ...edit })))];

test.each([
  [string, { minLength: 1 }],
  [string, { not: { const: '' } }],
  [string, { pattern: '[\\s\\S]' }],
  [{ ...string, pattern: '^[a-z]*$' }, { pattern: '^[a-z]+$' }],
  [{ ...string, maxLength: 80, default: 'main' }, { minLength: 1 }],
  [{}, { minLength: 1 }],
  [array, { minItems: 1 }],
  [integer, { minimum: 1 }],
  [integer, { minimum: -10 }],
  [{ ...integer, default: 0 }, { minimum: 0 }],
  [{ ...integer, minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER }, { minimum: 1 }],
  [{ ...integer, maximum: 100, description: 'A UTF-8 page, 1-100.' }, { minimum: 1 }],
  [number, { exclusiveMinimum: 0 }],
  [number, { minimum: 1 }],
  [number, integer],
  [number, { multipleOf: 1 }],
  [{ ...number, minimum: 0, maximum: 100, default: 30 }, integer],
  [number, { ...integer, minimum: 1 }],
  [{ type: ['string', 'number', 'array'] }, { minLength: 1, minItems: 1, exclusiveMinimum: 0 }],
])('%j with %j is only tightened', (before, edit) => {
  expect(judge(before, edit)).toEqual(['tightened a']);
});

test.each([
  [string, { minLength: 2 }],
  [string, { pattern: '\\S' }],
  [array, { minItems: 2 }],
  [integer, { minimum: 2 }],
  [integer, { maximum: 0 }],
  [number, { minimum: 0.5 }],
  [number, { exclusiveMinimum: 1 }],
  [number, { multipleOf: 0.5 }],
  [number, string],
  [{ type: ['number', 'null'] }, integer],
  [{}, integer],
  [{ type: 'object' }, { minProperties: 1 }],
  [{ type: 'object' }, { additionalProperties: false }],
])('%j with %j refuses other values too', (before, edit) => {
  expect(judge(before, edit)).toEqual([expect.stringMatching(/^(narrowed|type-changed) a$/)]);
});

test.each([
  [{ ...string, default: '' }, { minLength: 1 }],
  [{ ...string, examples: ['main', ''] }, { minLength: 1 }],
  [{ ...string, enum: ['', 'open'] }, { minLength: 1 }],
  [{ ...string, description: 'Send "" to clear it.' }, { minLength: 1 }],
  [{ ...string, minLength: 0 }, { minLength: 1 }],
  [{ ...string, pattern: '^$|^\\d+$' }, { minLength: 1 }],
  [{ anyOf: [string, { const: '' }] }, { minLength: 1 }],
  [{ ...array, default: [] }, { minItems: 1 }],
  [{ ...array, description: '`[]` removes all labels.' }, { minItems: 1 }],
  [{ ...array, minItems: 0 }, { minItems: 1 }],
  [list(false), { minItems: 1 }],
  [{ ...integer, default: 0 }, { minimum: 1 }],
  [{ ...integer, description: 'Use -1 for no limit.' }, { minimum: 0 }],
  [{ ...integer, description: 'Use −1 for no limit.' }, { minimum: 0 }],
  [{ ...integer, description: 'A 0-based index.' }, { minimum: 1 }],
  [{ ...integer, minimum: 0 }, { minimum: 1 }],
  [{ ...integer, format: 'uint32' }, { minimum: 1 }],
  [{ ...integer, minimum: -5 }, { minimum: 0 }],
  [{ ...integer, maximum: 0 }, { minimum: -5 }],
  [{ ...number, exclusiveMinimum: 0 }, { minimum: 1 }],
  [{ ...number, default: 1.5 }, { minimum: 1 }],
  [{ ...number, maximum: 1 }, { minimum: 1 }],
  [{ ...number, minimum: 0, maximum: 1 }, integer],
  [{ ...number, minimum: -1, maximum: 1 }, integer],
  [{ ...number, minimum: 0.5 }, integer],
  [{ ...number, multipleOf: 0.25 }, integer],
  [{ ...number, examples: [2.5] }, integer],
  [{ ...number, description: 'A speed such as 1.5x.' }, integer],
  [{ ...number, description: 'Defaults to 1.0.' }, integer],
  [{ ...number, description: 'Between 0 and 1.' }, integer],
])('%j points to a value that %j refuses', (before, edit) => {
  const found = judge(before, edit);
  expect(found).not.toEqual([]);
  expect(found).not.toContain('tightened a');
});

const tagged = (kind, text) => object({ kind: { const: kind }, text }, { required: ['kind'] });
const shared = (Name, properties) => object(properties, { $defs: { Name } });
const name = { $ref: '#/$defs/Name' };
const tree = (label, rest, required) =>
  shared(object({ label, children: list(name, rest) }, { required }), { a: name });

test.each([
  ['a nullable value', (text) => withA(nullable(text)), 'a'],
  ['a nested object', (text) => withA(list(object({ b: text }, { required: ['b'] }))), 'a[].b'],
  ['a map', (text) => withA({ type: 'object', additionalProperties: text }), 'a.*'],
  ['a draft-07 tuple', (text) => withA(list([integer, text]), { $schema: DRAFT_07 }), 'a[1]'],
  ['one option', (text) => withA({ oneOf: [tagged('x', text), tagged('y', string)] }), 'a[kind=x].text'],
  ['every option', (text) => withA({ oneOf: [tagged('x', text), tagged('y', { ...text })] }), 'a.text'],
  ['a shared definition', (text) => shared(text, { a: name, b: { ...name } }), 'a'],
  ['a shared object', (text) => shared(object({ text }), { a: name, b: { ...name } }), 'a.text'],
  ['a recursive definition', (text) => tree(text), 'a.label'],
  ['an object whose example is about a sibling', (text) => withA(text, { examples: [{ a: 'x', b: '' }] }), 'a'],
])('a tightening is found in %s', (_, build, path) => {
  expect(refusals(build(string), build(filled))).toEqual([`tightened ${path}`]);
  expect(refusals(build(string), build({ ...string, minLength: 2 }))).toEqual([`narrowed ${path}`]);
});

test.each([
  ['the default of its object', (text) => withA(object({ b: text }, { default: { b: '' } }))],
  ['an example of the whole call', (text) => withA(list(text), { examples: [{ a: ['x', ''] }] })],
  ['the description of its array', (text) => withA(list(text, { description: "'' is the root." }))],
  ['a default beside its union', (text) => withA({ ...nullable(text), default: '' })],
  ['one use of its definition', (text) => shared(text, { a: name, b: { ...name, default: '' } })],
  ['one use of its object', (text) => shared(object({ text }), { a: name, b: { ...name, default: { text: '' } } })],
  ['a reference to it', (text) => object({ a: text, b: { $ref: '#/properties/a', default: '' } })],
  ['one option', (text) => withA({ oneOf: [tagged('x', text), tagged('y', { ...text, default: '' })] })],
])('a value stays breaking if %s points to it', (_, build) => {
  expect(refusals(build(string), build(filled))).toEqual([expect.stringMatching(/^narrowed /)]);
});

test('only the old schema is asked whether callers send the value', () => {
  expect(refusals(withA({ ...string, default: '' }), withA(filled))).toEqual(['narrowed a']);
  expect(refusals(withA(string), withA({ ...filled, description: 'Not "".' }))).toEqual(['tightened a']);
});

test('a break beside a tightening is still a break', () => {
  expect(judge(string, { minLength: 1, maxLength: 9 })).toEqual(['narrowed a', 'tightened a']);
  expect(judge({ ...number, minimum: 0 }, { ...integer, minimum: 1 })).toEqual(['narrowed a', 'tightened a']);
  expect(refusals(withA(string), withA(filled, { required: ['a'] }))).toEqual(['required-added a', 'tightened a']);
});

test('a tightening does not hide a break that no single keyword explains', () => {
  const before = withA({ anyOf: [string, integer, number] });
  const after = withA({ oneOf: [filled, integer, number] });
  expect(separates(before, after, { a: 7 })).toBe(true);
  expect(changes(before, after).some(({ impact }) => impact === 'breaking')).toBe(true);
});

test('refusing the empty array is a break if every call needs one', () => {
  const [before, after] = [{}, { minItems: 1 }].map((rest) => tree(string, rest, ['children']));
  expect(refusals(before, after)).toEqual(['narrowed a.children']);
});

test('an output is never tightened, and the schemas are not modified', () => {
  expect(changes(withA(filled), withA(string), 'output')).toMatchObject([{ rule: 'output/widened' }]);
  const before = withA({ ...string });
  changes(before, withA(filled));
  expect(before).toEqual(withA({ type: 'string' }));
});

describe('the policy', () => {
  const diagnose = (before, after) =>
    findSchemaChanges({ kind: 'tool', name: 'search' }, 'input', withA(before), withA(after));
  const apply = (diagnostics, policy) =>
    applyPolicy('menu', diagnostics, { rules: {}, accept: [], failOn: 'error', ...policy });

  test('warns and suggests a minor bump, unless the rule is set to error', () => {
    const found = diagnose(string, filled);
    expect(apply(found)).toMatchObject([{ severity: 'warning', impact: 'risky', fails: false, witness: { a: '' } }]);
    expect(suggestBump(found)).toBe('minor');
    expect(apply(found, { rules: { 'input/tightened': 'error' } })).toMatchObject([{ fails: true }]);
  });

  // These ids are what releases without `input/tightened` print.
  test.each([
    ['20f5d4f2', string, filled],
    ['180b660e', number, integer],
  ])('still accepts %s, an id under the former rule', (id, before, after) => {
    const policy = { rules: { 'input/tightened': 'error' }, accept: [{ id, reason: 'Agreed.' }] };
    expect(apply(diagnose(before, after), policy)).toMatchObject([
      { rule: 'input/tightened', fails: false, accepted: { by: 'config', reason: 'Agreed.' } },
    ]);
  });
});
