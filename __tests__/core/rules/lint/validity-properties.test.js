import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { isKnownValidEntry } from '../../../../src/core/rules/validity/sdk-fast-path.ts';
import { listSdkIssues } from '../../../../src/core/rules/validity/sdk.ts';
import { KEYWORD_SPECS } from '../../../../src/core/schema/keywords.ts';
import { isValidKeywordValue } from '../../../../src/core/schema/lint/meta-schema.ts';
import { MODERN, object, withParameter } from './menus.js';
import { lint, validityFaults, validityLevels } from './support.js';

const assertProperty = (arbitrary, check, numRuns = 1500) =>
  fc.assert(fc.property(arbitrary, check), { seed: 5, numRuns });

describe('the fast paths agree with the libraries', () => {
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

  test.each(Object.keys(FULL))('both SDKs accept every entry of %s that the fast path accepts', (list) => {
    expect(isKnownValidEntry(list, FULL[list])).toBe(true);
    assertProperty(edited(list), (entry) => {
      if (isKnownValidEntry(list, entry))
        expect(['legacy', 'modern'].flatMap((era) => listSdkIssues(list, entry, era))).toEqual([]);
    });
  });

  test.each(Object.keys(FULL))('an entry of %s that an SDK rejects is an error', (list) => {
    assertProperty(
      fc.tuple(edited(list), fc.boolean()),
      ([entry, isModern]) => {
        const { size, annotations } = entry;
        // A resource's size and modification time are not part of a menu.
        fc.pre(list !== 'resources' || (size === 1 && annotations?.lastModified === undefined));
        if (listSdkIssues(list, entry, isModern ? 'modern' : 'legacy').length)
          expect(validityLevels({ [list]: [entry], ...(isModern && MODERN) })).toContain('error');
      },
      300,
    );
  });

  test.each([
    ['draft-07', Ajv],
    ['2020-12', Ajv2020],
  ])('the syntax check for %s agrees with its meta-schema', (draft, Validator) => {
    const ajv = new Validator();
    const declared = Object.values(ajv.schemas).flatMap(({ schema }) => Object.keys(schema.properties ?? {}));
    expect(declared.filter((keyword) => !KEYWORD_SPECS.has(keyword)).sort()).toEqual(['const', 'default']);
    // A repeated or empty `enum` has rules of its own.
    const keywords = [...KEYWORD_SPECS.keys()].filter((keyword) => !['$schema', 'enum'].includes(keyword));
    assertProperty(
      fc.tuple(fc.constantFrom(...keywords), keyed(['a', 'b'])),
      ([keyword, value]) => {
        expect(isValidKeywordValue(draft, keyword, value)).toBe(ajv.validateSchema({ [keyword]: value }));
      },
      4000,
    );
  });

  test('a default is reported exactly when Ajv rejects it', () => {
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
    assertProperty(
      fc.tuple(fc.subarray(parts, { maxLength: 2 }), keyed(['a'])),
      ([some, value]) => {
        const parameter = Object.assign({ default: value }, ...some);
        const rules = validityFaults(withParameter(parameter, { $defs })).map(({ rule }) => rule);
        fc.pre(!rules.includes('schema/unsatisfiable'));
        expect(rules).toEqual(ajv.validate({ ...parameter, $defs }, value) ? [] : ['schema/default-invalid']);
      },
      300,
    );
  });

  test('no entry, however malformed, throws or puts "undefined" or "[object" in a message', () => {
    const junk = keyed([...KEYWORD_SPECS.keys(), 'default', 'const', 'x-mcp-header', '__proto__', 'toString']);
    assertProperty(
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
