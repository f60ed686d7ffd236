import fc from 'fast-check';
import { StepBudget } from '../../../src/core/schema/step-budget.ts';
import { compareSchemas } from '../../../src/core/schema/compare-schemas.ts';
import { PatternMatcher } from '../../../src/core/schema/pattern-matcher.ts';
import { pair, rewritten, runs, schema, value } from './arbitraries.js';
import { changes, compile, separates } from './support.js';

const values = fc.array(value, { minLength: 40, maxLength: 40 });

const EQUIVALENT_REWRITES = [
  (node) => ({ allOf: [node] }),
  (node) => ({ anyOf: [node, false] }),
  (node, root) => ((root.$defs.Moved = node), { $ref: '#/$defs/Moved' }),
  ({ type, ...rest }) => (type ? { allOf: [rest, { anyOf: [type].flat().map((one) => ({ type: one })) }] } : rest),
  ({ enum: all, ...rest }) => (all ? { allOf: [rest, { anyOf: all.map((one) => ({ const: one })) }] } : rest),
  (node) => ({
    ...node,
    ...Object.fromEntries(['anyOf', 'oneOf', 'allOf'].filter((k) => node[k]).map((k) => [k, node[k].toReversed()])),
  }),
];

test.each(['input', 'output'])('an %s schema never differs from itself', (side) => {
  fc.assert(
    fc.property(schema, (one) => void expect(compareSchemas(side, one, JSON.parse(JSON.stringify(one)))).toEqual([])),
    runs(40),
  );
});

test.each(['input', 'output'])('an %s schema never differs from an equivalent rewrite', (side) => {
  fc.assert(
    fc.property(schema, fc.nat(), fc.constantFrom(...EQUIVALENT_REWRITES), (one, at, rewrite) => {
      expect(changes(one, rewritten(one, at, rewrite), side).map(({ rule }) => rule)).toEqual(['schema/respelled']);
    }),
    runs(100),
  );
});

test('safe input changes have no counterexample, every witness is valid, and under 1% are undecided', () => {
  const counts = { safe: 0, proved: 0, undecided: 0 };
  fc.assert(
    fc.property(pair, values, ([before, after], samples) => {
      const found = changes(before, after);
      const breaks = found.filter(({ impact, rule }) => impact === 'breaking' || rule === 'input/tightened');
      for (const { witness } of breaks) expect(separates(before, after, witness)).toBe(true);
      const verdict = breaks.length ? 'proved' : found.some(({ unsure }) => unsure) ? 'undecided' : 'safe';
      counts[verdict]++;
      if (verdict !== 'safe') return;
      const [old, now] = [before, after].map(compile);
      expect(samples.filter((a) => old({ a }) && !now({ a }))).toEqual([]);
    }),
    runs(250),
  );
  expect(Math.min(counts.safe, counts.proved)).toBeGreaterThan(40);
  expect(counts.undecided).toBeLessThan((counts.safe + counts.proved) / 100);
});

test('every witness for an output is valid', () => {
  let proved = 0;
  fc.assert(
    fc.property(pair, ([before, after]) => {
      for (const { witness } of changes(before, after, 'output').filter(({ impact }) => impact === 'breaking')) {
        expect(separates(after, before, witness)).toBe(true);
        proved++;
      }
    }),
    runs(100),
  );
  expect(proved).toBeGreaterThan(10);
});

test('any JSON value for a keyword gives a diagnostic and never throws', () => {
  const keyword = fc.constantFrom(
    ...'$ref $id $defs type enum const properties required items prefixItems anyOf oneOf allOf not if pattern'.split(
      ' ',
    ),
    ...'patternProperties additionalProperties dependencies minLength multipleOf default examples format description'.split(
      ' ',
    ),
  );
  const corrupted = fc
    .tuple(schema, fc.nat(), keyword, fc.oneof(value, fc.jsonValue({ maxDepth: 2 })))
    .map(([one, at, key, junk]) => [one, rewritten(one, at, (node) => ({ ...node, [key]: junk }))]);
  fc.assert(
    fc.property(corrupted, fc.boolean(), fc.constantFrom('input', 'output'), (both, isReversed, side) => {
      const messages = changes(...(isReversed ? both.toReversed() : both), side).map(({ message }) => message);
      expect(messages.join()).not.toMatch(/^$|the comparison failed/);
    }),
    runs(100),
  );
});

describe('patterns', () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', 'b', '.', '[^a]', '\\w', '\\s', '^', '$', '\\b', '(?<!a)', 'é', ''),
      fc.tuple(tie('pattern'), fc.constantFrom('', '', '|'), tie('pattern')).map((parts) => parts.join('')),
      fc
        .tuple(tie('pattern'), fc.constantFrom('*', '+', '?', '{2}', '{1,2}', '{2,}?'))
        .map(([p, times]) => `(${p})${times}`),
      fc.tuple(fc.constantFrom('?=', '?!'), tie('pattern')).map(([look, p]) => `(${look}${p})`),
    ),
  }));
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', 'é'), maxLength: 5 }), {
    minLength: 20,
    maxLength: 20,
  });
  const matches = (source, text) => new RegExp(source, 'u').test(text);

  test('match what the native engine matches', () => {
    fc.assert(
      fc.property(pattern, texts, (source, samples) => {
        const patterns = new PatternMatcher(new StepBudget());
        fc.pre(patterns.test(source, '') !== undefined);
        expect(samples.map((text) => patterns.test(source, text))).toEqual(
          samples.map((text) => matches(source, text)),
        );
      }),
      runs(300),
    );
  });

  test('generate a string that matches one pattern and not another, whenever one exists', () => {
    fc.assert(
      fc.property(pattern, pattern, texts, (wide, narrow, samples) => {
        const goal = { matching: [wide], avoiding: [narrow], excluded: ['a'], minLength: 1, maxLength: 5 };
        const found = new PatternMatcher(new StepBudget()).find(goal);
        const fits = (text) => text !== '' && text !== 'a' && matches(wide, text) && !matches(narrow, text);
        expect(found === undefined ? !samples.some(fits) : fits(found)).toBe(true);
      }),
      runs(300),
    );
  });
});
