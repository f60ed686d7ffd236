import { changes, object, withA } from './support.js';

const string = { type: 'string' };
const undecided = (reason) => [{ rule: 'schema/undecided', unsure: true, message: expect.stringContaining(reason) }];

/** Builds a chain of `levels` definitions that ends in `last`. `link` makes each one refer to the next. */
function chain(levels, link, last) {
  const steps = Array.from({ length: levels }, (_, i) => [`d${i}`, link(() => ({ $ref: `#/$defs/d${i + 1}` }))]);
  return withA({ $ref: '#/$defs/d0' }, { $defs: { ...Object.fromEntries(steps), [`d${levels}`]: last } });
}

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
  test('never report a break as safe', () => {
    const found = changes(chain(40, link, string), chain(40, link, { type: 'integer' }));
    expect(found.some(({ impact, unsure }) => impact === 'breaking' || unsure)).toBe(true);
    expect(found.length).toBeLessThan(3);
  });

  test('never report a safe edit as a break', () => {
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

test('a schema with thousands of nested positions is compared completely', () => {
  const table = () => ({ type: 'array', items: { type: 'array', items: { $ref: '#/$defs/Text' } } });
  const many = Object.fromEntries(Array.from({ length: 1500 }, (_, i) => [`p${i}`, table()]));
  const tool = (rest) => withA(object(many), { $defs: { Text: string }, ...rest });
  expect(changes(tool({}), tool({ required: ['a'] }))).toMatchObject([{ rule: 'input/required-added' }]);
  expect(changes(tool({ required: ['a'] }), tool({}))).toMatchObject([{ rule: 'input/widened' }]);
}, 120_000);

test('a large union with a discriminator property is decided', () => {
  const option = (_, i) => object({ kind: { const: i }, text: string }, { required: ['kind'] });
  const union = (length) => withA({ oneOf: Array.from({ length }, option) });
  expect(changes(union(100), union(101))).toMatchObject([{ message: '`a` now also accepts the option `kind=100`.' }]);
});

describe('in a wide schema', () => {
  const many = (length, prefix = 'p') =>
    Object.fromEntries(Array.from({ length }, (_, i) => [prefix + i, { ...string }]));
  const closed = { additionalProperties: false };

  test('one plain break is proved', () => {
    const found = changes(object(many(30_000)), object({ ...many(30_000), p5: { type: 'number' } }));
    expect(found).toMatchObject([{ rule: 'input/type-changed', witness: { p5: 'x' } }]);
  }, 120_000);

  test('the breaks that are proved before the budget runs out are kept', () => {
    const found = changes(object(many(8000), closed), object(many(8000, 'q'), closed));
    expect(found[0]).toMatchObject({ rule: 'input/removed', witness: { p0: 'x' } });
    expect(found.at(-1)).toMatchObject(undecided('too complex')[0]);
  }, 120_000);

  test('a property that a reference leads into is kept for the validator', () => {
    const tool = (type) => object({ ...many(1001), a: { $ref: '#/properties/p0', type } });
    expect(changes(tool('string'), tool('number'))).toMatchObject([{ witness: { a: 'x' } }]);
  });
});
