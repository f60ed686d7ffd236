import fs from 'node:fs';
import path from 'node:path';
import { CLI, fromRoot, Project, runNode, tool } from '../support/project.js';
import { ServerProject } from '../support/served.js';

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .sort();

test('a checkout in another folder, with a linked node_modules, builds the same bytes', async () => {
  const project = new Project();
  const copy = (file) => project.path(path.join('another place', file));
  for (const file of ['src', 'scripts', 'package.json', 'tsconfig.json'])
    fs.cpSync(fromRoot(file), copy(file), { recursive: true });
  fs.symlinkSync(fromRoot('node_modules'), copy('node_modules'), 'junction');

  expect(await runNode(['scripts/build.js'], { cwd: copy('.') })).toMatchObject({ code: 0, stderr: '' });
  const files = filesIn(fromRoot('dist'));
  expect(filesIn(copy('dist'))).toEqual(files);
  const differs = (file) => !fs.readFileSync(copy(`dist/${file}`)).equals(fs.readFileSync(fromRoot('dist', file)));
  expect(files.filter(differs)).toEqual([]);
}, 120_000);

test('a check of an unchanged menu loads no library but commander', async () => {
  const project = await new ServerProject({ tools: [tool('search')] }).branch('--', 'node', 'server.mjs');
  project.write({ 'list.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join(' ')));" });
  const options = { cwd: project.dir, env: project.env };
  const { code, stderr } = await runNode(
    ['--require', './list.cjs', CLI, 'check', '--', 'node', 'server.mjs'],
    options,
  );
  expect(code).toBe(0);
  expect(stderr.match(/(?<=vendor.)[\w-]+/g)).toEqual(['commander']);
});
