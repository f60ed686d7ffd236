import fs from 'node:fs';
import path from 'node:path';
import { breakingPullRequest, SERVER } from '../support/github-scenario.js';
import { CLI, fromRoot, Project, runNode, tool } from '../support/project.js';
import { ServerProject } from '../support/served.js';

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .sort();

/** Copies what a build needs. Returns a function that gives the path of a file in the copy. */
function copySource() {
  const project = new Project();
  const copy = (file) => project.path(path.join('another place', file));
  for (const file of ['src', 'scripts', 'package.json', 'tsconfig.json'])
    fs.cpSync(fromRoot(file), copy(file), { recursive: true });
  fs.symlinkSync(fromRoot('node_modules'), copy('node_modules'), 'junction');
  return copy;
}

test('a checkout in another folder, with a linked node_modules, builds the same bytes', async () => {
  const copy = copySource();
  expect(await runNode(['scripts/build.js'], { cwd: copy('.') })).toMatchObject({ code: 0, stderr: '' });
  const files = filesIn(fromRoot('dist'));
  expect(filesIn(copy('dist'))).toEqual(files);
  const differs = (file) => !fs.readFileSync(copy(`dist/${file}`)).equals(fs.readFileSync(fromRoot('dist', file)));
  expect(files.filter(differs)).toEqual([]);
}, 120_000);

test('the source can import a built-in module in any form', async () => {
  const copy = copySource();
  fs.appendFileSync(
    copy('src/entries/engine.ts'),
    `import byDefault, { existsSync } from 'node:fs';
    import * as namespace from 'node:fs';
    void import('node:fs').then((dynamic) =>
      console.error(existsSync('.'), ...[byDefault, namespace, dynamic].map((each) => each.existsSync('.'))),
    );`,
  );
  expect(await runNode(['scripts/build.js'], { cwd: copy('.') })).toMatchObject({ code: 0, stderr: '' });
  const { code, stderr } = await runNode([copy('dist/cli.cjs'), '--help']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: 'true true true true\n' });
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
  expect(stderr.match(/(?<=dist.)[\w-]+(?=\.cjs)/g)).toEqual(['cli', 'engine', 'rules']);
});

test('the Action starts the server before it loads a library or the rules', async () => {
  const { repository, event } = await breakingPullRequest();
  const spy = new Project({
    'spy.cjs': `const { ChildProcess } = require('node:child_process');
      const { spawn } = ChildProcess.prototype;
      ChildProcess.prototype.spawn = function (options) {
        if (options.args.includes('node server.mjs')) console.log('loaded:', Object.keys(require.cache).join(' '));
        return spawn.call(this, options);
      };`,
  });
  const start = (args, options) => runNode(['--require', spy.path('spy.cjs'), ...args], options);
  const { code, log } = await repository.run(event, SERVER, { start });
  expect(code).toBe(1);
  const [loaded] = log.match(/^loaded:.*/m);
  expect(loaded.match(/[\w-]+(?=\.cjs)/g)).toEqual(['spy', 'action', 'engine', 'action-main']);
});

describe("V8's flags", () => {
  const menu = JSON.stringify({ tools: [tool('search')] });
  const spy = `const v8 = require('node:v8');
    const { setFlagsFromString } = v8;
    v8.setFlagsFromString = (flag) => (console.error(flag), setFlagsFromString(flag));`;

  test('the command line changes one while it loads a part, and then restores it', async () => {
    const { dir: cwd, env } = new Project({ 'spy.cjs': spy, 'menu.json': menu });
    const { code, stderr } = await runNode(['--require', './spy.cjs', CLI, 'lint', 'menu.json'], { cwd, env });
    expect(code).toBe(0);
    expect(stderr).toMatch(/^(--no-lazy\n--lazy\n)+$/);
  });

  test('a comparison turns off inlining', async () => {
    const changed = JSON.stringify({ tools: [{ ...tool('search'), description: 'Finds notes by their title.' }] });
    const { dir: cwd, env } = new Project({ 'spy.cjs': spy, 'menu.json': menu, 'changed.json': changed });
    const args = ['--require', './spy.cjs', CLI, 'diff', 'menu.json', 'changed.json'];
    const { code, stderr } = await runNode(args, { cwd, env });
    expect(code).toBe(0);
    expect(stderr).toContain('--lazy\n--no-turbo-inlining\n');
  });

  test('the command line works when they are frozen', async () => {
    const { dir: cwd, env } = new Project({ 'menu.json': menu });
    const args = ['--freeze-flags-after-init', CLI, 'lint', 'menu.json'];
    expect(await runNode(args, { cwd, env })).toMatchObject({ code: 0, stderr: '' });
  });

  test('the library changes none', async () => {
    const script = `${spy}
      const { lint } = require(${JSON.stringify(fromRoot('dist/library.cjs'))});
      lint(${menu}).then(({ verdict }) => console.log(verdict));`;
    const { dir: cwd, env } = new Project({ 'script.cjs': script });
    expect(await runNode(['script.cjs'], { cwd, env })).toMatchObject({ code: 0, stdout: 'pass\n', stderr: '' });
  });
});
