import { jest } from '@jest/globals';
import { StepBudget } from '../../../src/core/schema/step-budget.ts';
import { SchemaDocument } from '../../../src/core/schema/schema-document.ts';
import { changes, object, withA } from './support.js';

const string = { type: 'string' };
const undecided = (reason) => [{ rule: 'schema/undecided', unsure: true, message: expect.stringContaining(reason) }];

test.each([
  ['a dangling reference', withA({ $ref: '#/$defs/Gone' }), '`$ref` `"#/$defs/Gone"` points at nothing'],
  ['a reference to an inherited key', withA({ $ref: '#/constructor' }), 'points at nothing'],
  ['a remote reference', withA({ $ref: 'https://example.com/a.json' }), 'is never fetched'],
  [
    'a circular reference',
    withA({ $ref: '#/$defs/A' }, { $defs: { A: { allOf: [{ $ref: '#/$defs/A' }] } } }),
    'leads back to itself',
  ],
  ['an unknown type', withA({ type: 'text' }), '`type` `"text"` is not valid'],
  ['a pattern that does not parse', withA({ ...string, pattern: '(' }), '`pattern` `"("` is not valid'],
  ['a property that is not a schema', withA('string'), '`"string"` is not a schema'],
  ['a backreference', withA({ ...string, pattern: '(.+)\\1' }), 'is beyond what can be decided'],
])('%s is undecided, and says where and why', (_, after, reason) => {
  expect(changes(withA(string), after)).toMatchObject([{ ...undecided(reason)[0], path: 'a' }]);
});

test.each([null, 7, 'object', [], true].map((schema) => [schema]))('%j is not a schema object', (schema) => {
  for (const side of ['input', 'output']) {
    expect(changes(withA(string), schema, side)).toMatchObject(undecided('is not a schema object'));
    expect(changes(schema, withA(string), side)).toMatchObject(undecided('is not a schema object'));
  }
});

test('an error in both versions does not hide a break next to it, or make a safe edit undecided', () => {
  const tool = (a) => object({ a, b: { $ref: '#/$defs/Gone' } });
  expect(changes(tool(string), tool({ type: 'integer' }))).toMatchObject([{ impact: 'breaking', partialWitness: 'x' }]);
  expect(changes(tool(string), tool({}))).toMatchObject([{ impact: 'additive' }]);
});

test('a catastrophic pattern is run without backtracking', () => {
  const examples = [`${'a'.repeat(200)}!`];
  const found = changes(withA({ ...string, examples }), withA({ ...string, examples, pattern: '^(a+)+$' }));
  expect(found).toMatchObject([{ rule: 'input/narrowed', witness: { a: examples[0] } }]);
});

test('a break whose witness would be enormous is undecided', () => {
  expect(changes(withA(string), withA({ ...string, maxLength: 1e9 }))).toMatchObject(undecided('`maxLength`'));
});

test('names that objects inherit are ordinary names', () => {
  const properties = { constructor: string, toString: string };
  const found = changes(object(properties), object(properties, { required: ['constructor'] }));
  expect(found).toMatchObject([{ path: 'constructor', witness: {} }]);
});

describe('a property named `__proto__`', () => {
  const proto = (value) => ({ ['__proto__']: value });
  const closed = { additionalProperties: false };
  const open = object({ ...proto(string), b: string });
  const sent = '{"__proto__":"example-proto"}';

  test.each([
    ['changes type', object(proto(string)), object(proto({ type: 'number' })), sent],
    ['is removed', object({ ...proto(string), b: string }, closed), object({ b: string }, closed), sent],
    ['needs another', open, { ...open, dependencies: proto(['b']) }, sent],
    ['is required', open, { ...open, required: ['__proto__'] }, '{"b":"x"}'],
  ])('that %s is a proved break', (_, before, after, witness) => {
    const found = changes(before, after);
    expect(found.map((one) => [one.impact, JSON.stringify(one.witness)])).toEqual([['breaking', witness]]);
  });
});

test('a reference that is first resolved during a stack overflow is not cached as dangling', () => {
  const root = withA({ $ref: '#/$defs/A' }, { $defs: { A: string } });
  const document = new SchemaDocument(root, new StepBudget());
  jest.spyOn(globalThis, 'decodeURIComponent').mockImplementationOnce(function overflow() {
    return 1 + overflow();
  });
  expect(() => document.resolveRef(root.properties.a)).toThrow(RangeError);
  expect(document.resolveRef(root.properties.a)).toEqual({ schema: string });
  jest.restoreAllMocks();
});
