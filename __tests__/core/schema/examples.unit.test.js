import { SCHEMA_RULES } from '../../../src/core/rules/schemas/rules.ts';
import { changes, DRAFT_07, object, separates, withA } from './support.js';

const string = { type: 'string' };
const integer = { type: 'integer' };
const closed = { additionalProperties: false };
const needsA = { required: ['a'] };
const list = (items, rest) => ({ type: 'array', items, ...rest });
const nullable = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const tagged = (kind, properties, required = []) =>
  object({ kind: { const: kind }, ...properties }, { required: ['kind', ...required] });
const tree = (label) =>
  withA({ $ref: '#/$defs/Node' }, { $defs: { Node: object({ label, children: list({ $ref: '#/$defs/Node' }) }) } });
const pets = (properties, required) => ({
  oneOf: ['cat', 'dog'].map((kind) => tagged(kind, structuredClone(properties), required)),
});
const mapped = (...kinds) =>
  withA({
    oneOf: kinds.map((kind) => tagged(kind, {})),
    discriminator: {
      propertyName: 'kind',
      mapping: Object.fromEntries(kinds.map((kind) => [kind, `#/$defs/${kind}`])),
    },
  });
const whenA = (then) => ({ if: needsA, then });
const conditions = (most) =>
  object(
    { a: string, b: string },
    { allOf: [{ if: { required: ['b'] }, then: needsA }, whenA({ maxProperties: most })] },
  );
const moment = (zone) => withA({ ...string, format: 'date-time', pattern: `^[\\d-]+T[\\d:.]+${zone}$` });
const GO_CLOSED = { additionalProperties: { not: {} } };
const ZOD_EMAIL =
  "^(?!\\.)(?!.*\\.\\.)([A-Za-z0-9_'+\\-\\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9][A-Za-z0-9\\-]*\\.)+[A-Za-z]{2,}$";

/** Each row: before, after, the one finding's rule and message, and its witness where it has one. */
// prettier-ignore
const INPUTS = [
  [withA(string), withA(string, needsA), 'input/required-added', '`a` is now required.', {}],
  [withA({ default: 5 }), withA({ default: 5 }, needsA), 'input/required-added', '`a` is now required. It has a default, so the schema generator probably did this.', {}],
  [withA(list(object({ b: string }))), withA(list(object({ b: string, c: string }, { required: ['c'] }))), 'input/required-added', '`a[].c` is new and required.', { a: [{ b: 'x' }] }],
  [withA({ oneOf: [tagged('cat', {}), tagged('dog', { age: integer })] }), withA({ oneOf: [tagged('dog', { age: integer }, ['age']), tagged('cat', {})] }), 'input/required-added', '`a[kind=dog].age` is now required.', { a: { kind: 'dog' } }],
  [object({ a: string, b: integer }, closed), withA(string, closed), 'input/removed', '`b` was removed, and calls that send it are refused.', { b: 1 }],
  [object({ q: string }, { required: ['q'] }), object({ query: string }, { required: ['query'] }), 'input/renamed', '`q` seems to have been renamed to `query`.', { q: 'release notes' }],
  [object({ a: string, b: string }, needsA), object({}), 'input/emptied', 'All parameters are gone. It took 2 parameters: `a` and `b`.'],
  [withA(string), withA(integer), 'input/type-changed', '`a` now takes an integer (was a string).', { a: 'x' }],
  [withA({ type: 'number' }), withA(integer), 'input/tightened', '`a` now takes an integer (was a number).', { a: 0.5 }],
  [withA({ ...string, nullable: true }), withA(string), 'input/type-changed', '`a` no longer takes null.', { a: null }],
  [withA(object({}, { additionalProperties: string })), withA(object({}, { additionalProperties: integer })), 'input/type-changed', '`a.*` now takes an integer (was a string).', { a: { key: 'x' } }],
  [{ $schema: DRAFT_07, ...withA(list([string, string])) }, withA({ type: 'array', prefixItems: [string, integer] }), 'input/type-changed', '`a[1]` now takes an integer (was a string).', { a: ['x', 'x'] }],
  [tree(string), tree(integer), 'input/type-changed', '`a.label` now takes an integer (was a string).', { a: { label: 'urgent' } }],
  [withA({ enum: ['new', 'old'] }), withA({ anyOf: [{ const: 'new' }, { const: 'top' }] }), 'input/value-removed', '`a` no longer accepts `"old"`. It now accepts `"top"`.', { a: 'old' }],
  [withA({ anyOf: [tagged('cat', {}), tagged('dog', {})] }), withA(tagged('cat', {})), 'input/value-removed', '`a` no longer accepts the option `kind=dog`.', { a: { kind: 'dog' } }],
  [withA({}), withA({ const: 'on' }), 'input/narrowed', '`a` is now limited to `"on"`.', { a: 'x' }],
  [withA({ ...integer, maximum: 100 }), withA({ ...integer, maximum: 50 }), 'input/narrowed', '`a` now has `maximum: 50` (was `maximum: 100`).', { a: 100 }],
  [withA({ ...integer, examples: [80] }), withA({ ...integer, examples: [80], maximum: 50 }), 'input/narrowed', '`a` now has `maximum: 50`.', { a: 80 }],
  [withA({ ...integer, multipleOf: 2 }), withA({ ...integer, multipleOf: 4 }), 'input/narrowed', '`a` now has `multipleOf: 4` (was `multipleOf: 2`).', { a: 2 }],
  [withA({ ...string, pattern: '^\\d{5}(-\\d{4})?$' }), withA({ ...string, pattern: '^\\d{5}$' }), 'input/narrowed', '`a` now has `pattern: ^\\d{5}$` (was `pattern: ^\\d{5}(-\\d{4})?$`).', { a: '11111-1111' }],
  [withA({ ...string, format: 'uri' }), withA({ ...string, format: 'uri', pattern: '^https:' }), 'input/narrowed', '`a` now has `pattern: ^https:`.', { a: 'http://localhost:8080/a?b=c' }],
  [withA(pets({ age: integer })), withA(pets({ age: integer }, ['age'])), 'input/required-added', '`a.age` is now required.', { a: { kind: 'cat' } }],
  [pets({ age: integer }), pets({ age: string }), 'input/type-changed', '`age` now takes a string (was an integer).', { kind: 'cat', age: 1 }],
  [mapped('cat', 'dog'), mapped('cat', 'dog', 'fox'), 'input/widened', '`a` now also accepts the option `kind=fox`.'],
  [object({ a: string, b: string }), object({ a: string, b: string }, { anyOf: [needsA, { required: ['b'] }] }), 'input/narrowed', 'The input now has `anyOf: [{"required":["a"]},{"required":["b"]}]`.', {}],
  [conditions(2), conditions(1), 'input/narrowed', 'The input now has `if: {"required":["a"]}` and `then: {"maxProperties":1}` (was `then: {"maxProperties":2}`).', { a: 'x', b: 'x' }],
  [withA(string, whenA({ properties: { b: string } })), withA(string, whenA({ properties: {} })), 'input/ignored', '`b` was removed. Calls that still send it are accepted, and it is ignored.'],
  [withA(string, whenA({ properties: { b: { default: 1 } } })), withA(string, whenA({ properties: { b: { default: 2 } } })), 'input/default-changed', '`b` now defaults to `2` (was `1`).'],
  [withA(string), withA({ ...nullable(string), default: null }), 'input/widened', '`a` now also takes null.'],
  [moment('(Z|[+-][\\d:]+)'), moment('Z'), 'input/narrowed', expect.stringContaining('`a` now has `pattern'), { a: '2026-01-02T03:04:05+01:00' }],
  [withA({ ...string, format: 'date' }), withA({ ...string, format: 'date', pattern: '^(19|20)' }), 'input/narrowed', '`a` now has `pattern: ^(19|20)`.', { a: '1896-02-29' }],
  [withA({ ...string, format: 'uri' }), withA({ ...string, format: 'uri', pattern: '^(https?|file):' }), 'input/narrowed', '`a` now has `pattern: ^(https?|file):`.', { a: 's3://bucket/a.txt' }],
  [withA({ ...string, format: 'uri' }), withA({ ...string, format: 'uri', pattern: '^.{1,40}$' }), 'input/narrowed', '`a` now has `pattern: ^.{1,40}$`.', { a: expect.stringMatching(/^https:/) }],
  [withA({ prefixItems: [string] }), withA({ prefixItems: [string], unevaluatedItems: false }), 'input/narrowed', '`a` now has `unevaluatedItems: false`.', { a: ['x', 'x'] }],
  [withA(list(integer)), withA(list(integer, { uniqueItems: true })), 'input/narrowed', '`a` now has `uniqueItems: true`.', { a: [1, 1] }],
  [withA(list(integer, { minItems: 1 })), withA(list(integer, { minItems: 1, contains: { const: 1 } })), 'input/narrowed', '`a` now has `contains: {"const":1}`.', { a: [2] }],
  [object({ a: string, b: string }), object({ a: string, b: string }, { dependentRequired: { a: ['b'] } }), 'input/narrowed', 'The input now has `dependentRequired: {"a":["b"]}`.', { a: 'x' }],
  [withA({ type: 'object' }), withA({ type: 'object', ...closed }), 'input/narrowed', '`a` now accepts only `{}`.', { a: { key: 'x' } }],
  [withA({ anyOf: [integer, { type: 'number' }] }), withA({ oneOf: [integer, { type: 'number' }] }), 'input/narrowed', '`a` refuses some values that it accepted.', { a: 1 }],
  [withA(string), withA(string, { unevaluatedProperties: false }), 'input/closed', 'The input now refuses properties that it does not declare.'],
  [withA(object({ b: string })), withA(object({ b: string }, closed), closed), 'input/closed', 'The input now refuses properties that it does not declare.'],
  [object({ a: string, b: integer }), withA(string), 'input/ignored', '`b` was removed. Calls that still send it are accepted, and it is ignored.'],
  [withA({ anyOf: [object({ b: string }), object({ c: string })] }), withA({ anyOf: [object({ b: string })] }), 'input/ignored', '`a` no longer declares `c`. Calls that still send it are accepted, and it is ignored.'],
  [object({ per_page: integer }), object({ perPage: integer }), 'input/ignored', '`per_page` seems to have been renamed to `perPage`. The old name is now silently ignored.'],
  [withA({ ...integer, default: 10 }), withA({ allOf: [{ $ref: '#/$defs/N' }] }, { $defs: { N: { ...integer, default: 5 } } }), 'input/default-changed', '`a` now defaults to `5` (was `10`).'],
  [withA(string), object({ a: string, b: integer }), 'input/added', '`b` was added.'],
  [withA({ ...string, default: 'x' }), withA(nullable({ ...string, default: 'x' })), 'input/widened', '`a` now also takes null.'],
  [withA({ ...string, pattern: '^[a-z]+$' }), withA({ ...string, pattern: '^\\w+$' }), 'input/widened', '`a` now has `pattern: ^\\w+$` (was `pattern: ^[a-z]+$`).'],
  [withA(string), withA({ ...string, format: 'email' }), 'schema/format-changed', '`a` now has `format` `"email"`.'],
  [withA(string), withA({ ...string, 'x-mcp-header': 'Region' }), 'schema/extension-changed', '`a` now has `x-mcp-header` `"Region"`.'],
  [withA({ description: 'Old.' }), withA({ description: 'New.' }), 'schema/description-changed', '`a` has a new description.'],
  [withA({ description: 'Old.' }), withA({}), 'schema/description-lost', '`a` lost its description.'],
  [object({ a: { description: 'A.' }, b: { description: 'B.' } }), object({ a: {}, b: {} }), 'schema/description-lost', 'Every parameter lost its description.'],
  [withA(string), withA({ ...string, deprecated: true }), 'schema/annotation-changed', '`a` is now deprecated.'],
  [withA(string), withA({ ...string, title: 'A' }, { title: 'Arguments' }), 'schema/annotation-changed', 'Titles in the input schema changed.'],
  [undefined, object({}), 'schema/annotation-changed', 'An input schema with no parameters was added.'],
  [withA({ ...string, pattern: '^(\\w+) \\1$' }), withA({ ...string, pattern: '^(\\w+) \\1$', maxLength: 5 }), 'schema/undecided', '`a` changed and could not be judged: `pattern` `"^(\\\\w+) \\\\1$"` is beyond what can be decided.'],
];

// prettier-ignore
const OUTPUTS = [
  [withA(string, needsA), undefined, 'output/schema-removed', 'The output schema was removed.', {}],
  [withA(string, needsA), object({}), 'output/field-removed', '`a` in the result was removed.', {}],
  [withA(string, needsA), withA(string), 'output/field-removed', '`a` in the result may now be missing.', {}],
  [withA(string), withA(nullable(string)), 'output/widened', '`a` in the result is now a string or null (was a string).', { a: null }],
  [withA({ enum: ['on'] }), withA({ enum: ['off', 'on'] }), 'output/value-added', '`a` in the result may now be `"off"`.'],
  [withA(tagged('cat', {})), withA({ oneOf: [tagged('cat', {}), tagged('dog', {})] }), 'output/value-added', '`a` in the result may now be the option `kind=dog`.'],
  [withA(string), object({}), 'output/optional-removed', '`a` in the result was removed.'],
  [withA(string), undefined, 'output/optional-removed', 'The output schema was removed.'],
  [withA(string, closed), object({ a: string, b: string }, { ...closed, required: ['b'] }), 'output/added', '`b` in the result is new.'],
  [withA(string, GO_CLOSED), object({ a: string, b: string }, GO_CLOSED), 'output/added', '`b` in the result is new.'],
  [undefined, withA(string), 'output/added', 'An output schema was added.'],
  [withA(string), withA(string, needsA), 'output/narrowed', '`a` in the result is now always there.'],
];

// prettier-ignore
const EQUIVALENT_SCHEMAS = {
  'Zod 3 and Zod 4': [
    { $schema: DRAFT_07, ...object({ n: integer, to: { ...string, format: 'email' }, map: { type: 'object', additionalProperties: {} } }, closed) },
    object({ n: { ...integer, minimum: -(2 ** 53 - 1), maximum: 2 ** 53 - 1 }, to: { ...string, format: 'email', pattern: ZOD_EMAIL }, map: { type: 'object', propertyNames: string, additionalProperties: {} } }),
  ],
  'inline and in $defs': [withA({ enum: ['x', 'y'], default: 'x' }), withA({ $ref: '#/$defs/E', default: 'x' }, { $defs: { E: { enum: ['x', 'y'] } } })],
  'a pointer and an anchor': [withA({ $ref: '#/definitions/a~1b' }, { definitions: { 'a/b': string } }), withA({ $ref: '#name' }, { $defs: { S: { $anchor: 'name', ...string } } })],
  'a reference by $id': [withA(string), withA({ $ref: 'name.json' }, { $id: 'https://example.com/tool.json', $defs: { S: { $id: 'name.json', ...string } } })],
  'a type list and anyOf': [withA({ type: ['null', 'string'], description: 'A.' }), withA({ ...nullable(string), description: 'A.' })],
  'options, and one object with an enum': [withA({ oneOf: [tagged('cat', {}), tagged('dog', {})] }), withA(object({ kind: { enum: ['cat', 'dog'] } }, { required: ['kind'] }))],
  'a recursion, unrolled once': [tree(string), { ...tree(string), properties: { a: tree(string).$defs.Node } }],
  "false, and the Go SDK's spelling of it": [withA(string, GO_CLOSED), withA(string, closed)],
  'a format, and a pattern that leaves out its variants': [withA({ ...string, format: 'date-time' }), moment('Z')],
  'the same integers': [withA({ ...integer, exclusiveMinimum: 0 }), withA({ ...integer, minimum: 1 })],
  'the same strings': [withA({ ...string, pattern: '^[0-9][0-9]*$' }), withA({ ...string, pattern: '^\\d+$' })],
  'a length in characters': [withA({ const: '😀' }), withA({ const: '😀', maxLength: 1, pattern: '^.$' })],
  'a limit that was implied': [withA(list({ type: 'boolean' }, { uniqueItems: true })), withA(list({ type: 'boolean' }, { uniqueItems: true, maxItems: 2 }))],
};

describe.each([
  ['input', INPUTS],
  ['output', OUTPUTS],
])('%s', (side, rows) => {
  test.each(rows.map(([before, after, rule, message, witness]) => ({ before, after, rule, message, witness })))(
    '$rule: $message',
    ({ before, after, ...expected }) => {
      const found = changes(before, after, side);
      expect(found.map(({ rule, message, witness }) => ({ rule, message, witness }))).toEqual([expected]);
      const [wide, narrow] = side === 'input' ? [before, after] : [after ?? {}, before];
      if (expected.witness) expect(separates(wide, narrow, found[0].witness)).toBe(true);
    },
  );
});

test.each(Object.entries(EQUIVALENT_SCHEMAS))('equivalent schemas: %s', (_, [one, other]) => {
  expect(changes(one, other).map(({ rule }) => rule)).toEqual(['schema/respelled']);
  expect(changes(other, one, 'output').map(({ rule }) => rule)).toEqual(['schema/respelled']);
});

test('every rule has an example', () => {
  const shown = new Set([...INPUTS, ...OUTPUTS].map(([, , rule]) => rule)).add('schema/respelled');
  expect([...shown].sort()).toEqual(Object.keys(SCHEMA_RULES).sort());
});

test('a widened option of oneOf that now overlaps another is a break', () => {
  const split = (maximum) =>
    withA({
      oneOf: [
        { ...integer, maximum },
        { ...integer, minimum: 10 },
      ],
    });
  const breaks = changes(split(9), split(10)).filter(({ impact }) => impact === 'breaking');
  expect(breaks).toMatchObject([{ path: 'a', witness: { a: 10 } }]);
});

test('an edit to a definition that is used twice is one finding, which names the definition', () => {
  const address = { $ref: '#/$defs/Address' };
  const order = (required) =>
    object(
      { bill_to: nullable(address), ship_to: address },
      { $defs: { Address: object({ zip: string }, { required }) } },
    );
  expect(changes(order([]), order(['zip']))).toMatchObject([{ path: 'bill_to.zip', definition: 'Address.zip' }]);
});

test('a property that is newly required has an object as its witness', () => {
  const found = changes(withA({}), withA(object({ b: string }, { required: ['b'] })));
  expect(found.find(({ path }) => path === 'a.b').witness).toEqual({ a: {} });
});

test('a parameter that moved into a new object gets a migration to its new path', () => {
  const found = changes(object({ query: string }), object({ params: object({ query: string }) }));
  expect(found[0]).toMatchObject({ rule: 'input/ignored', migration: 'Send `params.query` instead of `query`.' });
});

test('an undecided edit does not hide a break next to it', () => {
  const tool = (pattern, union) =>
    object(
      { a: { ...string, pattern }, b: integer },
      { [union]: [object({ b: { maximum: 5 } }, { required: ['b'] }), object({ b: { minimum: 5 } })] },
    );
  expect(changes(tool('^x|(.)\\1', 'anyOf'), tool('^x|(..)\\1', 'oneOf'))).toEqual(
    expect.arrayContaining([expect.objectContaining({ unsure: true }), expect.objectContaining({ witness: { b: 5 } })]),
  );
});

test('two edits are two findings, each with a witness of its own', () => {
  const found = changes(object({ a: string, b: string }), object({ a: { ...string, minLength: 1 }, b: integer }));
  expect(found.map(({ witness }) => witness)).toEqual([{ a: '' }, { b: 'x' }]);
});

test('a break gets a partial witness when no value can be confirmed for a sibling', () => {
  const tool = (a) => object({ a, twice: { ...string, pattern: '^(\\w+) \\1$' } }, { required: ['twice'] });
  const [found] = changes(tool(integer), tool({ ...integer, maximum: 0 }));
  expect(found).toMatchObject({ rule: 'input/narrowed', path: 'a', partialWitness: 1 });
  expect(found).not.toHaveProperty('witness');
});

test.each([
  [{ deprecated: true }, true],
  [{ description: 'DEPRECATED: use `a`.' }, true],
  [{ description: 'Page size. This parameter is deprecated.' }, true],
  [{ description: 'Deprecated packages are skipped unless this is set.' }, undefined],
  [{ description: 'Whether to list deprecated packages.' }, undefined],
])('a removed parameter with %j is deprecated: %s', (b, deprecated) => {
  expect(changes(object({ a: string, b }, closed), withA(string, closed))[0].deprecated).toBe(deprecated);
});

test('every breaking or risky rule tells callers how to migrate', () => {
  const lacking = Object.entries(SCHEMA_RULES).filter(
    ([, { impact, migration }]) => ['breaking', 'risky'].includes(impact) && !migration,
  );
  expect(lacking).toEqual([]);
});

test.each([
  ['input', 'Send `target` instead of `ref`.'],
  ['output', 'Read `target` instead of `ref`.'],
])('the migration for a renamed %s names both names', (side, migration) => {
  const tool = (name) => withA(list(object({ [name]: string }, { required: [name] })));
  expect(changes(tool('ref'), tool('target'), side)).toMatchObject([{ path: 'a[].ref', migration }]);
});

test('a reworded description includes both texts', () => {
  const [{ wording }] = changes(withA({ description: 'Old.' }), withA(nullable({ description: 'New.' })));
  expect(wording).toEqual({ before: 'Old.', after: 'New.' });
});

test('the values that go into an id ignore other edits, and differ for a later change', () => {
  const getIdValues = (a, b) =>
    changes(object({ a: { maximum: 9 }, b: string }), object({ a, b })).find(({ rule }) => rule === 'input/narrowed')
      .values;
  expect(getIdValues({ maximum: 5, description: 'A.' }, nullable(string))).toEqual(getIdValues({ maximum: 5 }, string));
  expect(getIdValues({ maximum: 4 }, string)).not.toEqual(getIdValues({ maximum: 5 }, string));
});

test('a parameter that loses its default and becomes required is one finding', () => {
  const rules = (after) => changes(withA({ ...integer, default: 10 }), after).map(({ rule }) => rule);
  expect(rules(withA(integer, { required: ['a'] }))).toEqual(['input/required-added']);
  expect(rules(withA(integer))).toEqual(['input/default-changed']);
});
