import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { isPlainEntry } from '../../../../src/core/rules/validity/plain.ts';
import { BROKEN_RULES } from '../../../../src/core/rules/validity/rules.ts';
import { sdkIssues } from '../../../../src/core/rules/validity/sdk.ts';
import { FORMS, isWellFormed } from '../../../../src/core/schema/flaws/syntax.ts';
import { FIXTURES } from './broken.fixtures.js';
import { many, MODERN, object, text, typed, withOutput, withParameter, withTool } from './menus.js';
import { lint, sound } from './support.js';

const faults = (menu) => lint(menu).filter(({ rule }) => rule in BROKEN_RULES);
const levels = (menu) => faults(menu).map(({ rule, severity }) => severity ?? BROKEN_RULES[rule].severity);
const holds = (arbitrary, check, numRuns = 1500) => fc.assert(fc.property(arbitrary, check), { seed: 5, numRuns });

test.each([
  ['a Python pattern in an input', withParameter(text({ pattern: '(?i)^(?P<a>x)++' })), 'warning'],
  ['a Go range in an input', withParameter(text({ pattern: '[\\x{100}-\\x{200}]' })), 'warning'],
  ['a Python pattern in an output', withOutput(text({ pattern: '(?P<a>x)' })), 'error'],
  ['a pattern that no engine reads', withParameter(text({ pattern: '[z-a' })), 'error'],
  ['a null default', withParameter(text({ default: null })), 'info'],
  ['another bad default', withParameter(text({ pattern: '^\\d{4}-\\d{2}$', default: 'now' })), 'error'],
  ['an undefined name in a branch', withParameter(object({}, { anyOf: [{ required: ['a'] }, {}] })), 'warning'],
  [
    'an undefined name in a closed object',
    withParameter(object({}, { required: ['a'], additionalProperties: false })),
    'error',
  ],
  ['a dead branch', withParameter({ anyOf: [text(), text({ minLength: 2, maxLength: 1 })] }), 'warning'],
  ['a dangling reference that nothing uses', withParameter(text(), { $defs: { A: { $ref: '#/B' } } }), 'warning'],
  ['no tools, with the other lists unknown', { tools: [] }, 'warning'],
  ['a boolean property', withParameter(true), 'error'],
  ['a boolean property in both eras', withParameter(true, {}, { protocols: ['2025-11-25', '2026-07-28'] }), 'warning'],
  ['a bad header', withParameter(text({ 'x-mcp-header': '' }), {}, MODERN), 'error'],
  [
    'a bad header that no client reads',
    withParameter(text({ 'x-mcp-header': '' }), {}, { protocols: ['2025-11-25'] }),
    'warning',
  ],
])('%s is one finding, at its level', (_, menu, level) => expect(levels(menu)).toEqual([level]));

test('a finding names the tool, the place and the fix', () => {
  const fields = typed('array', { items: object({ size: typed('integer', { minimum: '1' }) }) });
  const tools = [sound('ping'), sound('save', { inputSchema: object({ fields }) }), sound('load', { title: null })];
  expect(faults({ tools })).toMatchObject([
    { subject: { name: 'save' }, path: 'fields[].size.minimum', fix: 'Make it a number.' },
    {
      subject: { name: 'load' },
      path: 'title',
      message: expect.stringContaining('1.x SDK reject the whole of `tools/list`'),
    },
  ]);
});

test('the same fault in a parameter and in a result is two', () => {
  const schema = object({ note: { $ref: '#/gone' } });
  expect(faults(withTool({ inputSchema: schema, outputSchema: schema })).map(({ path }) => path)).toEqual([
    'note',
    'result.note',
  ]);
});

describe('work is bounded', () => {
  const chain = (length, link) =>
    Object.fromEntries(Array.from({ length }, (_, i) => [`d${i}`, link({ $ref: `#/$defs/d${i + 1}` })]));

  test('a long chain of references is said to be unchecked', () => {
    const $defs = { ...chain(10_000, (next) => next), d10000: text() };
    expect(faults(withParameter({ $ref: '#/$defs/d0' }, { $defs })).map(({ rule }) => rule)).toEqual([
      'schema/unchecked',
    ]);
  });

  test('references that double at each step, and a pattern that backtracks, bring no error', () => {
    const $defs = { ...chain(60, (next) => ({ allOf: [next, { ...next }] })), d60: text({ pattern: '^(a+)+$' }) };
    expect(levels(withParameter({ $ref: '#/$defs/d0', default: 'a'.repeat(80) }, { $defs }))).not.toContain('error');
    expect(levels(withParameter(text({ pattern: '^(a+)+$', default: `${'a'.repeat(80)}!` })))).toEqual(['error']);
  });

  test('one bad tool is found among 10,000', () => {
    const tools = [...many(10_000).tools, sound('bad', { inputSchema: null })];
    expect(faults({ tools }).map(({ subject }) => subject.name)).toEqual(['bad']);
  });
});

describe('the shortcuts agree with the libraries', () => {
  const scalar = fc.constantFrom(
    null,
    true,
    false,
    0,
    1,
    -1,
    0.5,
    '',
    'a',
    '#',
    '#/a',
    'object',
    'string',
    'user',
    'dark',
    'optional',
  );
  const keyed = (keys) =>
    fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        scalar,
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 3, noNullPrototype: true }),
      ),
    })).value;

  const icons = [{ src: 'a', mimeType: 'a', sizes: ['any'], theme: 'dark' }];
  const shared = { name: 'a', title: 'a', description: 'a', icons, _meta: { a: 1 } };
  const schema = { $schema: 'a', type: 'object', properties: { a: {} }, required: ['a'] };
  const content = { ...shared, mimeType: 'a', annotations: { audience: ['user'], priority: 1 } };
  const hints = { title: 'a', readOnlyHint: true, destructiveHint: true, idempotentHint: true, openWorldHint: true };
  const FULL = {
    tools: {
      ...shared,
      inputSchema: schema,
      outputSchema: schema,
      annotations: hints,
      execution: { taskSupport: 'optional' },
    },
    prompts: { ...shared, arguments: [{ name: 'a', description: 'a', required: true }] },
    resources: { ...content, uri: 'a:b', size: 1 },
    resourceTemplates: { ...content, uriTemplate: 'a:{b}' },
  };
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, item]) => [[key], ...pathsIn(item).map((path) => [key, ...path])])
      : [];
  /** A full entry with one member replaced or dropped. */
  const edited = (list) =>
    fc
      .tuple(
        fc.constantFrom(...pathsIn(FULL[list])),
        fc.option(keyed(['type', 'name', 'lastModified', 'constructor', '__proto__']), { nil: undefined }),
      )
      .map(([path, value]) => {
        const entry = JSON.parse(JSON.stringify(FULL[list]));
        path.slice(0, -1).reduce((at, key) => at[key], entry)[path.at(-1)] = value;
        return JSON.parse(JSON.stringify(entry));
      });

  test.each(Object.keys(FULL))('both SDKs accept every plain entry of %s', (list) => {
    expect(isPlainEntry(list, FULL[list])).toBe(true);
    holds(edited(list), (entry) => {
      if (isPlainEntry(list, entry))
        expect(['legacy', 'modern'].flatMap((era) => sdkIssues(list, entry, era))).toEqual([]);
    });
  });

  test.each(Object.keys(FULL))('an entry of %s that an SDK refuses is an error', (list) => {
    holds(
      fc.tuple(edited(list), fc.boolean()),
      ([entry, isModern]) => {
        const { size, annotations } = entry;
        // A resource's size and age are no part of a menu.
        fc.pre(list !== 'resources' || (size === 1 && annotations?.lastModified === undefined));
        if (sdkIssues(list, entry, isModern ? 'modern' : 'legacy').length)
          expect(levels({ [list]: [entry], ...(isModern && MODERN) })).toContain('error');
      },
      300,
    );
  });

  test.each([
    ['draft-07', Ajv],
    ['2020-12', Ajv2020],
  ])('what is well formed in %s passes its meta-schema', (draft, Validator) => {
    const ajv = new Validator();
    const declared = Object.values(ajv.schemas).flatMap(({ schema }) => Object.keys(schema.properties ?? {}));
    expect(declared.filter((keyword) => !FORMS.has(keyword)).sort()).toEqual(['const', 'default']);
    // A repeated or empty `enum` has rules of its own.
    const keywords = [...FORMS.keys()].filter((keyword) => !['$schema', 'enum'].includes(keyword));
    holds(
      fc.tuple(fc.constantFrom(...keywords), keyed(['a', 'b'])),
      ([keyword, value]) => {
        expect(isWellFormed(draft, keyword, value)).toBe(ajv.validateSchema({ [keyword]: value }));
      },
      4000,
    );
  });

  test('a default is reported exactly when Ajv refuses it', () => {
    const parts = [
      { type: 'string' },
      { type: ['integer', 'null'] },
      { minimum: 1 },
      { maxLength: 1 },
      { pattern: '^#' },
      { enum: ['a', 1, null] },
      { items: { type: 'number' } },
      { not: { const: 0 } },
      { $ref: '#/$defs/A' },
    ];
    const $defs = { A: { anyOf: [{ type: 'boolean' }, { type: 'string' }, { type: 'array' }] } };
    const ajv = new Ajv2020({ strict: false });
    holds(
      fc.tuple(fc.subarray(parts, { maxLength: 2 }), keyed(['a'])),
      ([some, value]) => {
        const parameter = Object.assign({ default: value }, ...some);
        const rules = faults(withParameter(parameter, { $defs })).map(({ rule }) => rule);
        fc.pre(!rules.includes('schema/unsatisfiable'));
        expect(rules).toEqual(ajv.validate({ ...parameter, $defs }, value) ? [] : ['schema/default-invalid']);
      },
      300,
    );
  });

  test('no entry, however malformed, throws or gets a finding without words', () => {
    const junk = keyed([...FORMS.keys(), 'default', 'const', 'x-mcp-header', '__proto__', 'toString']);
    holds(
      fc.tuple(junk, junk),
      ([a, b]) => {
        const tools = [
          a,
          { name: 'a', description: a, inputSchema: object({ a }, b), outputSchema: b, annotations: a },
        ];
        const lists = {
          prompts: [a, { name: 'a', arguments: b }],
          resources: [b],
          resourceTemplates: [{ uriTemplate: a }],
        };
        for (const { message, fix } of lint({ tools, ...lists, instructions: a }))
          expect(`${message} ${fix}`).not.toMatch(/(?<!received )undefined|\[object/);
      },
      500,
    );
  });
});

test("the SDK's own validator refuses just the output schemas that are called uncompilable", () => {
  const compiles = ({ tools: [{ outputSchema = {} }] }) => {
    try {
      return Boolean(new AjvJsonSchemaValidator().getValidator(outputSchema));
    } catch {
      return false;
    }
  };
  const { fires, near } = FIXTURES['schema/uncompilable'];
  expect([fires.filter(compiles), near.filter(compiles)]).toEqual([[], near]);
});

test('an output schema in draft-04, which only the 2.x SDK refuses, is a warning', () => {
  const menu = withOutput(text(), { $schema: 'http://json-schema.org/draft-04/schema#' });
  expect(lint(menu)).toMatchObject([{ rule: 'schema/uncompilable', severity: 'warning' }]);
});
