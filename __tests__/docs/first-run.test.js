// What a new user is told to type must work in their shell.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { planSetupSteps } from '../../src/features/init/setup-steps.ts';
import { getMenulockCommand } from '../../src/check/menulock-command.ts';
import { fromRoot, Project } from '../support/project.js';

const README_START = /^(npx .*)github:OWNER\/menulock#REF init /m.exec(
  fs.readFileSync(fromRoot('README.md'), 'utf8'),
)[1];
const PNPM = { devEngines: { packageManager: { name: 'pnpm', version: '11.0.0', onFail: 'download' } } };

test.each([
  ["the README's command", (url) => README_START + url, {}],
  ["the README's command in a pnpm project", (url) => README_START + url, PNPM],
  ['a dev dependency', (url) => `npm install --save-dev --allow-git=root ${url} && npx menulock`, {}],
  [
    'a dev dependency and `devEngines`',
    (url) => `npm i -D --force --allow-git=root ${url} && npx --force menulock`,
    PNPM,
  ],
  ['a tarball', (url) => `${README_START}file:$PWD/$(npm pack --force --silent ${url.slice('git+'.length)})`, {}],
])('the commands that `init` prints run as they are, with %s', (_, start, manifest) => {
  const [source, home, project] = [new Project(), new Project(), new Project({ '.gitignore': 'node_modules' })];
  for (const file of ['dist', 'package.json']) fs.cpSync(fromRoot(file), source.path(file), { recursive: true });
  source.commit();
  project.write({ 'package.json': { private: true, type: 'module', ...manifest } });
  fs.cpSync(fromRoot('examples/notes'), project.dir, { recursive: true });
  project.commit();
  const npm = { npm_config_cache: home.path('cache'), npm_config_prefix: home.dir, npm_config_offline: 'true' };
  const env = { ...project.env, ...npm, npm_config_yes: 'true' };
  const shell = (line) => spawnSync(line, { shell: true, cwd: project.dir, env, encoding: 'utf8' });

  const { stdout } = shell(`${start(`git+${pathToFileURL(source.dir)}`)} init --uses acme/menulock@v1 -- node v1.js`);
  const [commit, check] = [...stdout.matchAll(/^ {2}\d\. .*: (.*)$/gm)].map(([, command]) => command);
  expect(shell(commit).status).toBe(0);
  project.write({ 'v1.js': project.read('v2.js') });
  expect(shell(check)).toMatchObject({ status: 1, stdout: expect.stringContaining('2 breaking changes') });
});

test("a printed command holds no token, and never asks the registry for a stranger's `menulock`", () => {
  const cache = new Project({ 'package.json': { dependencies: { menulock: 'git+https://me:t0k@git.test/m.git#v1' } } });
  const elsewhere = new Project().dir;
  expect(getMenulockCommand(elsewhere, cache.path('node_modules/menulock'))).toMatch(
    /^npx .* '?git\+https:\/\/git\.test\/m/,
  );
  expect(getMenulockCommand(elsewhere, cache.path('lib/node_modules/menulock'))).toBe('menulock');
});

test('a Python server whose packages no file lists is pointed out', () => {
  const checkout = { files: ['environment.yml', 'a.py'], read: () => undefined };
  const gapsOf = (...words) => planSetupSteps(checkout, [{ cwd: '.', words, paths: [], ignored: [] }]).gaps;
  expect(gapsOf('python', 'a.py')).toEqual([expect.stringContaining('installs the Python packages')]);
  expect(gapsOf('pipx', 'run', 'notes')).toEqual([]);
});

test("a copy in pnpm's layout is started through the project", () => {
  const project = new Project({ 'package.json': { ...PNPM, devDependencies: { menulock: 'github:acme/menulock' } } });
  const home = project.path('node_modules/.pnpm/menulock@0.1.0/node_modules/menulock');
  expect(getMenulockCommand(project.path('packages/notes'), home)).toBe('npx --force menulock');
});
