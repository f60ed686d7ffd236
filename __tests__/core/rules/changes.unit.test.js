import { canonicalMenu } from '../../../src/core/menu/canonical.ts';
import { menuChanges } from '../../../src/core/rules/change/compare.ts';
import { CHANGE_RULES } from '../../../src/core/rules/change/rules.ts';
import { tool } from '../../support/project.js';

const compare = (before, after) => menuChanges('menu', canonicalMenu(before), canonicalMenu(after));
const tools = (...list) => ({ tools: list });
const withField = (key) => (value) => tools(tool('t', {}, value === undefined ? {} : { [key]: value }));
const [hints, execution, meta, title] = ['annotations', 'execution', '_meta', 'title'].map(withField);
const prompt = (...list) => ({ prompts: [{ name: 'p', arguments: list }] });
const template = (uriTemplate) => ({ resourceTemplates: [{ name: 'n', uriTemplate }] });
const resource = (rest) => ({ resources: [{ uri: 'note://1', ...rest }] });
const capabilities = (value, protocols) => ({ capabilities: value, protocols });
const protocols = (...list) => ({ protocols: list });
const [MODERN, LEGACY] = ['2026-07-28', '2025-11-25'];
const exporter = (name, description) => tool(name, { format: {}, since: {} }, { description });

// What changes, the menus, the rules that fire, and those that fire when the change is undone.
const CASES = [
  ['a tool goes', tools(tool('a'), tool('b')), tools(tool('a')), ['tool/removed'], ['tool/added']],
  [
    'one of two namesakes goes',
    tools(tool('a', { x: {} }), tool('a')),
    tools(tool('a')),
    ['list/copy-dropped', 'input/ignored', 'description/changed'],
    ['tool/added'],
  ],
  ['one of two copies goes', tools(tool('a'), tool('a')), tools(tool('a')), ['list/copy-dropped'], ['tool/added']],
  [
    'two of three copies go',
    tools(tool('a'), tool('a'), tool('a')),
    tools(tool('a')),
    ['list/copy-dropped'],
    ['tool/added', 'tool/added'],
  ],
  [
    'a reworded copy goes',
    tools(tool('a'), tool('a', {}, { title: 'A' })),
    tools(tool('a')),
    ['list/copy-dropped', 'description/changed'],
    ['tool/added'],
  ],
  [
    'the only read-only copy goes',
    tools(tool('a', {}, { annotations: { readOnlyHint: true } }), tool('a', {}, { annotations: {} })),
    tools(tool('a', {}, { annotations: {} })),
    ['list/copy-dropped', 'annotation/read-only-lost'],
    ['tool/added'],
  ],
  [
    'both copies go',
    tools(tool('a'), tool('a')),
    tools(),
    ['tool/removed', 'tool/removed'],
    ['tool/added', 'tool/added'],
  ],
  [
    'a copy goes and the other is edited',
    tools(tool('a'), tool('a')),
    tools(tool('a', {}, { title: 'A' })),
    ['list/copy-dropped', 'description/changed'],
    ['tool/added', 'description/changed'],
  ],
  [
    'a rename',
    tools(exporter('export_notes', 'Export all notes as a file.')),
    tools(exporter('download_notes', 'Download all notes as a file.')),
    ['tool/renamed', 'tool/added'],
  ],
  [
    'a change of case',
    tools(tool('getNote', { a: {} })),
    tools(tool('get_note', { b: {} })),
    ['tool/renamed', 'tool/added'],
  ],
  [
    'an unrelated swap',
    tools(exporter('export_notes', 'Export all notes.')),
    tools(exporter('purge', 'Delete old entries for good.')),
    ['tool/removed', 'tool/added'],
  ],
  [
    'read-only ends',
    hints({ readOnlyHint: true }),
    hints(),
    ['annotation/read-only-lost'],
    ['annotation/read-only-claimed'],
  ],
  [
    '`destructiveHint: false` is deleted',
    hints({ destructiveHint: false }),
    hints({}),
    ['annotation/destructive'],
    ['annotation/promise-added'],
  ],
  [
    'idempotence ends',
    hints({ idempotentHint: true }),
    hints({ idempotentHint: false }),
    ['annotation/promise-lost'],
    ['annotation/promise-added'],
  ],
  [
    'the world opens',
    hints({ openWorldHint: false }),
    hints(),
    ['annotation/promise-lost'],
    ['annotation/promise-added'],
  ],
  ['defaults are written out', hints(), hints({ readOnlyHint: false, destructiveHint: true }), ['field/respelled']],
  [
    'a moot hint flips',
    hints({ readOnlyHint: true, destructiveHint: false }),
    hints({ readOnlyHint: true }),
    ['field/respelled'],
  ],
  [
    'tasks become a must',
    execution({ taskSupport: 'optional' }),
    execution({ taskSupport: 'required' }),
    ['tool/tasks-narrowed'],
    ['tool/tasks-widened'],
  ],
  ['the default for tasks is written out', execution(), execution({ taskSupport: 'forbidden' }), ['field/respelled']],
  [
    'a tool moves into a catalog',
    tools(tool('a')),
    { tools: [], catalog: [tool('a'), tool('b')] },
    ['tool/moved', 'menu/not-compared'],
    ['tool/surfaced', 'menu/not-compared'],
  ],
  [
    'an operation goes',
    { tools: [], catalog: [tool('a')] },
    { tools: [], catalog: [] },
    ['tool/removed'],
    ['tool/added'],
  ],
  [
    'an unlocked tool changes',
    { tools: [], unlocked: title('A').tools },
    { tools: [], unlocked: title('B').tools },
    ['description/changed'],
  ],
  ['a title changes', title('A'), title('B'), ['description/changed']],
  [
    'a description goes',
    tools(tool('a')),
    tools(tool('a', {}, { description: '' })),
    ['description/removed'],
    ['description/changed'],
  ],
  ['_meta changes', meta({ ui: { height: 1 } }), meta({ ui: { height: 2 } }), ['field/changed']],
  ['a malformed tool changes', tools(1), tools(null), ['field/changed']],
  ['tools swap places', tools(tool('a'), tool('b')), tools(tool('b'), tool('a')), ['list/reordered']],
  ['a prompt goes', prompt(), { prompts: [] }, ['prompt/removed'], ['prompt/added']],
  [
    'an argument becomes required',
    prompt({ name: 'a' }),
    prompt({ name: 'a', required: true }),
    ['prompt/argument-required'],
    ['prompt/argument-added'],
  ],
  [
    'a required argument is new',
    prompt(),
    prompt({ name: 'a', required: true }),
    ['prompt/argument-required'],
    ['prompt/argument-removed'],
  ],
  [
    '`required: false` is written out',
    prompt({ name: 'a' }),
    prompt({ name: 'a', required: false }),
    ['field/respelled'],
  ],
  [
    'arguments swap places',
    prompt({ name: 'a' }, { name: 'b' }),
    prompt({ name: 'b' }, { name: 'a' }),
    ['list/reordered'],
  ],
  ['a resource goes', resource(), { resources: [] }, ['resource/removed'], ['resource/added']],
  ['a resource grows', resource({ size: 1 }), resource({ size: 2 }), []],
  [
    'a MIME type changes',
    resource({ mimeType: 'text/plain' }),
    resource({ mimeType: 'text/html' }),
    ['resource/type-changed'],
  ],
  ['a path variable is renamed', template('note://{id}'), template('note://{noteId}'), ['template/variable-renamed']],
  [
    'a query variable is renamed',
    template('note://all{?q}'),
    template('note://all{?query}'),
    ['template/removed', 'template/added'],
  ],
  ['a capability goes', capabilities({ logging: {} }), capabilities({}), ['capability/removed'], ['capability/added']],
  [
    'subscriptions end',
    capabilities({ resources: { subscribe: true } }),
    capabilities({ resources: {} }),
    ['capability/removed'],
    ['capability/added'],
  ],
  [
    'announcements end',
    capabilities({ tools: { listChanged: true } }),
    capabilities({ tools: {} }),
    ['capability/changed'],
    ['capability/added'],
  ],
  [
    'empty declarations go',
    capabilities({ experimental: {}, tools: { listChanged: false } }),
    capabilities({ tools: {} }),
    ['field/respelled', 'field/respelled'],
  ],
  [
    'the modern era is added',
    capabilities({ tasks: {} }, [LEGACY]),
    capabilities({}, [MODERN, LEGACY]),
    ['protocol/added', 'field/respelled'],
    ['protocol/removed', 'capability/added'],
  ],
  ['the legacy era goes', protocols(MODERN, LEGACY), protocols(MODERN), ['protocol/removed'], ['protocol/added']],
  ['an older revision', protocols(LEGACY), protocols('2025-03-26'), ['protocol/lowered'], ['protocol/added']],
  [
    'a list becomes public',
    { tools: [], publicLists: [] },
    { tools: [], publicLists: ['tools'] },
    ['list/scope-changed'],
  ],
  ['paging starts', { paged: [] }, { paged: ['tools'] }, ['list/paged'], ['list/unpaged']],
  ['instructions appear', { instructions: null }, { instructions: 'Search first.' }, ['instructions/changed']],
];

test.each(CASES.map(([name, ...rest]) => [name, rest]))('%s', (_, [before, after, rules, undone = rules]) => {
  expect(compare(before, after).map(({ rule }) => rule)).toEqual(rules);
  expect(compare(after, before).map(({ rule }) => rule)).toEqual(undone);
  expect([...compare(before, before), ...compare(after, after)]).toEqual([]);
});

test('every rule for two menus has a case', () => {
  const fired = new Set(CASES.flatMap(([, , , rules, undone = []]) => [...rules, ...undone]));
  expect(Object.keys(CHANGE_RULES).filter((rule) => !fired.has(rule))).toEqual(['server/removed']);
});
