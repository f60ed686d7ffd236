// menulock as others get it: outside this checkout, with none of its node_modules and no registry.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { breakingPullRequest, brokenIn, SERVER } from '../support/github-scenario.js';
import { fromRoot, Project } from '../support/project.js';

const copy = (project, from, to = from) => fs.cpSync(fromRoot(from), project.path(to), { recursive: true });

let source;
beforeAll(() => {
  source = new Project();
  for (const file of [
    'dist',
    'package.json',
    'package-lock.json',
    'action.yml',
    'LICENSE',
    '.gitattributes',
    '.gitignore',
  ])
    copy(source, file);
  source.commit();
});

function npm(project, ...args) {
  const home = new Project();
  const env = {
    ...project.env,
    npm_config_cache: home.path('cache'),
    npm_config_prefix: home.dir,
    npm_config_offline: 'true',
  };
  return execFileSync('npm', args, { cwd: project.dir, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function userOf(spec) {
  const project = new Project({ 'package.json': { private: true, type: 'module' }, '.gitignore': 'node_modules' });
  copy(project, 'examples/notes', 'notes');
  npm(project, 'install', '--save-dev', '--allow-git=root', spec);
  return project;
}

const tarball = () => source.path(npm(source, 'pack'));
const run = ({ dir, env }, program, ...args) => spawnSync(program, args, { cwd: dir, env, encoding: 'utf8' });

test.each([
  ['npm pack', tarball],
  ['a git URL', () => `git+${pathToFileURL(source.dir)}`],
])('installed from %s, it checks a change', (_, spec) => {
  const project = userOf(spec());
  const menulock = (...args) => run(project, project.path('node_modules/.bin/menulock'), ...args);
  expect(menulock('snapshot', '--', 'node', 'notes/v1.js').status).toBe(0);
  project.commit();
  const { status, stdout } = menulock('check', '--', 'node', 'notes/v2.js');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/2 breaking changes .*\+\d+ tokens[^]*The old schema allowed this call/),
  ]);
  expect(stdout).toContain('$ npx menulock snapshot -- node notes/v2.js');
  expect(project.read('node_modules/menulock/dist/licenses.txt')).toMatch(/^ajv [^]*^js-tiktoken [^]*^zod /m);
});

test('the Action runs from a fresh checkout', async () => {
  const checkout = new Project();
  checkout.git('clone', '--quiet', source.dir, '.');
  const { repository, event, github } = await breakingPullRequest();
  const result = await repository.run(event, SERVER, { action: checkout.dir });
  expect([result.code, brokenIn(result), github.comments.length]).toEqual([1, ['archive'], 1]);
});

test('the library is typed, and works from import and from require', () => {
  const project = userOf(tarball());
  project.write({
    'menu.test.ts': `import { diff, lint, probe, type Finding } from 'menulock';
      const [before, after] = await Promise.all(['v1', 'v2'].map((v) => probe({ command: ['node', 'notes/' + v + '.js'] })));
      const { verdict, findings } = await diff(before, after);
      const breaks: Finding[] = findings.filter(({ impact }) => impact === 'breaking');
      const faults = await lint([{ name: 'find', inputSchema: { type: 'string' } }]);
      const failure = await probe({ command: 'exit 3' }).catch((error: Error) => error.message);
      // @ts-expect-error A time-out is a number.
      void (() => probe({ timeout: '5' }));
      console.log(JSON.stringify({ first: before.order[0], verdict, breaks, faults: faults.verdict, failure }));`,
  });
  const tsc = [fromRoot('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'menu.test.ts'];
  expect(run(project, 'node', ...tsc)).toMatchObject({ status: 0, stdout: '' });
  const { stdout, stderr } = run(project, 'node', 'menu.test.js');
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    {
      first: 'create_note',
      verdict: 'fail',
      breaks: [
        { subject: { name: 'export_notes' } },
        { path: 'reminder.timezone', witness: { title: 'Weekly report' } },
      ],
      faults: 'fail',
      failure: expect.stringContaining('exited with code 3'),
    },
    '',
  ]);
  const required = "require('menulock').lint(undefined).catch(({ message }) => console.log(message))";
  expect(run(project, 'node', '--input-type=commonjs', '-e', required).stdout).toMatch(/^The menu: not a menu/);
});
