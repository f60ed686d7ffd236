// The validator gives Ajv a schema in parts. These tests compare it with plain Ajv on the whole schema.
import fc from 'fast-check';
import { createValidator } from '../../../src/core/schema/ajv-validator.ts';
import { runs, schema, value } from './arbitraries.js';
import { changes, compile, DRAFT_07, object, withA } from './support.js';

test('agrees with Ajv on any schema, before and after it stops splitting', () => {
  fc.assert(
    fc.property(schema, fc.array(value, { minLength: 14, maxLength: 14 }), (one, values) => {
      const calls = values.map((a) => ({ a }));
      expect(calls.map(createValidator(one))).toEqual(calls.map((call) => compile(one)(call)));
    }),
    runs(40),
  );
});

test('agrees with Ajv on nested objects, whatever their properties are called', () => {
  const name = fc.constantFrom('0', '1', 'title', 'default', 'properties');
  const byName = (member) => fc.dictionary(name, member, { maxKeys: 3, noNullPrototype: true });
  const scalarSchema = fc.constantFrom(true, false, { type: 'string' }, { minimum: 1 }, { const: { title: 'x' } });
  const objectSchema = (member) =>
    fc.record(
      {
        type: fc.constantFrom('object', 'string', ['null', 'object']),
        properties: byName(member),
        required: fc.uniqueArray(name, { maxLength: 2 }),
        additionalProperties: member,
      },
      { requiredKeys: [], noNullPrototype: true },
    );
  const scalar = fc.constantFrom('x', 0, 1, null);
  fc.assert(
    fc.property(
      objectSchema(fc.oneof(scalarSchema, objectSchema(scalarSchema))),
      fc.array(byName(fc.oneof(scalar, byName(scalar))), { minLength: 10, maxLength: 10 }),
      (one, calls) => {
        const plain = compile(one);
        expect(calls.map(createValidator(one))).toEqual(calls.map((call) => plain(call)));
      },
    ),
    runs(200),
  );
});

test('a part has the dialect and the definitions of its own root', () => {
  const tuple = withA({ prefixItems: [{ type: 'string' }] });
  expect([tuple, { ...tuple, $schema: DRAFT_07 }].map((one) => createValidator(one)({ a: [1] }))).toEqual([
    false,
    true,
  ]);

  const accepts = (type) => createValidator(withA({ $ref: '#/$defs/A' }, { $defs: { A: { type } } }))({ a: 1 });
  expect(['number', 'string'].map(accepts)).toEqual([true, false]);
});

test.each([{ type: 'text' }, { $ref: '#/$defs/Missing' }, { required: 'b' }])(
  'confirms nothing if Ajv cannot compile the unused property %j',
  (unused) => {
    expect(createValidator(object({ a: { type: 'string' }, unused }))({ a: 'x' })).toBeUndefined();
  },
);

test('a comparison is not reused for schemas that only have the same JSON text', () => {
  const compareWith = (only) => changes(withA({ type: 'number' }), withA({ type: 'number', enum: [only] }));
  expect(compareWith(Infinity)).not.toEqual(compareWith(null));
});
