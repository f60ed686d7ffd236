// Forms that schema generators write: older dialects, keywords that Ajv refuses, and the ranges of machine types.
import { changes, object, withA } from './support.js';

const string = { type: 'string' };
const number = { type: 'number' };
const integer = { type: 'integer' };
const rules = (before, after, side) => changes(withA(before), withA(after), side).map(({ rule }) => rule);

describe.each([{}, { $schema: 'http://json-schema.org/draft-04/schema#' }])('with %j', (dialect) => {
  const compare = (before, after) => changes(withA(before, dialect), withA(after, dialect));

  test('a boolean makes a bound exclusive', () => {
    const inclusive = { ...number, maximum: 7 };
    const exclusive = { ...inclusive, exclusiveMaximum: true };
    expect(compare(inclusive, exclusive)).toMatchObject([{ rule: 'input/narrowed', witness: { a: 7 } }]);
    expect(compare(exclusive, inclusive)).toMatchObject([
      { message: '`a` now has `maximum: 7` (was `maximum: 7` and `exclusiveMaximum: true`).' },
    ]);
    expect(compare(exclusive, { ...number, exclusiveMaximum: 7 })).toMatchObject([{ rule: 'schema/respelled' }]);
    expect(compare(inclusive, { ...inclusive, exclusiveMaximum: false })).toMatchObject([{ rule: 'schema/respelled' }]);
  });

  test('a list under `items` is a tuple', () => {
    const tuple = (second, rest) => ({ type: 'array', items: [string, second], ...rest });
    const proved = { impact: 'breaking', witness: expect.anything() };
    expect(compare(tuple({ $ref: '#/properties/a/items/0' }), tuple(number))).toMatchObject([
      { ...proved, path: 'a[1]' },
    ]);
    expect(compare(tuple(number), tuple(number, { additionalItems: false }))).toMatchObject([proved]);
  });
});

test.each([
  { id: 'name', ...string },
  { nullable: true, allOf: [string] },
  { nullable: false, type: ['string', 'null'] },
  { enum: [] },
  { format: 1, ...string },
  {
    anyOf: [
      { $id: 'Name', ...string },
      { type: 'array', items: { $id: 'Name', ...string } },
    ],
  },
])('a sibling of %j does not cost the witness', (b) => {
  const found = changes(object({ a: string, b }), object({ a: number, b }));
  expect(found).toMatchObject([{ rule: 'input/type-changed', witness: { a: expect.any(String) } }]);
});

test.each([
  [integer, { minimum: -(2 ** 63), maximum: 2 ** 63 }, 'schema/respelled'],
  [integer, { exclusiveMaximum: 2 ** 64 }, 'schema/respelled'],
  [number, { maximum: Number.MAX_VALUE }, 'schema/respelled'],
  [{ ...integer, format: 'uint8' }, { minimum: 0, maximum: 255 }, 'schema/respelled'],
  [{ ...integer, format: 'uint8' }, { maximum: 254 }, 'input/narrowed'],
  [{ ...integer, format: 'uint8', maximum: 999 }, { maximum: 255 }, 'input/narrowed'],
  [integer, { maximum: 2 ** 31 - 1 }, 'input/narrowed'],
  [{ ...string, format: 'email' }, { maxLength: 254 }, 'schema/respelled'],
  [{ ...string, format: 'email' }, { maxLength: 100 }, 'input/narrowed'],
  [number, { format: 'float' }, 'schema/annotation-changed'],
  [{ ...integer, format: 'uint16' }, { format: 'int32' }, 'schema/annotation-changed'],
  [{ ...integer, minimum: 1, maximum: 9 }, { format: 'int8' }, 'schema/annotation-changed'],
  [{ ...integer, format: 'int64' }, { format: 'int32' }, 'schema/format-changed'],
  [{ ...integer, format: 'int32' }, { format: 'uint64' }, 'schema/format-changed'],
  [number, { format: 'int64' }, 'schema/format-changed'],
  [string, { format: 'int64' }, 'schema/format-changed'],
])('%j gains %j: %s', (before, added, rule) => {
  expect(rules(before, { ...before, ...added })).toEqual([rule]);
});

test('an output may move to a smaller numeric format, but a larger one is risky', () => {
  const [small, large] = ['int32', 'int64'].map((format) => ({ ...integer, format }));
  expect(rules(large, small, 'output')).toEqual(['schema/annotation-changed']);
  expect(rules(small, large, 'output')).toEqual(['schema/format-changed']);
});

test('an output that drops the length of an email is still a break', () => {
  const email = { ...string, format: 'email' };
  expect(rules({ ...email, maxLength: 300 }, email, 'output')).toEqual(['output/widened']);
});

test('a format that goes with its type, or a tuple item that goes with `maxItems`, is not a second finding', () => {
  expect(rules({ ...string, format: 'date' }, { ...integer, format: 'int64' })).toEqual(['input/type-changed']);
  const tuple = (...items) => ({ type: 'array', items, additionalItems: false, maxItems: items.length });
  expect(rules(tuple(string, number), tuple(string))).toEqual(['input/narrowed']);
});
