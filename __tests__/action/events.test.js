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
import { rulesOf } from '../support/project.js';

const acceptances = ({ report }) => report.findings.flatMap(({ accepted }) => accepted?.by ?? []);

test('a labelled break stays green from its pull request to its release', async () => {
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

  // The same event again, as a re-run replays it: only the API knows of the label.
  github.pulls.get(1).labels.push('menulock:accept');
  const labelled = await repository.run(event, SERVER);
  expect([labelled.code, acceptances(labelled)]).toEqual([0, ['label']]);
  expect(github.comments[0].body).toMatch(/1 accepted break[^]*`archive` was removed.*has the label/);

  const group = repository.enqueue(1);
  const queued = await repository.run(group, SERVER);
  expect([queued.code, acceptances(queued)]).toEqual([0, ['label']]);

  const merged = await repository.run(repository.land(group.sha), SERVER);
  expect([merged.code, acceptances(merged), merged.outputs.breaking]).toEqual([0, ['merged'], '1']);

  await repository.push('next', { 'README.md': 'Notes' });
  expect(await repository.run(repository.pullRequest('next'), SERVER)).toMatchObject({
    code: 0,
    report: { findings: [] },
  });
  expect(github.comments).toHaveLength(1);

  const released = await repository.run(repository.tag('v2.0.0'), SERVER);
  expect([released.code, acceptances(released), released.report.base.name]).toEqual([0, ['release'], 'v1.4.0']);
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
  expect([run.code, run.report.base.name, rulesOf(run.report)]).toEqual([
    1,
    'v1.9.0',
    ['tool/removed', 'release/bump-too-small'],
  ]);
  const calendar = await repository.run(repository.tag('v2025.2.1'), SERVER);
  expect([calendar.code, brokenIn(calendar)]).toEqual([0, ['archive']]);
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

  test('gets one comment, in which a server that does not boot hides no other', async () => {
    await repository.push('feature', { ...serving('search'), ...config({ command: 'node absent.mjs' }) });
    expect((await repository.run(repository.pullRequest('feature'), {})).code).toBe(1);
    expect(repository.github.comments).toHaveLength(1);
    expect(repository.github.comments[0].body).toMatch(
      /`notes.a` and `notes.b` › `archive` was removed[^]*`mail` › `node absent.mjs` exited/,
    );
  });

  test('holds only the server that a tag names to its bump', async () => {
    await repository.push('main', serving('search'), { record: [] });
    const { report } = await repository.run(repository.tag('mail-v1.1.0'), {});
    expect(report.findings.filter(({ fails }) => fails).map(({ server }) => server)).toEqual(['mail']);
  });
});

test.each(['schedule', 'workflow_dispatch'])('%s holds the live menu against the committed one', async (name) => {
  const repository = await repositoryWith(['search', 'archive']);
  const { sha, ref } = await repository.push('main', serving('search'));
  const run = await repository.run({ name, sha, ref, payload: {} }, SERVER);
  expect([run.code, brokenIn(run), repository.github.requests]).toEqual([1, ['archive'], []]);
});

test('an accept entry is called obsolete only once a release contains it', async () => {
  const { repository, github, event } = await breakingPullRequest();
  repository.tag('v1.0.0');
  const [{ id }] = (await repository.run(event, SERVER)).report.findings;
  expect(github.comments[0].body).toContain(`npx github:acme/menulock#v1 accept ${id} --reason`);
  repository.land((await repository.push('feature', { 'menulock.yml': { accept: [{ id, reason: 'Unused.' }] } })).sha);

  await repository.push('next', { 'README.md': 'Notes' });
  const next = repository.pullRequest('next');
  expect(rulesOf((await repository.run(next, SERVER)).report)).toEqual([]);
  expect(acceptances(await repository.run(repository.tag('v1.1.0'), SERVER))).toEqual(['config']);
  const run = await repository.run(next, SERVER);
  expect([run.code, rulesOf(run.report), github.comments.length]).toEqual([0, ['policy/accept-obsolete'], 1]);
});

test('update-snapshot writes the fresh file, and the job stays red until it is committed', async () => {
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
