import fs from 'node:fs';
import { parseMenu } from '../../src/core/menu/parse-menu.ts';
import { serializeSnapshot } from '../../src/core/menu/snapshot.ts';
import { projectServing, SNAPSHOT, findSurvivors } from '../io/probe/support.js';
import { Project, tool } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';
import { capped, over, TRANSPORTS } from './support.js';

/** Serves a menu of `size` in one dimension. */
function sized({ serve, serveHttp, tool, data: { what, size } }) {
  const many = (length, make) => Array.from({ length }, (_, index) => make(index));
  const nested = (levels) =>
    levels > 2 ? { type: 'object', properties: { a: nested(levels - 2) } } : { type: 'string' };
  const tools = {
    tools: () => many(size, (index) => tool(`t${index}`)),
    megabytes: () => many(size * 16 - 4, (index) => tool(`t${index}`, { _meta: { note: 'x'.repeat(2 ** 16) } })),
    values: () => [tool('a', { _meta: { list: Array(size).fill(0) } })],
    // The result, its list and the tool are three levels.
    levels: () => [tool('a', { inputSchema: size % 2 ? { items: nested(size - 4) } : nested(size - 3) })],
    escapes: () => [tool('a', { _meta: { note: '\x7f'.repeat(size) } })],
    indentation: () => [tool('a', { _meta: many(200, Number).reduce((inner) => [inner], Array(size).fill(0)) })],
  };
  (process.env.PORT ? serveHttp : serve)({ tools: tools[what]() });
}

// The largest menus take minutes in all, and run with FULL_LIMITS=1.
const AT_LIMIT = [
  ['levels', 256, 1],
  ...(process.env.FULL_LIMITS
    ? [
        ['tools', 50_000, 50_000],
        ['megabytes', 96, 1532],
        ['values', 2_999_900, 1],
      ]
    : [['tools', 20_000, 20_000]]),
];

describe.each(TRANSPORTS)('over %s', (transport) => {
  test.each(AT_LIMIT)('%s: a menu of %i is recorded and read back', async (what, size, tools) => {
    const project = projectServing(sized, { what, size });
    const recorded = await capped(1024, project, 'snapshot', '--timeout', '100', ...(await over(transport)));
    expect(recorded).toMatchObject({ code: 0, stderr: '' });
    const { code, stdout } = await capped(1024, project, 'diff', SNAPSHOT, SNAPSHOT, '--format', 'json');
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, servers: [{ tools: { after: tools } }] });
  });

  test.each([
    ['tools', 50_001, '50,000 entries'],
    ['megabytes', 97, '96 MB'],
    ['values', 3_000_001, '3,000,000 JSON values'],
    ['levels', 257, '256 levels'],
  ])('%s: a menu of %i is rejected', async (what, size, limit) => {
    const project = projectServing(sized, { what, size });
    const { code, stdout } = await capped(512, project, 'snapshot', '--timeout', '100', ...(await over(transport)));
    expect({ code, stdout }).toEqual({ code: 2, stdout: expect.stringContaining(limit) });
    expect(project.has(SNAPSHOT)).toBe(false);
    expect(await findSurvivors(project)).toEqual([]);
  });
});

test.each([['indentation', 700_000], ...(process.env.FULL_LIMITS ? [['escapes', 90e6]] : [])])(
  'a snapshot too large to read back, by its %s, is not written',
  async (what, size) => {
    const project = projectServing(sized, { what, size });
    const { code, stderr } = await capped(1024, project, 'snapshot', '--timeout', '100', ...(await over('stdio')));
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('would contain more than 256 MB') });
    expect(project.has(SNAPSHOT)).toBe(false);
  },
);

const writing = (text) => (file) => fs.writeFileSync(file, text);
const writingTools = (count) => writing(`{"tools":[${'{},'.repeat(count - 1)}{}]}`);
const sparse = (bytes) => (file) => fs.ftruncateSync(fs.openSync(file, 'w'), bytes);
const [DIFF, CHECK] = [
  ['diff', 'file', 'file'],
  ['check', '--config', 'file'],
];

test.each([
  ['`tools` has more than 50,000 entries', DIFF, writingTools(50_001)],
  ['more than 3,100,000 JSON values', DIFF, writingTools(10_000_000)],
  ['more than 256 MB', DIFF, sparse(256 * 2 ** 20 + 1)],
  ['more than 256 MB', DIFF, (file) => fs.symlinkSync('/dev/zero', file)],
  ['more than 256 levels', DIFF, writing('['.repeat(1e6) + ']'.repeat(1e6))],
  ['file:2: this line is not valid UTF-8', DIFF, writing(Buffer.from('[\n{"name":"café"}]', 'latin1'))],
  ['file:2: this line is not valid UTF-8', CHECK, writing(Buffer.from('# é\nservers: {a: {command: é}}', 'latin1'))],
  ['more than 2 MB', CHECK, sparse(2 * 2 ** 20 + 1)],
  ['more than 256 levels', CHECK, writing('servers: &a { b: *a }')],
  ['more than 256 levels', CHECK, writing('['.repeat(2e6))],
  ['more than 256 levels', CHECK, writing('- '.repeat(10_000))],
  ['file:3: not valid YAML: Map keys must be unique', CHECK, writing('a: 1\nb: 1\na: 1')],
  ['and 4,980 more problems', CHECK, writing(`accept:\n${'- 1\n'.repeat(5000)}`)],
])('a file is rejected with "%s" (%#)', async (cause, args, make) => {
  const project = new Project();
  make(project.path('file'));
  expect(await capped(256, project, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test('a base with more entries than a server may list still opens, so the change that skips them can merge', async () => {
  const project = new ServerProject({ tools: [tool('find')], resources: [] });
  await project.record(...SERVER);
  const resources = Array.from({ length: 50_001 }, (_, index) => ({ uri: `note://${index}`, name: `${index}` }));
  project.write({ [SNAPSHOT]: { ...project.readJson(SNAPSHOT), resources } });
  project.commit();
  project.git('switch', '--create', 'change');
  project.write({ 'menulock.yml': 'skip: [resources]' });
  await project.record(...SERVER);
  expect(await project.report('check', ...SERVER)).toMatchObject({ code: 0, servers: [{ baseline: 'base' }] });
});

test('a snapshot with more values than a server may send still opens', () => {
  const text = serializeSnapshot({ tools: [tool('find', {}, { _meta: { list: Array(3_200_000).fill(0) } })] });
  expect(parseMenu(Buffer.from(text), 'menu.json').tools[0]._meta.list.length).toBe(3_200_000);
});
