import fc from 'fast-check';
import { DEFAULT_THRESHOLDS } from '../../../../src/core/model/config.ts';
import { lintAgentUsability } from '../../../../src/core/rules/agents/lint.ts';
import { validTool } from './support.js';

const lint = (menu, routes = []) =>
  lintAgentUsability({ menu, server: 'notes', clients: [], thresholds: DEFAULT_THRESHOLDS, routes });
const withInput = (properties, rest) => ({
  tools: [validTool('find_notes', { inputSchema: { type: 'object', properties, ...rest } })],
});
const rulesAndPaths = (menu) => lint(menu).map(({ rule, path }) => `${rule} ${path}`);
const messages = (menu, routes) => lint(menu, routes).map(({ message }) => message);

describe('parameters', () => {
  test('are read through references, and a recursive one is reported once', () => {
    const children = { type: 'array', description: 'Below it.', items: { $ref: '#/$defs/Node' } };
    const $defs = {
      Node: { type: 'object', properties: { children, label: { type: 'string' } } },
      Any: { description: 'Any.' },
    };
    expect(
      rulesAndPaths(withInput({ root: { $ref: '#/$defs/Node' }, value: { $ref: '#/$defs/Any' } }, { $defs })),
    ).toEqual(['input/untyped value', 'input/description-missing root.label']);
  });

  test('take their type and description from any branch that declares them', () => {
    const anyOf = [{ properties: { q: { minLength: 1 } } }];
    expect(rulesAndPaths(withInput({ q: { type: 'string', description: 'Words.' } }, { anyOf }))).toEqual([]);
  });

  test('that are untyped inside an object are only info', () => {
    const filter = { type: 'object', properties: { value: { description: 'Any.' } } };
    expect(lint(withInput({ filter }))).toMatchObject([
      { rule: 'input/untyped', path: 'filter.value', severity: 'info' },
    ]);
  });
});

test('a truncation finding shows where the text ends and which instructions are dropped', () => {
  const instructions = `${'x'.repeat(4086)} last word lost. Do not retry.\nNever guess.`;
  expect(lint({ tools: [], instructions })).toMatchObject([
    { rule: 'text/cut', message: expect.stringMatching(/4,129 characters.* 4,096\..*x last word`\.$/) },
    { rule: 'text/instruction-buried', unsure: true, message: expect.stringContaining('`Do not retry.` or 1 other') },
  ]);
});

describe('routes', () => {
  const twins = [validTool('find_xb'), validTool('find_xa')];

  test('a tie does not count as first, in either order', () => {
    for (const tools of [twins, twins.toReversed()])
      expect(messages({ tools }, [{ query: 'notes', first: 'find_xa' }])).toEqual([
        expect.stringContaining('ties with `find_xb`'),
      ]);
  });

  test('a search that finds nothing says so', () =>
    expect(messages({ tools: twins }, [{ query: 'the zebra', first: 'find_xa' }])).toEqual([
      expect.stringContaining('finds nothing'),
    ]));

  test('a name outranks a description, and parameters are searched', () => {
    const tools = [
      validTool('find_days', { description: 'Finds notes.' }),
      validTool('find_notes', { description: 'Finds days.', inputSchema: {} }),
    ];
    expect(
      lint({ tools }, [
        { query: 'notes', first: 'find_notes' },
        { query: 'query', first: 'find_days' },
      ]),
    ).toEqual([]);
  });

  test('a tool is found until five others outrank it', () => {
    const behind = (length) => ({
      tools: [validTool('find_days'), ...Array.from({ length }, (_, i) => validTool(`find_notes_${i}`))],
    });
    const routes = [{ query: 'notes', never: ['find_days'] }];
    expect(messages(behind(4), routes)).toEqual([expect.stringContaining('result 5, matching `notes`')]);
    expect(messages(behind(5), routes)).toEqual([]);
  });

  test('a menu with no tools fails its routes', () =>
    expect(lint({}, [{ query: 'notes', first: 'find_notes' }])).toMatchObject([{ rule: 'route/tool-unknown' }]));
});

test('no malformed entry throws', () => {
  const key = fc.constantFrom(
    ...'properties items anyOf allOf $ref $defs required enum default description a_id __proto__'.split(' '),
  );
  const { junk } = fc.letrec((tie) => ({
    junk: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, 1, '', '#', '#/properties', 'a_id'),
      fc.array(tie('junk'), { maxLength: 3 }),
      fc.dictionary(key, tie('junk'), { maxKeys: 4 }),
    ),
  }));
  const tool = fc.record({
    name: fc.constantFrom('', 'delete_a', '__proto__'),
    description: junk,
    inputSchema: junk,
    outputSchema: junk,
    annotations: junk,
  });
  const menu = fc.record({ tools: fc.array(fc.oneof(junk, tool)), prompts: fc.array(junk), instructions: junk });
  const routes = [{ query: 'a id', first: 'delete_a', never: ['__proto__'] }];
  fc.assert(
    fc.property(menu, (drawn) => lint(drawn, routes).every(({ message, fix }) => message && fix)),
    { seed: 1, numRuns: 200 },
  );
});

test('references that double at every level are read', () => {
  const level = (i) => [`d${i}`, { anyOf: [0, 1].map(() => ({ $ref: `#/$defs/d${i + 1}` })) }];
  const $defs = { ...Object.fromEntries(Array.from({ length: 60 }, (_, i) => level(i))), d60: { type: 'string' } };
  const menu = withInput(
    { deep: { description: 'Deep.', $ref: '#/$defs/d0' }, limit: { description: 'How many.' } },
    { $defs },
  );
  expect(rulesAndPaths(menu)).toEqual(['input/untyped limit']);
});
