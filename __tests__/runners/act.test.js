// Whole workflows under the real act, without Docker. GitHub, npm's registry and the Python index are on loopback.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { Repository } from '../support/github-repository.js';
import { serving } from '../support/github-scenario.js';
import { REPOSITORY } from '../support/github.js';
import { CLEAN_ENV, CLI, fromRoot, Project } from '../support/project.js';
import { PythonIndex } from '../support/python-index.js';
import { Registry } from '../support/registry.js';
import { NPM_SERVER, runOrThrow, runProgram, setUpNpmProject, setUpUvProject } from './projects.js';

const hasAct = !spawnSync('act', ['--version'], { env: { ...CLEAN_ENV, ACT_DISABLE_VERSION_CHECK: '1' } }).error;
const found = spawnSync('uv', ['python', 'find', '--system', '--no-python-downloads', '>=3.11'], { encoding: 'utf8' });
const python = found.status === 0 ? found.stdout.trim() : undefined;

const WORKFLOW = '.github/workflows/menulock.yml';
const USES = 'OWNER/menulock@REF';
const read = (file) => fs.readFileSync(fromRoot(file), 'utf8');

/** Stands in for an action that downloads a toolchain. The job uses the one on PATH. */
const SETUP_STUB = {
  'action.yml': { name: 'stub', runs: { using: 'composite', steps: [{ run: 'true', shell: 'sh' }] } },
};

/** Flags that map each `uses:` to a folder, so that act clones nothing. act has its own `actions/checkout`. */
function mapActions(workflow) {
  const action = new Project();
  for (const file of ['action.yml', 'dist']) fs.cpSync(fromRoot(file), action.path(file), { recursive: true });
  return Object.values(parse(workflow).jobs)
    .flatMap(({ steps }) => steps)
    .filter(({ uses }) => uses && !uses.startsWith('actions/checkout@'))
    .map(({ uses }) => `--local-repository=${uses}=${(uses === USES ? action : new Project(SETUP_STUB)).dir}`);
}

/** Resolves to act's exit code, the job's result, the Action's outputs and the log. */
async function runAct(args, { github, workspace, env, variables }) {
  const home = new Project();
  const jobVariables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: github.address,
    GITHUB_REPOSITORY: REPOSITORY,
    ...variables,
  };
  const command = [
    'act',
    ...args,
    '--json',
    '--action-offline-mode',
    '--container-daemon-socket=-',
    // Neither server starts. If one did, it would listen on the machine's outward address by default.
    '--no-cache-server',
    '--cache-server-addr=127.0.0.1',
    '--artifact-server-addr=127.0.0.1',
    // Without this, act asks `gh` for the developer's own token.
    '--secret=GITHUB_TOKEN=ghs_job',
    ...mapActions(workspace.read(WORKFLOW)),
    ...Object.entries(jobVariables).map(([name, value]) => `--env=${name}=${value}`),
  ];
  const { code, log } = await runProgram(command, {
    dir: workspace.dir,
    env: { ...CLEAN_ENV, ...env, HOME: home.dir, XDG_CONFIG_HOME: home.dir, ACT_DISABLE_VERSION_CHECK: '1' },
  });
  const lines = log.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const outputs = lines.filter(({ command }) => command === 'set-output').map(({ name, arg }) => [name, arg]);
  return {
    code,
    job: lines.find(({ jobResult }) => jobResult)?.jobResult,
    ...Object.fromEntries(outputs),
    log: lines.map(({ msg }) => msg.trimEnd()).join('\n'),
  };
}

/** A failed assertion shows the job's log. */
function expectRun({ log, ...result }, expected) {
  try {
    expect(result).toMatchObject(expected);
  } catch (error) {
    throw new Error(`${error.message}\n\n${log}`, { cause: error });
  }
}

let repository, registry, index;

beforeEach(async () => {
  [repository, registry, index] = await Promise.all([
    Repository.create(),
    Registry.start(),
    new PythonIndex(python).start(),
  ]);
  repository.author.write(serving('search', 'archive'));
});
afterEach(() => Promise.all([registry.stop(), index.stop()]));

function runPullRequest(branch, env) {
  const { name, ref, sha, payload } = repository.pullRequest(branch);
  const event = new Project({ 'event.json': payload }).path('event.json');
  // actions/checkout creates this ref. act copies no empty folder, and git needs `.git/refs`.
  const workspace = repository.checkout(sha);
  workspace.git('update-ref', ref.replace('refs/', 'refs/remotes/'), sha);
  return runAct([name, `--eventpath=${event}`, '--platform=ubuntu-latest=-self-hosted'], {
    github: repository.github,
    workspace,
    variables: { GITHUB_REF: ref, SHA_REF: sha },
    env,
  });
}

/** Opens a pull request that removes a tool, and then changes it to add one instead. */
async function expectBreakThenFix({ record = [], env }) {
  const { github } = repository;
  await repository.push('main', {}, { record });

  await repository.push('feature', serving('search'), { record });
  expectRun(await runPullRequest('feature', env), { code: 1, job: 'failure', verdict: 'fail', breaking: '1' });
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/❌ 1 breaking change[^]*`archive`/) }]);
  const [{ id }] = github.comments;

  await repository.push('feature', serving('search', 'archive', 'share'), { record });
  expectRun(await runPullRequest('feature', env), { code: 0, job: 'success', verdict: 'pass', breaking: '0' });
  expect(github.comments).toMatchObject([{ id, body: expect.stringMatching(/✅[^]*`share`/) }]);
}

async function init(...command) {
  repository.author.commit();
  await runOrThrow([process.execPath, CLI, 'init', '--uses', USES, '--', ...command], repository.author);
}

(hasAct ? describe : describe.skip)('under act', () => {
  test("the README's workflow fails a break and passes a harmless change", async () => {
    await setUpNpmProject(repository.author, registry);
    repository.author.write({ [WORKFLOW]: /```yaml\n([^]*?)```/.exec(read('README.md'))[1] });
    await expectBreakThenFix({ record: ['--', ...NPM_SERVER], env: registry.env });
  });

  test("so does `init`'s workflow for an npm project", async () => {
    await setUpNpmProject(repository.author, registry);
    await init(...NPM_SERVER);
    await expectBreakThenFix({ env: registry.env });
  });

  // A plain `uv run` would install the project itself, and hide a missing `uv sync`.
  (python ? test : test.skip).each(['uv run --no-sync notes', 'python -m notes'])(
    "so does `init`'s workflow for a uv project that starts with `%s`",
    async (command) => {
      const { author } = repository;
      const env = await setUpUvProject(author, index);
      author.env.PATH = [author.path('.venv/bin'), author.env.PATH].join(path.delimiter);
      await init(...command.split(' '));
      await expectBreakThenFix({ env });
    },
  );

  test("the manual's command finds a break in the working tree, and posts nothing", async () => {
    const { author, github } = repository;
    await setUpNpmProject(author, registry);
    await init(...NPM_SERVER);
    author.commit();
    author.write(serving('search'));
    const args = /^act (.*)$/m.exec(read('docs/other-ci.md'))[1].split(' ');
    const run = await runAct(args, { github, workspace: author, env: registry.env });
    expectRun(run, { code: 1, job: 'failure', verdict: 'fail', breaking: '1' });
    expect(github.requests).toEqual([]);
  });
});
