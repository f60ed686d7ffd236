import { Project, tool } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';

const MENU = { tools: [tool('find')], keyed: 'buy' };

test('an invalid config exits with 2, even with `--fail-on never`', async () => {
  const result = await new Project({ 'menulock.yml': '- a' }).run('check', '--fail-on', 'never');
  const stderr = expect.stringContaining('menulock.yml:1: The file must be a map.');
  expect(result).toMatchObject({ code: 2, stdout: '', stderr });
});

test.each([
  [['chek'], 'Did you mean `check`?'],
  [['check', '--bse', 'main'], 'Did you mean `--base`?'],
  [['check', 'node', 'server.js'], '-- COMMAND'],
  [['check', '--'], 'Nothing follows `--`'],
  [['check', '--timeout'], 'argument missing'],
  [['check', '--timeout', 'soon', '--', 'x'], 'Give a number of seconds'],
  [['check', '--env', 'hunter2-secret', '--', 'x'], 'Entry 1 of `env` is malformed'],
  [['check', '--config', 'nope.yml'], 'nope.yml: cannot read the config'],
  [['check', '--config', '/dev/zero'], '/dev/zero: the file contains more than'],
  [['diff', 'a.json'], 'diff OLD NEW'],
  [['diff', 'a', 'b', '--base', 'main'], '`diff` takes no `--base`'],
  [['diff', 'a', 'b', '--format', 'jsno'], 'Did you mean `json`?'],
  [[], 'Usage'],
])('menulock %j is a usage error', async (args, message) => {
  expect(await new Project().run(...args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('each profile has a snapshot, and a value given for one stays out of the other', async () => {
  const config = `
servers:
  notes:
    command: node server.mjs
    profiles:
      keyless:
      keyed: { env: { NOTES_KEY: "\${NOTES_KEY}" } }
`;
  const project = new ServerProject(MENU, { 'menulock.yml': config });
  await project.record('--env', 'NOTES_KEY=placeholder');
  expect(project.readJson('snapshots/notes.keyless.json').order).toEqual(['find']);
  expect(project.readJson('snapshots/notes.keyed.json').order).toEqual(['find', 'buy']);
  await project.record('--env', 'NOTES_KEY=placeholder', '--server', 'notes.keyless');
  expect(project.readJson('snapshots/notes.keyless.json').order).toEqual(['find']);
});

test('a header that a flag replaces, in any case, needs no variable', async () => {
  const project = new ServerProject(MENU, {
    'menulock.yml': 'servers:\n  notes: { command: node server.mjs, headers: { Authorization: "Bearer ${UNSET}" } }',
  });
  expect((await project.report('lint')).verdict).toBe('incomplete');
  expect((await project.report('lint', '--header', 'authorization: Bearer placeholder')).verdict).toBe('pass');
});

test("a command overrides the config's one server, which keeps its name and budget", async () => {
  const project = new ServerProject(MENU, {
    'menulock.yml': 'servers:\n  notes: { command: node missing.js, budget: { total: 1 } }',
  });
  await project.record(...SERVER);
  expect((await project.report('check', ...SERVER)).findings).toMatchObject([
    { rule: 'budget/total', server: 'notes' },
  ]);
});

test('paths are relative to the config file, which may be UTF-16', async () => {
  const config = Buffer.from('\ufeffservers:\r\n  notes: { command: [node, server.mjs], cwd: .. }\r\n', 'utf16le');
  const project = new ServerProject(MENU, { 'ci/checks.yml': config });
  await project.record('--config', 'ci/checks.yml');
  expect(project.has('ci/snapshots/notes.json')).toBe(true);
});

test('values are taken as typed, and a variable in a command line is never read as shell code', async () => {
  const config = `
servers:
  notes:
    command: printf '%s\\n' "$ZIP" "$KEPT" "$FALLBACK" "\${WORD}" > seen.txt; node server.mjs
    env: { ZIP: 01e10, KEPT: "$\${HOME}", FALLBACK: "\${UNSET:-plain}" }
`;
  const project = new ServerProject(MENU, { 'menulock.yml': config });
  project.env.WORD = '"; exit 1 #';
  await project.record();
  expect(project.read('seen.txt').split('\n')).toEqual(['01e10', '${HOME}', 'plain', '"; exit 1 #', '']);
});

test('a skipped list is left out, and the report says when a change starts to skip it', async () => {
  const project = await new ServerProject({ ...MENU, resources: [{ uri: 'note://1', name: 'one' }] }).branch(...SERVER);
  project.write({ 'menulock.yml': 'skip: [resources]' });
  await project.record(...SERVER);
  expect(project.readJson('snapshots/menu.json')).not.toHaveProperty('resources');
  const report = await project.report('check', ...SERVER);
  expect(report).toMatchObject({ code: 0, findings: [{ rule: 'policy/loosened' }, { rule: 'menu/not-compared' }] });
});

test("menu files take the settings of the config's one server, also when it has profiles", async () => {
  const notes = { command: 'node server.mjs', unstable: ['beta_*'], profiles: { keyless: {}, keyed: {} } };
  const project = new ServerProject(MENU, { 'old.json': { tools: [...MENU.tools, tool('beta_find')] } });
  const codeWith = async (servers) => {
    project.write({ 'menulock.yml': { servers } });
    return (await project.run('diff', 'old.json', 'served.json')).code;
  };
  expect(await codeWith({ notes })).toBe(0);
  expect(await codeWith({ notes: { ...notes, profiles: { keyed: { unstable: ['*'] } } } })).toBe(0);
  expect(await codeWith({ notes: { ...notes, profiles: { keyless: {}, keyed: { unstable: [] } } } })).toBe(1);
  expect(await codeWith({ notes, other: { command: 'node other.mjs' } })).toBe(1);
});

test('a variable with the same name as a setting is still read as text', async () => {
  const config = 'servers:\n  notes: { command: node server.mjs, env: { claims: true } }';
  expect(await new ServerProject(MENU, { 'menulock.yml': config }).run('snapshot')).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test.each([
  ['in Latin-1 is still compared', 'unstable: [café]', ['policy/loosened'], 0],
  ['that is broken is named in a note', 'comand: node', [], 1],
])("the base's config %s", async (_, setting, rules, notes) => {
  const project = new ServerProject(MENU);
  await project.record(...SERVER);
  project.write({ 'menulock.yml': Buffer.from(`budget: { total: 9000 }\n${setting}`, 'latin1') });
  project.commit();
  project.git('switch', '--create', 'change');
  project.write({ 'menulock.yml': 'failOn: error' });
  const report = await project.report('check', ...SERVER);
  expect(report.findings.map(({ rule }) => rule)).toEqual(rules);
  expect(report.notes.filter((note) => note.includes('config cannot be read'))).toHaveLength(notes);
});
