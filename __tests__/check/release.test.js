import { Project, getRuleIds, tool } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';

const [find, add] = [tool('find'), tool('add', { text: { type: 'string' } })];

/** Checks a branch that serves `tools` instead of `find` and `add`, and changes the files `before` to `after`. */
async function release(before, after, tools = [find], server = SERVER) {
  const project = await new ServerProject({ tools: [find, add] }, before).branch(...server);
  project.write(after);
  project.serve({ tools });
  await project.record(...server);
  return project.report('check', ...server);
}
const npm = (version) => ({ 'package.json': { name: 'notes', version } });

test('a large enough version bump accepts the breaks, which are still listed', async () => {
  expect(await release(npm('1.4.2'), npm('2.0.0'))).toMatchObject({
    code: 0,
    servers: [{ bump: 'major', release: { before: '1.4.2', after: '2.0.0', source: 'package.json' } }],
    findings: [{ rule: 'tool/removed', accepted: { by: 'release' } }],
  });
});

test('a bump that is too small is a warning, and accepts nothing', async () => {
  const breaking = await release(npm('0.4.2'), npm('0.4.3'));
  expect(breaking).toMatchObject({
    code: 1,
    findings: [
      { fails: true },
      { severity: 'warning', fix: expect.stringMatching(/^Raise the minor version.* in `package.json`/) },
    ],
  });
  const additive = await release(npm('1.4.2'), npm('1.4.3'), [find, add, tool('new')]);
  expect([additive.code, getRuleIds(additive)]).toEqual([0, ['tool/added']]);
});

test.each([
  ['no bump', '1.4.2', '1.4.2'],
  ['a calendar version', '2025.11.25', '2026.8.31'],
])('%s accepts no break and gives no version warning', async (_, before, after) => {
  const report = await release(npm(before), npm(after));
  expect([report.code, getRuleIds(report)]).toEqual([1, ['tool/removed']]);
});

test.each([
  ['pyproject.toml', (version) => ({ 'pyproject.toml': `[project]\nname = "notes"\nversion = "${version}"\n` })],
  [
    "Poetry's table",
    (version) => ({ 'pyproject.toml': `[tool.poetry]\nversion = "${version}"\n`, 'package.json': { private: true } }),
  ],
  [
    'a Cargo workspace',
    (version) => ({
      'Cargo.toml': `[package]\nversion.workspace = true\n[workspace.package]\nversion = "${version}"\n`,
    }),
  ],
])('the version is read from %s', async (_, files) => {
  expect((await release(files('1.0.0'), files('2.0.0'))).code).toBe(0);
});

test("the manifest nearest the server counts, not the repository's", async () => {
  const server = ['--', 'node', 'packages/notes/dist/main.mjs'];
  const own = (version) => ({ 'packages/notes/package.json': { name: 'notes', version } });
  const files = { ...npm('1.0.0'), ...own('3.0.0'), 'packages/notes/dist/main.mjs': "import '../../../server.mjs';" };
  expect((await release(files, npm('2.0.0'), [find], server)).code).toBe(1);
  expect((await release(files, own('4.0.0'), [find], server)).code).toBe(0);
});

test('with an uncertain manifest no bump accepts a break, until the config names one', async () => {
  const root = (version) => ({ 'package.json': { name: 'site', version, workspaces: ['packages/*'] } });
  const uncertain = await release(root('1.0.0'), root('2.0.0'));
  expect(uncertain).toMatchObject({ code: 1, notes: [expect.stringContaining('`manifest`')] });
  const config = { 'menulock.yml': 'servers: { notes: { command: node server.mjs, manifest: package.json } }' };
  expect((await release({ ...root('1.0.0'), ...config }, root('2.0.0'), [find], [])).code).toBe(0);
});

test.each([
  ['v1.2.0', 'v2.0.0', 0],
  ['v1.2.0', 'v1.3.0', 1],
  ['@acme/notes@1.2.0', '@acme/notes@2.0.0', 0],
  ['notes/v0.2.0', 'notes/v0.3.0', 0],
  ['billing-v1.2.0', 'billing-v2.0.0', 1],
])('from tag %s to tag %s a break exits with %i', async (before, after, code) => {
  const project = await new ServerProject({ tools: [find, add] }, npm('0.0.0-development')).branch(...SERVER);
  for (const tag of [before, 'other-v9.0.0']) project.git('tag', tag);
  project.serve({ tools: [find] });
  await project.record(...SERVER);
  project.commit();
  project.git('tag', after);
  expect((await project.report('check', ...SERVER)).code).toBe(code);
});

test('a frozen contract allows new optional properties and new prose, and nothing else', async () => {
  const diff = (before, after, config = '') =>
    new Project({ before, after, 'menulock.yml': config }).report('diff', 'before', 'after');
  const FROZEN = 'rules: { schema/not-additive: error }';
  const limit = (maximum, rest) => [tool('find', { description: { type: 'integer', maximum }, ...rest })];
  expect((await diff(limit(10), limit(20))).code).toBe(0);
  expect((await diff(limit(10), limit(20), FROZEN)).findings[0]).toMatchObject({
    rule: 'schema/not-additive',
    fails: true,
    message: '`inputSchema` was edited at `/properties/description/maximum`.',
  });
  const reworded = limit(10, {
    description: { type: 'integer', maximum: 10, description: 'New.' },
    q: { type: 'string' },
  });
  expect((await diff(limit(10), reworded, FROZEN)).code).toBe(0);
});
