import fs from 'node:fs';
import { Repository } from '../support/github-repository.js';
import {
  breakingPullRequest,
  brokenIn,
  RECORD,
  repositoryWith,
  SERVER,
  serverFile,
  serving,
} from '../support/github-scenario.js';
import { REPOSITORY } from '../support/github.js';
import { tool } from '../support/project.js';

const QUIET = { ...SERVER, comment: 'false' };

function expectUnreadable(run, cause) {
  expect(run).toMatchObject({ code: 2, outputs: { verdict: 'incomplete' } });
  expect(run.errors.map(({ message }) => message).join('\n')).toMatch(cause);
}

describe('a pull request whose base branch has moved on', () => {
  let repository, event, forkPoint, tip, head;
  beforeAll(async () => {
    repository = await repositoryWith(['archive', 'list', 'read', 'search']);
    forkPoint = repository.main;
    // The two branches change the menu through different files, and only main records it, so that they merge cleanly.
    const dropFirst =
      'const read = fs.readFileSync; fs.readFileSync = (...args) => JSON.stringify(JSON.parse(read(...args)).slice(1));';
    head = (await repository.push('feature', { 'server.mjs': serverFile(dropFirst) })).sha;
    repository.pullRequest('feature');
    tip = (await repository.push('main', serving('archive', 'list', 'read', 'search', 'write'), RECORD)).sha;
    event = repository.pullRequest('feature');
  });

  /** With a fresh snapshot, so that only the base can cause an error. */
  async function recordedCheckout(options) {
    const workspace = repository.checkout(event.sha, options);
    await workspace.run('snapshot', ...RECORD.record);
    return workspace;
  }

  async function expectBase(commit, workspace, inputs) {
    const run = await repository.run(event, { ...QUIET, ...inputs }, { workspace });
    expect(run.report.base).toEqual({ name: 'main', commit });
    expect(brokenIn(run)).toEqual(['archive']);
    expect(run.report.findings.filter(({ impact }) => impact === 'additive')).toEqual([]);
    expect(run.code).toBe(1);
  }

  test.each([
    ['the default checkout', {}],
    ['a checkout with no credential', { credentials: false }],
    ['a checkout with no .git', { git: false }],
    ['a partial clone with no credential', { depth: 2, filter: 'blob:none', credentials: false }],
  ])("is compared with the test merge's first parent in %s", async (_, options) => {
    expect(event.payload.pull_request.base.sha).toBe(forkPoint);
    await expectBase(tip, repository.checkout(event.sha, options));
  });

  test('is compared with the merge base when its head is checked out', () =>
    expectBase(forkPoint, repository.checkout(head)));

  test('gets the same verdict in a container job, where another user owns the checkout', async () => {
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    const run = (commit) => repository.run(event, QUIET, { workspace: repository.checkout(commit), env });
    expect((await run(event.sha)).report.base.commit).toBe(tip);
    expect((await run(head)).report.base.commit).toBe(forkPoint);
    expectUnreadable(await run(tip), /does not contain this pull request/);
  });

  test("does not mistake a fork's branch of the same name for the base", async () => {
    const workspace = repository.checkout(head);
    workspace.git('branch', 'main');
    workspace.git('update-ref', 'refs/remotes/origin/main', head);
    await expectBase(forkPoint, workspace);
  });

  test('needs no token in a full clone, which stays as it was', async () => {
    for (const [commit, base] of [
      [event.sha, tip],
      [head, forkPoint],
    ]) {
      const workspace = repository.checkout(commit, { depth: 0, credentials: false });
      await expectBase(base, workspace, { 'github-token': '' });
      expect(workspace.git('rev-parse', '--is-shallow-repository')).toBe('false');
    }
  });

  test('fetches the base with git, and changes no ref or file', async () => {
    const workspace = repository.checkout(event.sha);
    const state = () => [
      workspace.git('rev-parse', 'HEAD'),
      workspace.git('for-each-ref'),
      workspace.git('status', '-s'),
    ];
    const before = state();
    await expectBase(tip, workspace, { 'github-token': 'ghs_no_contents' });
    expect(state()).toEqual(before);
  });

  test('is incomplete when neither the API nor git can read the base', async () => {
    const workspace = await recordedCheckout({ credentials: false });
    expectUnreadable(
      await repository.run(event, { ...QUIET, 'github-token': 'ghs_no_contents' }, { workspace }),
      /403[^]*contents: read/,
    );
  });

  test('is incomplete when the base branch is checked out instead', async () => {
    expectUnreadable(
      await repository.run(event, QUIET, { workspace: repository.checkout(tip) }),
      /does not contain this pull request/,
    );
  });

  test('is incomplete when the base input names the pull request itself', async () => {
    const workspace = await recordedCheckout();
    for (const base of ['HEAD', 'feature'])
      expectUnreadable(await repository.run(event, { ...QUIET, base }, { workspace }), /already contains this change/);
  });

  test('follows the base input', async () => {
    const run = await repository.run(event, { ...QUIET, base: forkPoint });
    expect(run.report.base.commit).toBe(forkPoint);
    expect(run.report.findings).toContainEqual(
      expect.objectContaining({ impact: 'additive', subject: { kind: 'tool', name: 'write' } }),
    );
    const workspace = await recordedCheckout();
    expectUnreadable(await repository.run(event, { ...QUIET, base: 'mian' }, { workspace }), /mian.*404/);
  });
});

test('a head that is itself a merge is not mistaken for the test merge', async () => {
  const { repository } = await breakingPullRequest();
  const tip = (await repository.push('main', { 'README.md': 'Notes' })).sha;
  repository.author.git('switch', 'feature');
  repository.author.git('merge', '--no-edit', 'main');
  const event = repository.pullRequest('feature');
  const run = await repository.run(event, QUIET, {
    workspace: repository.checkout(event.payload.pull_request.head.sha),
  });
  expect(run.report.base.commit).toBe(tip);
  expect(brokenIn(run)).toEqual(['archive']);
});

test('a test merge that was built from an older head is incomplete', async () => {
  const repository = await repositoryWith(['search']);
  await repository.push('feature', { 'README.md': 'Notes' });
  const older = repository.pullRequest('feature');
  await repository.push('feature', { 'README.md': 'More notes' });
  expectUnreadable(
    await repository.run({ ...repository.pullRequest('feature'), sha: older.sha }, QUIET),
    /test merge was built from/,
  );
});

test('"no baseline" is reported only for a commit that exists', async () => {
  const repository = await Repository.create();
  await repository.push('adopt', { 'server.mjs': serverFile(), ...serving('search') }, RECORD);
  const event = repository.pullRequest('adopt');
  expect(await repository.run(event, QUIET)).toMatchObject({ code: 0, report: { servers: [{ baseline: 'none' }] } });

  repository.github.fail(/^GET/, { status: 404, message: 'Not Found' });
  const workspace = repository.checkout(event.sha, { credentials: false });
  expectUnreadable(await repository.run(event, QUIET, { workspace }), /404/);
});

test('a snapshot of over 1 MB is read completely after a truncated response', async () => {
  const large = tool('search', {}, { _meta: { 'example.com/notes': 'é '.repeat(400_000) } });
  const repository = await repositoryWith([large, 'archive']);
  await repository.push('feature', serving(large), RECORD);
  expect(Buffer.byteLength(repository.author.read('snapshots/menu.json'))).toBeGreaterThan(1024 * 1024);
  repository.github.fail(/contents\/snapshots\/menu/, 'cut', 1);
  const event = repository.pullRequest('feature');
  const run = await repository.run(event, QUIET, { workspace: repository.checkout(event.sha, { git: false }) });
  expect(run.report.findings.map(({ subject }) => subject.name)).toEqual(['archive']);
});

test('a server that the base has and the head lacks is reported as removed', async () => {
  const repository = await Repository.create();
  const files = { 'server.mjs': serverFile(), ...serving('search') };
  await repository.push(
    'main',
    { ...files, 'menulock.yml': { servers: { notes: SERVER, mail: SERVER } } },
    { record: [] },
  );
  repository.author.remove('snapshots/mail.json');
  await repository.push('feature', { 'menulock.yml': { servers: { notes: SERVER } } });
  const run = await repository.run(repository.pullRequest('feature'), { comment: 'false' });
  expect(run.report.findings).toEqual([expect.objectContaining({ rule: 'server/removed', fails: true })]);
});

test('a symlinked snapshots folder is followed', async () => {
  const repository = await Repository.create();
  repository.author.write({ 'contracts/README.md': 'Snapshots' });
  fs.symlinkSync('contracts', repository.author.path('snapshots'));
  await repository.push('main', { 'server.mjs': serverFile(), ...serving('search', 'archive') }, RECORD);
  await repository.push('feature', serving('search'), RECORD);
  expect(brokenIn(await repository.run(repository.pullRequest('feature'), QUIET))).toEqual(['archive']);
});

test('a retargeted pull request is compared with its new base, though GitHub keeps the old test merge', async () => {
  const repository = await repositoryWith(['search', 'archive']);
  await repository.push('develop', serving('search'), RECORD);
  repository.author.git('branch', 'feature', 'develop');
  await repository.push('feature', { 'README.md': 'Notes' });
  const original = repository.pullRequest('feature', { base: 'develop' });
  expect((await repository.run(original, QUIET)).code).toBe(0);

  repository.github.pulls.get(1).base = 'main';
  const later = structuredClone(original);
  later.payload.pull_request.base = { ref: 'main', sha: repository.main };
  const rerun = { env: { GITHUB_RUN_ATTEMPT: '2' } };
  expect(brokenIn(await repository.run(later, QUIET))).toEqual(['archive']);
  expect(brokenIn(await repository.run(original, QUIET, rerun))).toEqual(['archive']);

  repository.github.fail(/pulls\/1$/, { status: 404 });
  expectUnreadable(await repository.run(original, QUIET, rerun), /404/);
});

test("a private repository is fetched with the job's token, which is not stored", async () => {
  const { repository, github, event } = await breakingPullRequest();
  const workspace = repository.checkout(event.sha);
  workspace.git('remote', 'set-url', 'origin', `${github.address}/${REPOSITORY}`);
  github.fail(/^GET \/repos\//, { status: 404 });
  const before = workspace.read('.git/config');
  expect(brokenIn(await repository.run(event, QUIET, { workspace }))).toEqual(['archive']);
  expect(workspace.read('.git/config')).toBe(before);

  const other = repository.checkout(event.sha);
  other.git('remote', 'set-url', 'origin', `${github.address}/${REPOSITORY}`);
  expectUnreadable(await repository.run(event, { ...QUIET, 'github-token': 'expired' }, { workspace: other }), /git: /);
});

test('an endless list stops after 100 pages and does not change the verdict', async () => {
  const { repository, github, event } = await breakingPullRequest();
  let id = 0;
  const page = () => JSON.stringify(Array.from({ length: 100 }, () => ({ id: ++id, body: 'Hello', user: {} })));
  github.fail(/^GET .*issues\/1\/comments/, { rewrite: page });
  const run = await repository.run(event, SERVER);
  expect(run.code).toBe(1);
  expect(run.warnings.map(({ message }) => message).join()).toContain('more than 100 pages');
});
