import { changes, object, separates, withA } from './support.js';

const string = { type: 'string' };
const integer = { type: 'integer' };
const map = (rest) => ({ type: 'object', ...rest });
const summarize = (...args) => changes(...args).map(({ rule, message }) => `${rule}: ${message}`);
const defined = (schema) => withA({ $ref: '#/$defs/M' }, { $defs: { M: schema } });

describe.each([
  ['at the root', (schema) => schema],
  ['in a property', withA],
  ['in a definition', defined],
  ['in a nullable array', (items) => withA({ anyOf: [{ type: 'array', items }, { type: 'null' }] })],
])('a map %s', (_, place) => {
  const id = { properties: { id: string } };

  test.each([
    [{ additionalProperties: integer }, {}],
    [
      { ...id, additionalProperties: integer },
      { ...id, additionalProperties: {} },
    ],
    [{ ...id, unevaluatedProperties: integer }, id],
    [{ ...id, patternProperties: { '^n': integer } }, id],
    [{ patternProperties: { '^n': integer } }, { patternProperties: { '^no': integer } }],
  ])('of an output breaks once when %j becomes %j', (...versions) => {
    const [before, after] = versions.map((rest) => place(map(rest)));
    const found = changes(before, after, 'output');
    expect(found).toMatchObject([{ rule: 'output/widened' }]);
    expect(separates(after, before, found[0].witness)).toBe(true);
  });

  test('of an output may be closed', () => {
    const [before, after] = [integer, false].map((additionalProperties) => place(map({ ...id, additionalProperties })));
    expect(changes(before, after, 'output').filter(({ impact }) => impact === 'breaking')).toEqual([]);
  });

  test('of an input may gain a key pattern, unless it took any key', () => {
    const rules = (rest) => {
      const versions = [{ '^s': string }, { '^s': string, '^n': integer }];
      return changes(...versions.map((patternProperties) => place(map({ patternProperties, ...rest })))).map(
        ({ rule }) => rule,
      );
    };
    expect(rules({})).toEqual(['input/added']);
    expect(rules({ additionalProperties: true })).toEqual(['input/narrowed']);
  });

  test.each([{ additionalProperties: false }, { additionalProperties: string }])(
    'of an input breaks once when its key pattern becomes %j',
    (rest) => {
      const found = changes(place(map({ patternProperties: { '^n': integer } })), place(map(rest)));
      expect(found).toMatchObject([{ impact: 'breaking' }]);
    },
  );
});

test('a property that became a map entry is not said to be ignored', () => {
  for (const after of [map({}), map({ additionalProperties: string }), map({ patternProperties: { '^b': string } })])
    expect(summarize(withA(object({ b: string })), withA(after))[0]).toMatch(
      /^input\/ignored: `a.b` is no longer declared/,
    );
  expect(summarize(withA(object({ b: string })), withA(object({})))[0]).toMatch(/it is ignored/);
});

test('a limit on undeclared keys is not a respelling', () => {
  const [loose, tight] = [4, 2].map((maxProperties) => withA(string, { maxProperties }));
  expect(changes(loose, tight)).toMatchObject([{ rule: 'input/closed' }]);
  expect(changes(tight, loose)).toMatchObject([{ rule: 'input/widened' }]);
  expect(changes(loose, tight, 'output')).toMatchObject([{ rule: 'output/narrowed' }]);
  expect(changes(tight, loose, 'output')).toMatchObject([{ rule: 'output/added' }]);
});

describe('a value that becomes a union', () => {
  const shape = (name) => object({ [name]: string }, { required: [name] });

  test('is one finding if it was a free-form object', () => {
    expect(summarize(withA(map({})), withA({ anyOf: [shape('b'), shape('c')] }))).toEqual([
      'input/narrowed: `a` refuses some objects that it accepted.',
    ]);
  });

  test('is one finding if it was anything', () => {
    const union = withA({ anyOf: [{ enum: ['all'] }, shape('b')] });
    expect(changes(withA({}), union)).toMatchObject([{ rule: 'input/type-changed' }]);
    expect(changes(union, withA({}), 'output')).toMatchObject([{ rule: 'output/widened' }]);
  });

  test('has all its options listed', () => {
    const [before, after] = [string, { enum: ['all'] }].map((first) => withA({ anyOf: [first, shape('b')] }));
    expect(summarize(before, after)).toEqual(['input/narrowed: `a` is now limited to `"all"`, or an object.']);
    expect(summarize(after, before)).toEqual(['input/widened: `a` is no longer limited to `"all"`, or an object.']);
  });
});

test('an output map may restate "any key" as a pattern', () => {
  const found = changes(
    map({ additionalProperties: integer }),
    map({ patternProperties: { '^(.*)$': integer } }),
    'output',
  );
  expect(found.filter(({ impact }) => ['breaking', 'risky'].includes(impact))).toEqual([]);
});

test('an output map of objects that loses its value type is one finding', () => {
  const before = map({ additionalProperties: object({ b: string }, { required: ['b'] }) });
  expect(changes(before, map({}), 'output')).toMatchObject([{ rule: 'output/widened', path: '*' }]);
});
