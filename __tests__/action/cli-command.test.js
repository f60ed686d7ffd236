import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { getCliCommand } from '../../src/action/cli-command.ts';
import { fromRoot, Project } from '../support/project.js';

test.each(['', '/ci/my lock'])('the printed command runs in a pnpm project, from the folder "%s"', (folder) => {
  const host = new Project();
  const repository = host.path('acme/tools.git');
  for (const file of ['dist', 'package.json'])
    fs.cpSync(fromRoot(file), `${repository}${folder}/${file}`, { recursive: true });
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Add'], ['tag', 'release/v1']])
    host.git('-C', repository, ...args);
  const reader = new Project({ 'package.json': { devEngines: { packageManager: { name: 'pnpm' } } } });
  const npm = { npm_config_cache: host.path('cache'), npm_config_offline: 'true', npm_config_yes: 'true' };
  const options = { cwd: reader.dir, env: { ...reader.env, ...npm, TMPDIR: host.dir }, stdio: 'pipe' };
  const cliCommand = getCliCommand('/work/notes', `/work/_actions/acme/tools/release/v1${folder}`, {
    GITHUB_ACTION_REPOSITORY: 'acme/tools',
    GITHUB_ACTION_REF: 'release/v1',
    GITHUB_SERVER_URL: pathToFileURL(host.dir).href,
    GITHUB_WORKSPACE: '/work/notes',
  });
  const command = `${cliCommand} --version`;
  expect(execSync(command, options).toString()).toMatch(/^\d+\.\d+\.\d+\n$/);
});
