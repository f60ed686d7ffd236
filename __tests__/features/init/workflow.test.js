import { execSync, spawnSync } from 'node:child_process';
import { parse } from 'yaml';
import { setUp } from '../../../src/features/init/toolchains.ts';
import { markSecret, workflowText } from '../../../src/features/init/workflow.ts';
import { Repository } from '../../support/github-repository.js';
import { serverFile, serving } from '../../support/github-scenario.js';
import { CLI, Project, runNode } from '../../support/project.js';

const BUILDS = { scripts: { build: 'tsc' } };
const NODE = 'actions/setup-node node-version=24';
const UNCACHED = `${NODE} package-manager-cache=false`;
const [PYTHON, UV] = ['actions/setup-python python-version=3.x', 'astral-sh/setup-uv'];
const PROJECT = { 'pyproject.toml': '[project]' };

/** A name, the committed files, the command, and the steps. A path that starts with `!` is one that git ignores. */
// prettier-ignore
const PROJECTS = [
  ['npm', { 'package.json': BUILDS, 'package-lock.json': '' }, 'node !dist/a.js', [NODE, 'npm ci', 'npm run build']],
  ['npm, no lockfile or script', { 'package.json': {}, 'tsconfig.json': '', '.nvmrc': '22' }, 'node !dist/a.js', ['actions/setup-node node-version-file=.nvmrc', 'npm install', 'npx tsc']],
  ['an npm workspace', { 'package.json': { workspaces: ['apps/*'] }, 'package-lock.json': '', 'apps/a/package.json': BUILDS }, 'node !apps/a/dist/a.js', [NODE, 'npm ci', 'apps/a: npm run build']],
  ['a package outside the workspace', { 'package.json': { workspaces: ['apps/*'] }, 'yarn.lock': '', 'mcp/package.json': {} }, 'node mcp/a.js', [NODE, 'mcp: npm install']],
  ['pnpm 8', { 'package.json': {}, 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, 'node a.js', [NODE, 'pnpm/action-setup version=8', 'pnpm install --frozen-lockfile']],
  ['a pnpm workspace', { 'js/package.json': { packageManager: 'pnpm@10.1.0' }, 'js/pnpm-workspace.yaml': 'packages: [a]', 'js/a/package.json': BUILDS }, 'node !js/a/a.js', [NODE, 'pnpm/action-setup package_json_file=js/package.json', 'js: pnpm install', "js: pnpm --filter '{./a}...' run build"]],
  ['yarn classic', { 'package.json': BUILDS, 'yarn.lock': '' }, 'node a.js', [NODE, 'yarn install --frozen-lockfile', 'yarn run build']],
  ['yarn berry', { 'package.json': { packageManager: 'yarn@4.5.0' }, 'yarn.lock': '__metadata:' }, 'yarn node a.js', [UNCACHED, 'corepack enable || npm install --global corepack', 'yarn install --immutable']],
  ['bun', { 'package.json': {}, 'bun.lock': '' }, 'bun a.ts', [NODE, 'oven-sh/setup-bun', 'bun install --frozen-lockfile']],
  ['bun over npm', { 'package.json': {}, 'package-lock.json': '' }, 'bun a.ts', [NODE, 'oven-sh/setup-bun', 'npm ci']],
  ['uv', { ...PROJECT, 'uv.lock': '', 'package.json': {} }, 'uv run notes', [UV, 'uv sync --locked']],
  ['uv, activated', { ...PROJECT, 'uv.lock': '' }, 'python -m notes', [UV, 'uv sync --locked', 'echo "$PWD"/.venv/bin >> "$GITHUB_PATH"']],
  ['uv, another venv', { ...PROJECT, 'uv.lock': '' }, '!venv/bin/notes', [UV, 'UV_PROJECT_ENVIRONMENT="$PWD"/venv uv sync --locked']],
  ['uv with requirements', { 'requirements.txt': '' }, 'uv run a.py', [UV, 'uv venv .venv && uv pip install --python .venv -r requirements.txt']],
  ['pip', PROJECT, 'python3.12 -m notes', ['actions/setup-python python-version=3.12', 'python -m pip install -e .']],
  ['pip in a venv', { 'mcp/requirements.txt': '' }, '!.venv/bin/python mcp/a.py', [PYTHON, 'python -m venv .venv', 'mcp: ../.venv/bin/python -m pip install -r requirements.txt']],
  ['go run', { 'go.mod': '' }, 'go run .', ['actions/setup-go go-version-file=go.mod cache=false', 'go build ./...']],
  ['a Go binary', { 'go.mod': '', 'go.sum': '', 'cmd/a/main.go': 'package main', 'cmd/b/main.go': 'package main' }, '!bin/b', ['actions/setup-go go-version-file=go.mod cache-dependency-path=go.sum', 'go build -o bin/b ./cmd/b']],
  ['cargo run', { 'Cargo.toml': '' }, 'cargo run --release -p notes stdio', ['cargo build --release -p notes']],
  ['a Rust binary', { 'Cargo.toml': '', 'Cargo.lock': '' }, '!target/release/notes', ['cargo build --locked --release --workspace --bin notes']],
];

function setUpOf(files, command) {
  const read = (file) => (typeof files[file] === 'object' ? JSON.stringify(files[file]) : files[file]);
  const words = command.replaceAll('!', '').split(' ');
  const paths = words.filter((word) => /\/|\.[a-z]+$/.test(word));
  const ignored = paths.filter((file) => command.includes(`!${file}`));
  return setUp({ files: Object.keys(files), read }, [{ cwd: '.', words, paths, ignored }]);
}

function workflowOf(files, command) {
  const inputs = { command, env: `KEY=${markSecret('KEY')}\n` };
  return workflowText({ defaultBranch: 'c++', steps: setUpOf(files, command).steps, uses: 'acme/lock@v1', inputs });
}

function summary({ uses, with: inputs = {}, run, 'working-directory': folder }) {
  if (run) return folder ? `${folder}: ${run}` : run;
  return [uses.split('@')[0], ...Object.entries(inputs).map((input) => input.join('='))].join(' ');
}

test.each(PROJECTS)('the steps for %s', (_, files, command, steps) => {
  expect(parse(workflowOf(files, command)).jobs.menulock.steps.slice(1, -1).map(summary)).toEqual(steps);
  expect(setUpOf(files, command).gaps).toEqual([]);
});

test('what no step provides is pointed out', () => {
  expect(setUpOf({}, 'deno !out/a.js').gaps).toEqual([
    expect.stringMatching('`deno`'),
    expect.stringMatching('`out/a.js`'),
  ]);
});

const withActionlint = spawnSync('actionlint', ['-version']).error ? test.skip : test;

withActionlint('every workflow passes actionlint', () => {
  const workflows = PROJECTS.map(([, files, command], index) => [`${index}.yml`, workflowOf(files, command)]);
  const { dir } = new Project(Object.fromEntries(workflows));
  const names = workflows.map(([name]) => name);
  expect(spawnSync('actionlint', names, { cwd: dir, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});

test('one command and one commit lead to a green check, in a workspace package that needs building', async () => {
  const repository = await Repository.create();
  const { author } = repository;
  const source = serverFile('if (!process.env.NOTES_KEY || process.argv[3] !== process.env.API_KEY) process.exit(1);');
  await repository.push('main', {
    '.gitignore': 'built.mjs\npackage-lock.json\n',
    'package.json': { workspaces: ['apps/*'] },
    'package-lock.json': {},
    'apps/notes/package.json': { scripts: { build: 'cp source.mjs built.mjs' } },
    'apps/notes/source.mjs': source,
    'apps/notes/built.mjs': source,
    'apps/notes/tools.json': serving('search')['tools.json'],
  });
  const server = ['node', author.path('apps/notes/built.mjs'), '--api-key', 'sk-live-a1b2c3d4e5f6g7h8'];
  const args = ['init', '--uses', 'acme/menulock@v1', '--env', 'NOTES_KEY=hunter22', '--', ...server];
  const init = await runNode([CLI, ...args], { cwd: author.path('apps/notes'), env: author.env });
  expect(init).toMatchObject({ code: 0, stderr: '' });
  const text = author.read('.github/workflows/menulock.yml');
  expect(text + init.stdout).not.toMatch(/hunter22|sk-live|secrets\./);

  const { on, permissions, jobs } = parse(text);
  expect(on).toMatchObject({ merge_group: null, push: { branches: ['main'] } });
  expect(on.pull_request).toEqual({ types: ['opened', 'synchronize', 'reopened', 'labeled', 'unlabeled', 'edited'] });
  expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'write' });
  const [, , install, build, action] = jobs.menulock.steps;
  expect(install).toEqual({ run: 'npm install' });

  await repository.push('menulock', {});
  const event = repository.pullRequest('menulock');
  const workspace = repository.checkout(event.sha);
  execSync(build.run, {
    cwd: workspace.path(build['working-directory']),
    env: { ...workspace.env, npm_config_update_notifier: 'false' },
  });
  const run = await repository.run(event, action.with, { workspace });
  expect(run).toMatchObject({ code: 0, outputs: { verdict: 'pass' }, report: { servers: [{ tools: { after: 1 } }] } });
});
