import { freePort } from '../../io/probe/support.js';
import { Repository } from '../../support/github-repository.js';
import { fromRoot, Project, getRuleIds, tool } from '../../support/project.js';

const FILE = fromRoot('__tests__/servers/catalog.js');
const SERVER = ['--', 'node', FILE, 'stdio', 'legacy'];
// No word in the menu finds the last two. Each is found through a word of the previous name.
const NAMES = ['get_note', 'list_note_tags', 'merge_tags', 'undo_merge'];
const operations = NAMES.map((name) => tool(name));

const createProject = (catalog, files) =>
  new Project({ 'catalog.json': { operations, ...catalog }, '.gitignore': '*.log\n', ...files });
const readCatalog = (project) => project.readJson('snapshots/menu.json').catalog;
const listSubjects = (report, rule) =>
  report.findings.filter((found) => found.rule === rule).map(({ subject }) => subject.name);

async function createBranch(catalog) {
  const project = createProject(catalog, { 'menulock.yml': 'catalog: true\n' });
  expect((await project.run('snapshot', ...SERVER)).code).toBe(0);
  project.commit();
  project.git('switch', '--create', 'change');
  return project;
}

test.each([
  ['stdio', 'legacy'],
  ['stdio', 'modern'],
  ['http', 'legacy'],
  ['http', 'modern'],
])(
  'over %s, a %s catalog is recorded despite rate limits, and only the search tool is called',
  async (transport, era) => {
    const project = createProject({ limited: [2, 7] });
    const port = await freePort();
    const connection = transport === 'http' ? ['--url', `http://127.0.0.1:${port}/mcp`, '--env', `PORT=${port}`] : [];
    const report = await project.report('snapshot', '--catalog', ...connection, '--', 'node', FILE, transport, era);

    expect(report).toMatchObject({ code: 0, findings: [] });
    expect(readCatalog(project)).toEqual(operations);
    expect(project.readJson('snapshots/menu.json').protocols.includes('2026-07-28')).toBe(era === 'modern');
    expect(project.read('refusals.log')).toBe('..');
    expect(new Set(project.read('calls.log').trim().split('\n'))).toEqual(new Set(['search_tools']));
  },
);

test('no search is made before the time that `Retry-After` gives', async () => {
  const project = createProject({ limited: [2], retryAfter: 2 });
  const port = await freePort();
  const connection = ['--url', `http://127.0.0.1:${port}/mcp`, '--env', `PORT=${port}`];
  const report = await project.report('snapshot', '--catalog', ...connection, '--', 'node', FILE, 'http', 'modern');

  expect(report).toMatchObject({ code: 0, findings: [] });
  expect(project.read('refusals.log')).toBe('.');
});

test('a tool that left the menu is moved if its exact name finds it, and no fresh snapshot is stale', async () => {
  const project = await createBranch({ menu: ['whoami', 'ping'] });
  project.write({ 'catalog.json': { operations: operations.slice(0, 3), unlisted: [tool('whoami')] } });

  await project.run('snapshot', ...SERVER);
  expect(readCatalog(project).map(({ name }) => name)).toEqual([...NAMES.slice(0, 3), 'whoami']);

  // A snapshot that is recorded from scratch cannot include the operation that only the base names.
  project.remove('snapshots');
  await project.run('snapshot', ...SERVER);
  expect(readCatalog(project)).toHaveLength(3);
  const report = await project.report('check', '--base', 'main', ...SERVER);
  expect(listSubjects(report, 'tool/moved')).toEqual(['whoami']);
  expect(listSubjects(report, 'tool/removed').sort()).toEqual(['ping', 'undo_merge']);
  expect(getRuleIds(report)).not.toContain('snapshot/stale');
});

test('a crawl that does not finish is incomplete, removes nothing and records nothing', async () => {
  const project = await createBranch({ menu: ['whoami'] });
  const before = project.read('snapshots/menu.json');

  project.write({ 'catalog.json': { operations }, 'menulock.yml': 'catalog: { budget: 2 }\n' });
  const spent = await project.report('check', '--base', 'main', ...SERVER);
  expect(spent.code).toBe(2);
  expect(getRuleIds(spent).sort()).toEqual(['catalog/budget-spent', 'menu/not-compared', 'policy/loosened']);

  project.write({ 'catalog.json': { operations, broken: 'whoami' }, 'menulock.yml': 'catalog: true\n' });
  expect(await project.report('snapshot', ...SERVER)).toMatchObject({
    code: 2,
    findings: [{ rule: 'catalog/search-failed', quote: 'The index is offline.' }],
  });
  expect(project.read('snapshots/menu.json')).toBe(before);
});

test('a server with no catalog is told how to name its search tool', async () => {
  const server = ['--', 'node', fromRoot('__tests__/servers/sdk1.js'), 'stdio'];
  const { code, findings } = await new Project().report('lint', '--catalog', ...server);
  expect(code).toBe(2);
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: 'catalog/no-search-tool', fix: expect.stringContaining('search: TOOL') }),
  );
});

test('lint reports the faults of an operation with a schema, except those that only affect clients', async () => {
  const faulty = [
    tool('get_broken', { size: { type: 'int' } }),
    tool('get_untyped', {}, { inputSchema: {} }),
    tool('get_wordy', {}, { description: 'Gets a note. '.repeat(400) }),
    tool('delete_unmarked', {}, { annotations: undefined }),
    tool('list_odd', {}, { annotations: { readOnlyHint: 'yes' } }),
    { name: 'list_terse', description: '' },
  ];
  const project = createProject({ operations: faulty });
  const { findings } = await project.report('lint', '--catalog', ...SERVER);
  await project.run('snapshot', '--catalog', ...SERVER);
  const names = readCatalog(project).map(({ name }) => name);
  expect(names).toHaveLength(faulty.length);
  const found = findings.filter(({ subject, severity }) => names.includes(subject.name) && severity !== 'info');
  expect(found.map(({ rule, subject }) => [rule, subject.name])).toEqual([['schema/invalid', 'get_broken']]);
});

test("the Action's comment shows a break in an operation", async () => {
  const repository = await Repository.create();
  const config = { catalog: true, servers: { notes: { command: SERVER.slice(1) } } };
  const files = { 'menulock.yml': config, 'catalog.json': { operations }, '.gitignore': '*.log\n' };
  await repository.push('main', files, { record: [] });
  const inputSchema = { type: 'object', properties: { into: { type: 'string' } }, required: ['into'] };
  const changed = operations.with(2, tool('merge_tags', {}, { inputSchema }));
  await repository.push('feature', { 'catalog.json': { operations: changed } }, { record: [] });

  const { outputs } = await repository.run(repository.pullRequest('feature'), {});
  expect(outputs).toMatchObject({ verdict: 'fail', breaking: '1', 'token-delta': '0' });
  expect(repository.github.comments).toEqual([expect.objectContaining({ body: expect.stringMatching(/merge_tags/) })]);
});
