// Runs a breaking pull request once for each git call and API read that it makes, with that one failing. None may pass.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { breakingPullRequest, repositoryWith, SERVER, serving } from '../support/github-scenario.js';
import { CLEAN_ENV, Project } from '../support/project.js';

const REAL_GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();

/** Shell code that runs instead of git. */
const GIT_FAULTS = {
  error: 'echo "fatal: injected" >&2; exit 128',
  'not found': 'exit 1',
  empty: 'exit 0',
  'wrong shape': 'echo "<html>Proxy error</html>"',
  truncated: `out=$(mktemp); '${REAL_GIT}' "$@" >"$out"; head -c $(($(wc -c <"$out") / 2)) "$out"; rm "$out"`,
};

const API_FAULTS = {
  error: { status: 422 },
  404: { status: 404, message: 'Not Found' },
  empty: { rewrite: () => '' },
  'empty object': { rewrite: () => '{}' },
  'empty lists': { rewrite: () => '{"tree":[],"parents":[],"labels":[]}' },
  'wrong shape': { rewrite: () => '["unexpected"]' },
  truncated: { rewrite: (bytes) => bytes.subarray(0, bytes.length >> 1) },
};

/** A `git` on PATH that logs its arguments, and runs `fault` when they are `call`. */
function fakeGit(call = '', fault = ':') {
  const bin = new Project({ calls: '', call });
  const script = `#!/bin/sh
    echo "$*" >>'${bin.path('calls')}'
    if [ "$*" = "$(cat '${bin.path('call')}')" ]; then ${fault}; exit; fi
    exec '${REAL_GIT}' "$@"`;
  fs.writeFileSync(bin.path('git'), script, { mode: 0o755 });
  const calls = () => [...new Set(bin.read('calls').split('\n').filter(Boolean))];
  return { env: { PATH: `${bin.dir}${path.delimiter}${CLEAN_ENV.PATH}` }, calls };
}

function copyProject(project) {
  const copy = new Project();
  fs.cpSync(project.dir, copy.dir, { recursive: true });
  return copy;
}

/** `run(env)` resolves to an exit code. Resolves to the number of runs, and the faults under which it was 0. */
async function injectFaults(github, run) {
  const recorder = fakeGit();
  github.reset();
  expect(await run(recorder.env)).toBe(1);
  const reads = [...new Set(github.requests.filter((line) => line.startsWith('GET')))];
  const result = { runs: 0, passed: [] };
  async function attempt(description, env) {
    result.runs++;
    if ((await run(env)) === 0) result.passed.push(description);
    github.reset();
  }
  for (const call of recorder.calls()) {
    for (const [name, fault] of Object.entries(GIT_FAULTS))
      await attempt(`git ${call}: ${name}`, fakeGit(call, fault).env);
  }
  for (const read of reads) {
    for (const [name, fault] of Object.entries(API_FAULTS)) {
      github.fail({ test: (line) => line === read }, fault);
      await attempt(`${read}: ${name}`);
    }
  }
  return result;
}

async function expectNoPass(github, run) {
  const { runs, passed } = await injectFaults(github, run);
  expect(passed).toEqual([]);
  expect(runs).toBeGreaterThanOrEqual(15);
}

function runInAction({ repository, event }, checkout, inputs) {
  const options = { ...SERVER, comment: 'false', ...inputs };
  return async (env) => (await repository.run(event, options, { workspace: copyProject(checkout), env })).code;
}

const TIMEOUT = 600_000;

test.each([
  ['the default checkout', {}],
  ['a checkout that cannot fetch', { credentials: false }],
  ['a checkout with no .git', { git: false }],
])(
  'the Action never passes a break in %s',
  async (_, options) => {
    const pull = await breakingPullRequest();
    await expectNoPass(pull.github, runInAction(pull, pull.repository.checkout(pull.event.sha, options)));
  },
  TIMEOUT,
);

test(
  "the Action never passes a break in a moved snapshot, with the pull request's head checked out",
  async () => {
    const repository = await repositoryWith(['search', 'archive']);
    repository.author.remove('snapshots');
    const record = ['--snapshot', 'api/mcp.json', '--', 'node', 'server.mjs'];
    const { sha } = await repository.push('feature', serving('search'), { record });
    const pull = { repository, event: repository.pullRequest('feature') };
    await expectNoPass(repository.github, runInAction(pull, repository.checkout(sha), { snapshot: 'api/mcp.json' }));
  },
  TIMEOUT,
);

test(
  'the command line never passes a break in CI',
  async () => {
    const { github } = await breakingPullRequest();
    const clone = new Project();
    clone.git('clone', '--branch=feature', pathToFileURL(github.origin.dir).href, '.');
    await expectNoPass(github, async (env) => {
      clone.env = { ...CLEAN_ENV, CI: 'true', ...env };
      return (await clone.run('check', '--', 'node', 'server.mjs')).code;
    });
  },
  TIMEOUT,
);
