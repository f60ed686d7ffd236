// The shell command with which a user starts the same version of menulock as the Action.
import { getCliCommand } from '../../src/action/cli-command.ts';
import { parseSavedReport } from '../../src/action/saved-report.ts';

const ROOT = '/work/_actions/acme/tools/release/v1';
const start = (home, server = 'https://github.com') =>
  getCliCommand('/work/notes', home, {
    GITHUB_ACTION_REPOSITORY: 'acme/tools',
    GITHUB_ACTION_REF: 'release/v1',
    GITHUB_SERVER_URL: server,
    GITHUB_WORKSPACE: '/work/notes',
  });

test.each([
  ['https://github.com', 'github:acme/tools#release/v1'],
  ['https://acme.ghe.com', 'git+https://acme.ghe.com/acme/tools.git#release/v1'],
  ['https://forge.test/git/', 'git+https://forge.test/git/acme/tools.git#release/v1'],
])('on %s it names that host', (server, source) => {
  expect(start(ROOT, server)).toBe(`npx --force --allow-git=root ${source}`);
});

test("it finds the subfolder in act's layout", () => {
  expect(start('/run/act/actions/acme-tools@release-v1/ci/lock')).toMatch(/"\/ci\/lock\/dist\/cli\.cjs$/);
});

test('a copy in the workspace is run from there, also inside a composite action', () => {
  expect(start('/work/notes/ci/lock')).toBe('node ci/lock/dist/cli.cjs');
});

test("a saved report keeps a subfolder's command, unless something is added to it", () => {
  const program = start(`${ROOT}/ci/lock`);
  const relayed = (command) => {
    const gate = { failOn: 'never', onIncomplete: 'warn' };
    const report = { report: 1, gate, servers: [], findings: [], notes: [], howToAccept: { command, config: 'a.yml' } };
    return parseSavedReport(JSON.stringify(report), 'report.json', program).howToAccept.command;
  };
  expect(relayed(`cd 'my notes' && ${program} accept`)).toBe(`cd 'my notes' && ${program} accept`);
  expect(relayed(`${program} accept $(id)`)).toBe(`${program} accept`);
});
