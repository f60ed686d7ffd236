import fs from 'node:fs';
import path from 'node:path';
import { fromRoot, Project, runNode } from '../support/project.js';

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

test('each module is in one file of the bundle, and exports nothing that changes', () => {
  // esbuild heads each module's code with its path.
  const modulesIn = (file) => new Set(fs.readFileSync(fromRoot('dist', file), 'utf8').match(/(?<=^\/\/ )src\/.+$/gm));
  const modules = filesIn(fromRoot('dist'))
    .filter((file) => file.endsWith('.cjs'))
    .flatMap((file) => [...modulesIn(file)]);

  expect(modules).toEqual(expect.arrayContaining(['src/model/errors.ts', 'src/action/main.ts']));
  expect(modules.filter((file, index) => modules.indexOf(file) !== index)).toEqual([]);
  expect(modules.filter((file) => /^export (let|var) /m.test(fs.readFileSync(fromRoot(file), 'utf8')))).toEqual([]);
});
