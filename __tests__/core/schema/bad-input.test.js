import { jest } from '@jest/globals';
import { Budget } from '../../../src/core/schema/budget.ts';
import { SchemaDocument } from '../../../src/core/schema/document.ts';
import { changes, object, withA } from './support.js';

const string = { type: 'string' };
const undecided = (reason) => [{ rule: 'schema/undecided', unsure: true, message: expect.stringContaining(reason) }];

/** `levels` definitions, each of which uses the next through `link`, and then `last`. */
function chain(levels, link, last) {
  const steps = Array.from({ length: levels }, (_, i) => [`d${i}`, link(() => ({ $ref: `#/$defs/d${i + 1}` }))]);
  return withA({ $ref: '#/$defs/d0' }, { $defs: { ...Object.fromEntries(steps), [`d${levels}`]: last } });
}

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

test('a fault that both versions have does not hide a break beside it, or turn a safe edit into a doubt', () => {
  const tool = (a) => object({ a, b: { $ref: '#/$defs/Gone' } });
  expect(changes(tool(string), tool({ type: 'integer' }))).toMatchObject([{ impact: 'breaking', partialWitness: 'x' }]);
  expect(changes(tool(string), tool({}))).toMatchObject([{ impact: 'additive' }]);
});

test('a catastrophic pattern is run without backtracking', () => {
  const examples = [`${'a'.repeat(200)}!`];
  const found = changes(withA({ ...string, examples }), withA({ ...string, examples, pattern: '^(a+)+$' }));
  expect(found).toMatchObject([{ rule: 'input/narrowed', witness: { a: examples[0] } }]);
});

test('patterns whose automata are exponential are undecided', () => {
  const ending = (pattern) => withA({ ...string, pattern });
  expect(changes(ending('^[ab]*a[ab]{40}$'), ending('^[ab]*a[ab]{39}[ab]$'))).toMatchObject(undecided('`pattern`'));
});

describe.each([
  ['allOf', (next) => ({ allOf: [next(), next()] })],
  ['anyOf', (next) => ({ anyOf: [next(), next()] })],
  ['oneOf', (next) => ({ oneOf: [{ type: 'array', items: next() }, object({ b: next() })] })],
  ['optional properties', (next) => object({ b: next(), c: next() })],
  ['required properties', (next) => object({ b: next(), c: next() }, { required: ['b', 'c'] })],
])('references that double at each of 40 levels of %s', (_, link) => {
  test('never pass a break as safe', () => {
    const found = changes(chain(40, link, string), chain(40, link, { type: 'integer' }));
    expect(found.some(({ impact, unsure }) => impact === 'breaking' || unsure)).toBe(true);
    expect(found.length).toBeLessThan(3);
  });

  test('never make a break of a safe edit', () => {
    const found = changes(chain(40, link, string), chain(40, link, { type: ['null', 'string'] }));
    expect(found.filter(({ impact }) => impact === 'breaking')).toEqual([]);
  });
});

test('a chain of references that is longer than the stack is undecided', () => {
  const link = (next) => next();
  expect(changes(chain(10_000, link, string), chain(10_000, link, {}))).toMatchObject(undecided('too complex'));
});

test('a long chain of references is decided within the budget', () => {
  const link = (next) => next();
  expect(changes(chain(700, link, string), chain(700, link, { type: 'integer' }))).toMatchObject([
    { witness: { a: 'x' } },
  ]);
});

test('a schema with thousands of nested places is walked to the end', () => {
  const table = () => ({ type: 'array', items: { type: 'array', items: { $ref: '#/$defs/Text' } } });
  const many = Object.fromEntries(Array.from({ length: 1500 }, (_, i) => [`p${i}`, table()]));
  const tool = (rest) => withA(object(many), { $defs: { Text: string }, ...rest });
  expect(changes(tool({}), tool({ required: ['a'] }))).toMatchObject([{ rule: 'input/required-added' }]);
  expect(changes(tool({ required: ['a'] }), tool({}))).toMatchObject([{ rule: 'input/widened' }]);
}, 120_000);

test('a large union that one property tells apart is decided', () => {
  const option = (_, i) => object({ kind: { const: i }, text: string }, { required: ['kind'] });
  const union = (length) => withA({ oneOf: Array.from({ length }, option) });
  expect(changes(union(100), union(101))).toMatchObject([{ message: '`a` now also accepts the option `kind=100`.' }]);
});

test('a break that only an enormous value shows is undecided', () => {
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

  test.each([
    ['changes type', object(proto(string)), object(proto({ type: 'number' })), '{"__proto__":"x"}'],
    ['is removed', object({ ...proto(string), b: string }, closed), object({ b: string }, closed), '{"__proto__":"x"}'],
    ['needs another', open, { ...open, dependencies: proto(['b']) }, '{"__proto__":"x"}'],
    ['is required', open, { ...open, required: ['__proto__'] }, '{}'],
  ])('that %s is a proved break', (_, before, after, witness) => {
    const found = changes(before, after);
    expect(found.map((one) => [one.impact, JSON.stringify(one.witness)])).toEqual([['breaking', witness]]);
  });
});

describe('in a wide schema', () => {
  const many = (length, prefix = 'p') =>
    Object.fromEntries(Array.from({ length }, (_, i) => [prefix + i, { ...string }]));
  const closed = { additionalProperties: false };

  test('one plain break is proved', () => {
    const found = changes(object(many(30_000)), object({ ...many(30_000), p5: { type: 'number' } }));
    expect(found).toMatchObject([{ rule: 'input/type-changed', witness: { p5: 'x' } }]);
  }, 120_000);

  test('the breaks that are proved when the budget runs out stand', () => {
    const found = changes(object(many(8000), closed), object(many(8000, 'q'), closed));
    expect(found[0]).toMatchObject({ rule: 'input/removed', witness: { p0: 'x' } });
    expect(found.at(-1)).toMatchObject(undecided('too complex')[0]);
  }, 120_000);

  test('a property that a reference leads into is kept for the validator', () => {
    const tool = (type) => object({ ...many(1001), a: { $ref: '#/properties/p0', type } });
    expect(changes(tool('string'), tool('number'))).toMatchObject([{ witness: { a: 'x' } }]);
  });
});

test('a reference that is first met with the stack full is not remembered as dangling', () => {
  const root = withA({ $ref: '#/$defs/A' }, { $defs: { A: string } });
  const document = new SchemaDocument(root, new Budget());
  jest.spyOn(globalThis, 'decodeURIComponent').mockImplementationOnce(function overflow() {
    return 1 + overflow();
  });
  expect(() => document.target(root.properties.a)).toThrow(RangeError);
  expect(document.target(root.properties.a)).toEqual({ schema: string });
  jest.restoreAllMocks();
});
