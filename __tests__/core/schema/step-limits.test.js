import { jest } from '@jest/globals';
import { ChangeClassifier } from '../../../src/core/schema/diff/change-classifier.ts';
import { changes, object } from './support.js';

const [string, number] = [{ type: 'string' }, { type: 'number' }];
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const named = (length, make, prefix = 'p') => Object.fromEntries(times(length, (i) => [prefix + i, make(i)]));
const breaks = (...args) => changes(...args).filter(({ impact }) => impact === 'breaking');

const pattern = (source) => ({ ...string, pattern: source });
const shapes = (length) => ({ anyOf: times(length, (i) => object({ [`k${i}`]: string }, { required: [`k${i}`] })) });
const HARD = [
  [
    'eight exponential patterns',
    named(8, (i) => pattern(`^[ab]*a[ab]{${40 + i}}$`)),
    named(8, (i) => pattern(`^[ab]*a[ab]{${39 + i}}[ab]$`)),
  ],
  ['a union of 600 objects', { a: shapes(600) }, { a: shapes(601) }],
  ['800 widened properties', named(800, () => string), named(800, () => ({ type: ['string', 'null'] }))],
  ['800 new properties', {}, named(800, () => string)],
];

describe.each(HARD)('next to %s', (_, before, after) => {
  test('a nested change of type is a break', () => {
    const found = breaks(
      object({ ...before, z: object({ y: string }) }),
      object({ ...after, z: object({ y: number }) }),
    );
    expect(found).toMatchObject([{ rule: 'input/type-changed', path: 'z.y' }]);
  }, 120_000);

  test('a newly required property is a break', () => {
    const found = breaks(object({ ...before, z: string }), object({ ...after, z: string }, { required: ['z'] }));
    expect(found).toMatchObject([{ path: 'z' }]);
  }, 120_000);
});

describe('next to a required property for which no value can be built', () => {
  const link = (i) => ({ $ref: `#/$defs/d${i}` });
  const level = (i) => object({ b: link(i + 1), c: link(i + 1) }, { required: ['b', 'c'] });
  const $defs = { ...named(40, level, 'd'), d40: string };
  const tool = (z, rest) => object({ a: link(0), z }, { required: ['a'], $defs, ...rest });

  test('a break gets a partial witness', () => {
    expect(breaks(tool(string), tool(number))).toMatchObject([{ path: 'z', partialWitness: 'x' }]);
  });

  test('an edit that the rest of the schema may rule out is not reported as a break', () => {
    const rest = { not: { required: ['z'] } };
    expect(breaks(tool(string, rest), tool(number, rest))).toEqual([]);
  });
});

describe.each([
  ['strings', (i) => ({ const: `v${i}`, title: `Value ${i}` })],
  ['integers', (i) => ({ type: 'integer', const: i, title: `Value ${i}` })],
])('a `oneOf` of 1,000 %s', (_, option) => {
  const tool = (length) => object({ a: { oneOf: times(length, option) } });

  test('that gains one is additive', () => {
    expect(changes(tool(1000), tool(1001))).toMatchObject([{ impact: 'additive', path: 'a' }]);
  }, 120_000);

  test('that loses one is a break', () => {
    expect(changes(tool(1000), tool(999))).toMatchObject([
      { impact: 'breaking', path: 'a', witness: { a: option(999).const } },
    ]);
  }, 120_000);
});

test('an internal error in the comparison is an error, not a warning', () => {
  jest.spyOn(ChangeClassifier.prototype, 'classify').mockImplementationOnce(() => {
    throw new TypeError('broken');
  });
  expect(changes(object({ a: string }), object({ a: number }))).toMatchObject([
    { rule: 'schema/undecided', severity: 'error' },
  ]);
});
