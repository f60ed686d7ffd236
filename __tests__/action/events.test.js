import { execSync } from 'node:child_process';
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
import { CLI, getRuleIds } from '../support/project.js';

const listAcceptedBy = ({ report }) => report.findings.flatMap(({ accepted }) => accepted?.by ?? []);

test('a labeled break passes from its pull request to its release', async () => {
  const repository = await repositoryWith(['search', 'archive']);
  const { github } = repository;
  repository.tag('v1.4.0');
  await repository.push(
    'feature',
    { ...serving('search'), 'package.json': { name: 'notes', version: '1.4.0' } },
    RECORD,
  );
  const event = repository.pullRequest('feature');
  expect((await repository.run(event, SERVER)).code).toBe(1);
  expect(github.requests.length).toBeLessThanOrEqual(10);
  expect(github.comments[0].body).toContain('Add the label `menulock:accept`');

  // A re-run replays the same event, so only the API has the label.
  github.pulls.get(1).labels.push('menulock:accept');
  const labelled = await repository.run(event, SERVER);
  expect([labelled.code, listAcceptedBy(labelled)]).toEqual([0, ['label']]);
  expect(github.comments[0].body).toMatch(/1 accepted break[^]*`archive` was removed.*has the label/);

  const group = repository.enqueue(1);
  const queued = await repository.run(group, SERVER);
  expect([queued.code, listAcceptedBy(queued)]).toEqual([0, ['label']]);

  const merged = await repository.run(repository.land(group.sha), SERVER);
  expect([merged.code, listAcceptedBy(merged), merged.outputs.breaking]).toEqual([0, ['merged'], '1']);

  await repository.push('next', { 'README.md': 'Notes' });
  expect(await repository.run(repository.pullRequest('next'), SERVER)).toMatchObject({
    code: 0,
    report: { findings: [] },
  });
  expect(github.comments).toHaveLength(1);

  const released = await repository.run(repository.tag('v2.0.0'), SERVER);
  expect([released.code, listAcceptedBy(released), released.report.base.name]).toEqual([0, ['release'], 'v1.4.0']);
});

test('a label accepts nothing once it is removed or cannot be read, and never a stale snapshot', async () => {
  const { repository, github, event } = await breakingPullRequest();
  event.payload.pull_request.labels = [{ name: 'menulock:accept' }];
  expect((await repository.run(event, SERVER)).code).toBe(1);
  expect((await repository.run(repository.enqueue(1), SERVER)).code).toBe(1);

  github.pulls.get(1).labels.push('menulock:accept');
  github.fail(/^GET .*pulls\/1$/, { status: 403 }, 1);
  expect(await repository.run(event, SERVER)).toMatchObject({
    code: 1,
    summary: expect.stringContaining('labels could not be read'),
  });

  await repository.push('feature', serving('search', 'extra'));
  const { report } = await repository.run(repository.pullRequest('feature'), SERVER);
  expect(report.findings.filter(({ fails }) => fails)).toMatchObject([{ rule: 'snapshot/stale' }]);
});

describe('a pull request with a recorded break', () => {
  let repository, github, event;
  beforeAll(async () => ({ repository, github, event } = await breakingPullRequest()));
  afterEach(() => {
    github.reset();
    github.pulls.get(1).labels = [];
  });

  test('still fails on a review event', async () => {
    const run = await repository.run({ ...event, name: 'pull_request_review' }, SERVER);
    expect([run.code, brokenIn(run)]).toEqual([1, ['archive']]);
  });

  test.each(['error', 'never'])('is shown as accepted by the label under fail-on: %s', async (level) => {
    github.pulls.get(1).labels.push('menulock:accept');
    expect(await repository.run(event, { ...SERVER, 'fail-on': level })).toMatchObject({ code: 0, warnings: [] });
    expect(github.comments[0].body).toContain('### ✅ 1 accepted break');
    expect(github.comments[0].body).not.toMatch(/How to accept|passes only/);
  });

  test('does not blame an outage on permissions', async () => {
    github.fail(/^GET .*pulls\/1$/, { status: 502 });
    expect((await repository.run(event, SERVER)).report.notes).toEqual([
      expect.stringMatching(/502.*Run the job again/),
    ]);
  });

  test("gets the same verdict on the merge queue's push as in its merge group", async () => {
    const { sha, ref } = repository.enqueue(1);
    const payload = { ref, before: '0'.repeat(40), repository: { default_branch: 'main' } };
    const push = () => repository.run({ name: 'push', sha, ref, payload }, SERVER);
    expect((await push()).code).toBe(1);
    github.pulls.get(1).labels.push('menulock:accept');
    expect(listAcceptedBy(await push())).toEqual(['label']);
  });

  test('keeps its comment, and passes, when it is labeled after its merge', async () => {
    const { sha, ref } = await repository.push('main', serving('search'), RECORD);
    const payload = { action: 'labeled', pull_request: { ...event.payload.pull_request, merged: true } };
    const run = await repository.run({ ...event, sha, ref, payload }, SERVER);
    expect([run.code, run.report.notes, github.requests]).toEqual([0, [expect.stringContaining('already merged')], []]);
  });
});

test('a damaged snapshot on the default branch can be fixed by a pull request', async () => {
  const repository = await repositoryWith(['search']);
  await repository.push('main', { 'snapshots/menu.json': '{ "menulock": 1,' });
  const { sha } = await repository.push('fix', {}, RECORD);
  const event = repository.pullRequest('fix');
  expect(await repository.run(event, SERVER)).toMatchObject({
    code: 2,
    summary: expect.stringContaining('set `on-incomplete: warn`'),
  });
  expect((await repository.run(event, { ...SERVER, 'on-incomplete': 'warn' })).code).toBe(0);
  expect((await repository.run(repository.land(sha), SERVER)).report).toMatchObject({
    verdict: 'pass',
    notes: [expect.stringContaining('is invalid')],
  });
});

test('a pull request is compared with its own base branch', async () => {
  const repository = await repositoryWith(['search', 'archive']);
  await repository.push('next', serving('search'), RECORD);
  repository.author.git('branch', 'topic');
  await repository.push('topic', { 'README.md': 'Notes' });
  const run = await repository.run(repository.pullRequest('topic', { base: 'next' }), SERVER);
  expect(run).toMatchObject({ code: 0, report: { base: { name: 'next' }, findings: [] } });
});

test('an older run leaves the comment of a newer commit alone', async () => {
  const { repository, github, event: older } = await breakingPullRequest();
  await repository.push('feature', serving('search', 'archive', 'extra'), RECORD);
  await repository.run(repository.pullRequest('feature'), SERVER);
  const comments = structuredClone(github.comments);
  expect((await repository.run(older, SERVER)).code).toBe(1);
  expect(github.comments).toEqual(comments);
});

describe('a push', () => {
  let repository;
  beforeAll(async () => (repository = await repositoryWith(['search', 'archive'])));

  test('to another branch, new or rewritten, is compared with the merge base and fails on a break', async () => {
    const push = await repository.push('feature', serving('search'), RECORD);
    for (const before of ['0'.repeat(40), 'f'.repeat(40)]) {
      const run = await repository.run({ ...push, payload: { ...push.payload, before } }, SERVER);
      expect([run.code, brokenIn(run), run.report.base]).toEqual([
        1,
        ['archive'],
        { name: 'main', commit: repository.main },
      ]);
    }
  });

  test('to the default branch fails on a stale snapshot, and not on the break', async () => {
    const { code, report } = await repository.run(await repository.push('main', serving('search')), SERVER);
    expect([code, report.findings.filter(({ fails }) => fails)]).toMatchObject([1, [{ rule: 'snapshot/stale' }]]);
  });

  test('whose earlier commit is gone is incomplete, unless it was forced or there was none', async () => {
    const push = await repository.push('main', {}, RECORD);
    const codeFor = async (payload) =>
      (await repository.run({ ...push, payload: { ...push.payload, ...payload } }, SERVER)).code;
    expect(await codeFor({ before: 'f'.repeat(40) })).toBe(2);
    expect(await codeFor({ before: 'f'.repeat(40), forced: true })).toBe(0);
    expect(await codeFor({ before: '0'.repeat(40) })).toBe(0);
  });
});

test('a tag fails only when its bump is too small for the breaks since the last final release', async () => {
  const repository = await repositoryWith(['search', 'archive']);
  const first = await repository.run(repository.tag('v1.9.0'), SERVER);
  expect(first).toMatchObject({ code: 0, summary: expect.stringContaining('no release before') });
  repository.tag('v2025.1.1');
  await repository.push('main', serving('search'), RECORD);
  for (const other of ['v1.10.0-rc.1', 'nightly', 'other-v1.9.5']) repository.tag(other);

  const event = repository.tag('v1.10.0');
  const run = await repository.run(event, SERVER, {
    workspace: repository.checkout(event.sha, { credentials: false }),
  });
  expect([run.code, run.report.base.name, getRuleIds(run.report)]).toEqual([
    1,
    'v1.9.0',
    ['tool/removed', 'release/bump-too-small'],
  ]);
  const calendar = await repository.run(repository.tag('v2025.2.1'), SERVER);
  expect([calendar.code, brokenIn(calendar)]).toEqual([0, ['archive']]);
});

test("another package's tag does not set the allowed bump for a server", async () => {
  const repository = await Repository.create();
  const inputs = { ...SERVER, 'working-directory': 'packages/notes' };
  const push = (...tools) =>
    repository.push(
      'main',
      {
        'packages/mail/README.md': 'Mail',
        'packages/notes/server.mjs': serverFile(),
        'packages/notes/tools.json': serving(...tools)['tools.json'],
      },
      { record: ['--snapshot', 'packages/notes/snapshots/menu.json', '--', 'cd packages/notes && node server.mjs'] },
    );
  await push('search', 'archive');
  for (const tag of ['mail-v1.0.0', 'chart-1.0.0']) repository.tag(tag);
  await push('search');
  const getExitCode = async (event) => (await repository.run(event, inputs)).code;
  expect(await getExitCode(repository.tag('mail-v1.1.0'))).toBe(0);

  // These tags count as the server's releases until it has tags of its own.
  const chart = repository.tag('chart-1.1.0');
  expect(await getExitCode(chart)).toBe(1);
  repository.tag('v3.0.0');
  expect(await getExitCode(chart)).toBe(0);
});

test('on GitHub Enterprise Server the base, tags, label, review comments and printed command use its addresses', async () => {
  const { repository, github, event } = await breakingPullRequest({ prefix: '/api/v3' });
  const run = (trigger) =>
    repository.run(trigger, SERVER, { workspace: repository.checkout(trigger.sha, { credentials: false }) });
  repository.tag('v1.0.0');
  expect(await run(event)).toMatchObject({ code: 1, warnings: [] });
  expect(github.comments[0].body).toContain(
    `npx --force --allow-git=root git+${github.address}/acme/menulock.git#v1 accept`,
  );
  expect(github.reviewComments).toHaveLength(1);

  github.pulls.get(1).labels.push('menulock:accept');
  expect([(await run(event)).code, github.reviewComments]).toEqual([0, []]);
  repository.land(event.sha);
  expect(listAcceptedBy(await run(repository.tag('v2.0.0')))).toEqual(['release']);
});

describe('a monorepo', () => {
  const config = (mail = SERVER) => ({
    'menulock.yml': { servers: { notes: { ...SERVER, profiles: { a: {}, b: {} } }, mail } },
  });
  let repository;
  beforeAll(async () => {
    repository = await Repository.create();
    await repository.push(
      'main',
      { 'server.mjs': serverFile(), ...serving('search', 'archive'), ...config() },
      { record: [] },
    );
    repository.tag('mail-v1.0.0');
  });

  test('gets one comment, in which a server that does not start does not hide the others', async () => {
    await repository.push('feature', { ...serving('search'), ...config({ command: 'node absent.mjs' }) });
    expect((await repository.run(repository.pullRequest('feature'), {})).code).toBe(1);
    expect(repository.github.comments).toHaveLength(1);
    expect(repository.github.comments[0].body).toMatch(
      /`notes.a` and `notes.b` › `archive` was removed[^]*`mail` › `node absent.mjs` exited/,
    );
  });

  test('checks the bump only for the server that a tag names', async () => {
    await repository.push('main', serving('search'), { record: [] });
    const { report } = await repository.run(repository.tag('mail-v1.1.0'), {});
    expect(report.findings.filter(({ fails }) => fails).map(({ server }) => server)).toEqual(['mail']);
  });
});

test.each(['schedule', 'workflow_dispatch'])(
  '%s compares the running server with the committed snapshot',
  async (name) => {
    const repository = await repositoryWith(['search', 'archive']);
    const { sha, ref } = await repository.push('main', serving('search'));
    const run = await repository.run({ name, sha, ref, payload: {} }, SERVER);
    expect([run.code, brokenIn(run), repository.github.requests]).toEqual([1, ['archive'], []]);
  },
);

test('an accept entry is reported as obsolete only once a release contains it', async () => {
  const { repository, github, event } = await breakingPullRequest();
  repository.tag('v1.0.0');
  await repository.run(event, SERVER);
  const [, printed] = /^npx .*\/acme\/menulock\.git#v1 (accept .*)/m.exec(github.comments[0].body);
  const { dir, env } = repository.author;
  execSync(`node '${CLI}' ${printed.replace('WHY', 'Nobody calls it.')}`, { cwd: dir, env });
  repository.land((await repository.push('feature', {})).sha);

  await repository.push('next', { 'README.md': 'Notes' });
  const next = repository.pullRequest('next');
  expect(getRuleIds((await repository.run(next, SERVER)).report)).toEqual([]);
  expect(listAcceptedBy(await repository.run(repository.tag('v1.1.0'), SERVER))).toEqual(['config']);
  const run = await repository.run(next, SERVER);
  expect([run.code, getRuleIds(run.report), github.comments.length]).toEqual([0, ['policy/accept-obsolete'], 1]);
});

test('update-snapshot writes the fresh file, and the job fails until it is committed', async () => {
  const repository = await repositoryWith(['search']);
  await repository.push('feature', serving('search', 'extra'));
  const event = repository.pullRequest('feature');
  const workspace = repository.checkout(event.sha);
  const inputs = { ...SERVER, 'update-snapshot': 'true' };
  expect((await repository.run(event, inputs, { workspace })).code).toBe(1);

  await repository.push('feature', { 'snapshots/menu.json': workspace.read('snapshots/menu.json') });
  expect(await repository.run(repository.pullRequest('feature'), inputs)).toMatchObject({
    code: 0,
    report: { notes: [] },
  });
});
