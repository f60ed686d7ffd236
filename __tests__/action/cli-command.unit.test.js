// The command that starts the Action's own version from a reader's shell.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { programIn } from '../../src/action/program.ts';
import { parseSavedReport } from '../../src/action/saved-report.ts';
import { fromRoot, Project } from '../support/project.js';

const ROOT = '/work/_actions/acme/tools/release/v1';
const start = (home, server = 'https://github.com') =>
  programIn('/work/notes', home, {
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

test.each(['', '/ci/my lock'])('it runs as printed in a pnpm project, from the folder "%s"', (folder) => {
  const host = new Project();
  const repository = host.path('acme/tools.git');
  for (const file of ['dist', 'package.json'])
    fs.cpSync(fromRoot(file), `${repository}${folder}/${file}`, { recursive: true });
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Add'], ['tag', 'release/v1']])
    host.git('-C', repository, ...args);
  const reader = new Project({ 'package.json': { devEngines: { packageManager: { name: 'pnpm' } } } });
  const npm = { npm_config_cache: host.path('cache'), npm_config_offline: 'true', npm_config_yes: 'true' };
  const options = { cwd: reader.dir, env: { ...reader.env, ...npm, TMPDIR: host.dir }, stdio: 'pipe' };
  const command = `${start(ROOT + folder, pathToFileURL(host.dir).href)} --version`;
  expect(execSync(command, options).toString()).toMatch(/^\d+\.\d+\.\d+\n$/);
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
