import { parseScenario } from '../../../src/features/session/scenario-file.ts';
import { AutoPlanner } from '../../../src/features/session/auto-planner.ts';
import { diffToolLists } from '../../../src/features/session/tool-list-edits.ts';
import { classifyError, describeUnhelpfulError } from '../../../src/features/session/call-results.ts';
import { tool } from '../../support/project.js';
import { reader, unmarked } from './support.js';

test.each([
  ['steps:\n  - call: a\n    arg: {}', 's.yml:3: unknown key `arg`. Did you mean `args`?'],
  ['steps:\n  - call: a\n  - waitFor: tool-changed', 's.yml:3: `steps.1.waitFor` cannot be `tool-changed`'],
  ['steps:\n  - call: a\n    waitFor: tools-changed', 's.yml:2: `waitFor` is a step of its own'],
  ['allowWrites: yes\nsteps: []', 's.yml:1: `allowWrites` must be `true` or `false`'],
  ['', 's.yml:1: `steps` is missing'],
])('the error for an invalid scenario gives file, line and cause: %j', (text, message) => {
  expect(() => parseScenario(Buffer.from(text), 's.yml')).toThrow(message);
});

test('arguments keep their types, whatever they are called', () => {
  const { steps } = parseScenario(Buffer.from('steps:\n  - call: a\n    args: { env: { n: 1 }, x: null }'), 's.yml');
  expect(steps).toEqual([{ call: 'a', args: { env: { n: 1 }, x: null } }]);
});

test('auto calls only what is safe, with values from the schema', () => {
  const tools = [
    reader('activate_toolset', { name: { anyOf: [{ const: 'a' }, { const: 'b' }] } }),
    reader('list', { sort: { enum: ['new', 'old'], default: 'old' } }),
    reader('get', { id: { type: 'string', examples: ['42'] } }),
    reader('odd', { size: { type: 'number', default: 'big' } }),
    reader('web', {}, { annotations: { readOnlyHint: true } }),
    unmarked('read_plain'),
    tool('read_and_burn', {}, { annotations: { readOnlyHint: false } }),
  ];
  const planner = new AutoPlanner({ assumeReadOnly: ['read_*'], openWorld: false });
  expect(planner.listCalls(tools)).toEqual([
    { call: 'list', args: { sort: 'old' } },
    { call: 'read_plain', args: {} },
    { call: 'activate_toolset', args: { name: 'a' } },
    { call: 'activate_toolset', args: { name: 'b' } },
  ]);
  expect(planner.listSkipped().map(({ tool, reason }) => `${tool}: ${reason}`)).toEqual([
    'get: the schema gives no value for `id`',
    'odd: the schema rejects its own values',
    'read_and_burn: not marked read-only',
    expect.stringMatching(/^web: .*--open-world/),
  ]);
  expect(new AutoPlanner({ assumeReadOnly: [], openWorld: true }).listCalls(tools)).toContainEqual({
    call: 'web',
    args: {},
  });
});

test("auto tries both values of an unlock's required boolean, for each enum value", () => {
  const unlock = reader('enable_toolset', { name: { enum: ['a', 'b'] }, on: { type: 'boolean' } });
  const calls = new AutoPlanner({ assumeReadOnly: [], openWorld: false }).listCalls([unlock]);
  expect(calls.map(({ args }) => `${args.name} ${args.on}`)).toEqual(['a false', 'a true', 'b false', 'b true']);
});

test('each kind of edit is detected', () => {
  const before = ['a', 'b', 'c', 'd', 'e'].map((name) => tool(name));
  const after = [tool('e'), tool('x'), tool('a', { q: {} }), tool('b'), tool('c'), tool('z')];
  expect(diffToolLists(before, after)).toEqual({
    added: ['z'],
    inserted: ['x'],
    removed: ['d'],
    edited: ['a'],
    reordered: ['e'],
  });
  expect(diffToolLists(before, after, true)).toMatchObject({ added: ['z'], reordered: [] });
  expect(diffToolLists(before, structuredClone(before))).toBeUndefined();
});

test.each([
  ['Request failed with status code 401', 'blocked'],
  ['GITHUB_TOKEN is not set', 'blocked'],
  ['getaddrinfo EAI_AGAIN api.example.com', 'blocked'],
  ['Note 401 does not exist.', 'tool-error'],
  ['Unexpected token < is invalid here', 'tool-error'],
  ['The page token is invalid.', 'tool-error'],
])('%j is %s', (text, kind) => expect(classifyError('tool-error', text).kind).toBe(kind));

test.each([
  ['-32603 Internal error', true],
  ['Error: [object Object]', true],
  ['TypeError: x is not a function\n    at run (/app/a.js:1:2)', true],
  ['Traceback (most recent call last):\n  File "a.py", line 3, in f\nKeyError: 1', true],
  ['Error: no note has that title.', false],
  ['java.lang.NullPointerException\n\tat com.shop.Cart.total(Cart.java:12)', true],
  ['Error\n    at file:///app/a.js:1:2', true],
  ['The filter is wrong:\n  at least one field is needed (title or tag)', false],
  ['The room is taken\n  at 10:30:00', false],
  ['笔记不存在', false],
])('%j is unhelpful: %s', (text, expected) => expect(describeUnhelpfulError(text) !== undefined).toBe(expected));
