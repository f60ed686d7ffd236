import { findServerManifest } from '../../src/check/server-manifest.ts';
import { Project } from '../support/project.js';

const NOTES = 'packages/notes/package.json';
const scripts = { start: 'npm start -w packages/notes', all: 'turbo run start', loop: 'npm run loop' };
const project = new Project({
  'package.json': { name: 'site', version: '1.0.0', workspaces: ['packages/*'], scripts },
  '.env': '',
  'launch.js': '',
  [NOTES]: { name: 'notes', version: '1.0.0', scripts: { start: 'node dist/main.js' } },
  'packages/notes/dist/main.js': '',
  'packages/notes/dist/package.json': { type: 'module' },
  'packages/notes/helper.py': '',
  'packages/other/package.json': { name: 'other', version: '1.0.0' },
  'packages/other/setup.js': '',
  'packages/broken/package.json': '{',
  'packages/broken/main.js': '',
  'py/package.json': { name: 'docs', version: '1.0.0' },
  'py/pyproject.toml': '[project]\nname = "py"\nversion = "1.0.0"\n[project.scripts]\nserve = "app:main"\n',
  'py/app.py': '',
});
const find = (command, manifest) =>
  findServerManifest({ manifest, target: { command, cwd: project.dir, workspace: project.dir } });

test.each([
  ['node --env-file .env packages/notes/dist/main.js launch.js', NOTES],
  ['node -r ./packages/other/setup.js packages/notes/dist/main.js', NOTES],
  ['A=1 npx -y tsx packages/notes/dist/main.js', NOTES],
  ['node packages/other/setup.js && cd packages/notes && node .', NOTES],
  ['npm start --silent --workspace=packages/notes', NOTES],
  ['pnpm -C packages/notes run start', NOTES],
  ['npm start', NOTES],
  ['uv --directory py run serve', 'py/pyproject.toml'],
  ['python3 -u py/app.py', 'py/pyproject.toml'],
])('%s belongs to %s', async (command, file) => expect((await find(command)).file).toBe(project.path(file)));

test.each([
  'npm start -w notes',
  'pnpm --filter notes start',
  'yarn workspace notes start',
  'npm run all',
  'npm run loop',
  'node launch.js',
  'node --unknown packages/other/setup.js packages/notes/dist/main.js',
  'node packages/other/setup.js; node packages/notes/dist/main.js',
  'python packages/notes/helper.py',
  'docker run -i notes',
  undefined,
])('%s has no certain manifest', async (command) => expect(await find(command)).toBeUndefined());

test('a manifest that does not parse or is missing is an error', async () => {
  await expect(find('node packages/broken/main.js')).rejects.toThrow('does not parse');
  await expect(find('node launch.js', project.path('gone.json'))).rejects.toThrow('not in the repository');
});
