// Generates small schemas and values from the same few names and numbers, so that values often match schemas.
import fc from 'fast-check';
import { DRAFT_07 } from './support.js';

/** Set `SEED=7 RUNS=20000` for a different or longer search. */
export const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? numRuns),
});

const key = fc.constantFrom('a', 'b');
const small = fc.nat(3);
const number = fc.constantFrom(-1, 0, 0.5, 1, 1.5, 2, 3, 4, 6);
const scalar = fc.oneof(
  number,
  fc.constantFrom('', 'a', 'b', 'ab', 'ba', 'aab', '1'),
  fc.constantFrom(true, false, null),
);

export const value = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 2, noNullPrototype: true }),
  ),
})).value;

const one = (keywords, values) =>
  fc.tuple(fc.constantFrom(...keywords.split(' ')), values).map(([k, v]) => ({ [k]: v }));
const record = (model) => fc.record(model, { noNullPrototype: true });
const merged = (parts) => fc.array(parts, { minLength: 1, maxLength: 3 }).map((all) => Object.assign({}, ...all));
const types = fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', 'array', 'object');
const patterns = fc.constantFrom('^a', 'b$', '^[ab]*$', '^(?!a)', '^.$', 'a+b');

const limit = fc.oneof(
  one('type', types),
  one('type', fc.uniqueArray(types, { minLength: 1, maxLength: 3 })),
  one('enum', fc.uniqueArray(value, { minLength: 1, maxLength: 3, selector: JSON.stringify })),
  one('const', value),
  one('minimum maximum exclusiveMinimum exclusiveMaximum', number),
  one('multipleOf', fc.constantFrom(0.5, 2, 3)),
  one('minLength maxLength minItems maxItems minProperties maxProperties', small),
  one('pattern', patterns),
  one('uniqueItems', fc.boolean()),
  one('required', fc.uniqueArray(key)),
  one('dependentRequired', fc.constant({ a: ['b'] })),
);

// `properties` and `patternProperties` declare both keys, so that a caller might send every generated value.
// References appear only under a property or an item, where they are valid recursion and not a cycle.
function arbitrarySchema(depth) {
  if (!depth) return merged(limit);
  const inner = arbitrarySchema(depth - 1);
  const member = fc.oneof({ weight: 5, arbitrary: inner }, fc.boolean(), fc.constant({ $ref: '#/$defs/Shared' }));
  return merged(
    fc.oneof(
      { weight: 4, arbitrary: limit },
      { weight: 2, arbitrary: one('anyOf oneOf allOf', fc.array(inner, { minLength: 1, maxLength: 3 })) },
      { weight: 2, arbitrary: one('properties', record({ a: member, b: member })) },
      { weight: 2, arbitrary: one('items additionalProperties', member) },
      one('not propertyNames', inner),
      one('prefixItems', fc.array(member, { minLength: 1, maxLength: 2 })),
      one('patternProperties', record({ '^a': member, '^[^a]': fc.constant(true) })),
      one('dependentSchemas', record({ a: inner })),
      record({ contains: inner, minContains: small, maxContains: small }),
      record({ if: inner, then: inner, else: inner }),
    ),
  );
}

function tool(a, Shared, isOld) {
  const text = JSON.stringify({ type: 'object', properties: { a }, $defs: { Shared } });
  const fitsDraft07 = !/prefixItems|dependent[RS]|minContains/.test(text);
  return { ...(isOld && fitsDraft07 && { $schema: DRAFT_07 }), ...JSON.parse(text) };
}

/** Ajv skips `contains` for an empty array once a tuple has been checked beside it. */
const avoidsAjvBug = (schema) =>
  !/"contains"/.test(JSON.stringify(schema)) || !/"prefixItems"/.test(JSON.stringify(schema));

export const schema = fc
  .tuple(arbitrarySchema(2), arbitrarySchema(1), fc.boolean())
  .map((parts) => tool(...parts))
  .filter(avoidsAjvBug);

/** Every subschema of the parameter and of the definition. */
function listSubschemas({ properties, $defs }) {
  const inside = (node) =>
    Object.entries(node).flatMap(([keyword, child]) => {
      if (/^(anyOf|oneOf|allOf|prefixItems|properties|patternProperties|dependentSchemas)$/.test(keyword))
        return Object.values(child);
      return /^(items|additionalProperties|not|propertyNames|contains|if|then|else)$/.test(keyword) ? [child] : [];
    });
  const walk = (node) => (typeof node === 'object' ? [node, ...inside(node).flatMap(walk)] : []);
  return [properties.a, $defs.Shared].flatMap(walk);
}

/** Returns a copy with `rewrite` applied to one subschema. */
export function rewritten(original, index, rewrite) {
  const copy = JSON.parse(JSON.stringify(original));
  const nodes = listSubschemas(copy);
  const node = nodes[index % nodes.length];
  const next = rewrite({ ...node }, copy);
  for (const keyword of Object.keys(node)) delete node[keyword];
  Object.assign(node, next);
  return copy;
}

const edit = fc.oneof(
  arbitrarySchema(1).map((more) => (node) => ({ ...node, ...more })),
  limit.map((more) => (node) => ({ ...node, ...more })),
  fc.nat().map((at) => (node) => Object.fromEntries(Object.entries(node).filter((_, i, all) => i !== at % all.length))),
  arbitrarySchema(1).map((option) => (node) => ({ anyOf: [node, option] })),
);

/** Usually a schema and an edited copy, and sometimes two unrelated schemas. */
export const pair = fc
  .oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(schema, fc.nat(), edit).map(([one, at, rewrite]) => [one, rewritten(one, at, rewrite)]),
    },
    fc.tuple(schema, schema),
  )
  .filter((both) => both.every(avoidsAjvBug));
