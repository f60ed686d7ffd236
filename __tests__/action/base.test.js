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

  /** With a fresh snapshot, so that only the base can be at fault. */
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

  test("does not take a fork's branch of the same name for the base", async () => {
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

  test('fetches the base when the API refuses, and moves nothing', async () => {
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

  test('is incomplete when the base branch is checked out in its place', async () => {
    expectUnreadable(
      await repository.run(event, QUIET, { workspace: repository.checkout(tip) }),
      /nothing of this pull request/,
    );
  });

  test('is incomplete when the base input names the pull request itself', async () => {
    const workspace = await recordedCheckout();
    for (const base of ['HEAD', 'feature'])
      expectUnreadable(await repository.run(event, { ...QUIET, base }, { workspace }), /already holds this change/);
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

test('a head that is itself a merge is not taken for the test merge', async () => {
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

test('"no baseline" is said only of a commit that exists', async () => {
  const repository = await Repository.create();
  await repository.push('adopt', { 'server.mjs': serverFile(), ...serving('search') }, RECORD);
  const event = repository.pullRequest('adopt');
  expect(await repository.run(event, QUIET)).toMatchObject({ code: 0, report: { servers: [{ baseline: 'none' }] } });

  repository.github.fail(/^GET/, { status: 404, message: 'Not Found' });
  const workspace = repository.checkout(event.sha, { credentials: false });
  expectUnreadable(await repository.run(event, QUIET, { workspace }), /404/);
});

test('a snapshot of over 1 MB is read whole, after an answer that was cut short', async () => {
  const large = tool('search', {}, { _meta: { 'example.com/notes': 'é '.repeat(400_000) } });
  const repository = await repositoryWith([large, 'archive']);
  await repository.push('feature', serving(large), RECORD);
  expect(Buffer.byteLength(repository.author.read('snapshots/menu.json'))).toBeGreaterThan(1024 * 1024);
  repository.github.fail(/contents\/snapshots\/menu/, 'cut', 1);
  const run = await repository.run(repository.pullRequest('feature'), QUIET);
  expect(run.report.findings.map(({ subject }) => subject.name)).toEqual(['archive']);
});

test('a server that the base has and the head lacks is found through the API', async () => {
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

test('a linked snapshots folder, which the API does not follow, is not taken for "no baseline"', async () => {
  const repository = await Repository.create();
  repository.author.write({ 'contracts/README.md': 'Snapshots' });
  fs.symlinkSync('contracts', repository.author.path('snapshots'));
  await repository.push('main', { 'server.mjs': serverFile(), ...serving('search', 'archive') }, RECORD);
  await repository.push('feature', serving('search'), RECORD);
  expectUnreadable(await repository.run(repository.pullRequest('feature'), QUIET), /fetch-depth: 0/);
});
