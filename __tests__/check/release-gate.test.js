import { Repository } from '../support/github-repository.js';
import { brokenIn, RECORD, SERVER, serverFile, serving } from '../support/github-scenario.js';
import { getRuleIds } from '../support/project.js';

const npm = (version) => ({ 'package.json': { name: '@acme/notes', version } });
const changeset = (bump, name = '@acme/notes') => `---\n"${name}": ${bump}\n---\n\nRemove archive.\n`;
const outcome = ({ code, report }) => [code, report.findings.flatMap(({ accepted }) => accepted?.by ?? [])];

/** Main serves `search` and `archive`, and is tagged as 1.0.0. */
async function released(files = {}, tag = 'v1.0.0') {
  const repository = await Repository.create();
  const server = { 'server.mjs': serverFile(), ...serving('search', 'archive') };
  await repository.push('main', { ...server, ...npm('1.0.0'), ...files }, RECORD);
  if (tag) repository.tag(tag);
  return repository;
}

async function propose(repository, branch, files) {
  await repository.push(branch, files, 'tools.json' in files ? RECORD : {});
  return repository.pullRequest(branch);
}

test('a break goes through a changeset, a release pull request and its tag', async () => {
  const repository = await released();
  const { github } = repository;
  const run = (event) => repository.run(event, SERVER);
  const feature = await propose(repository, 'feature', { ...serving('search'), '.changeset/a.md': changeset('major') });
  expect(outcome(await run(feature))).toEqual([0, ['release']]);
  const group = repository.enqueue(1);
  expect(outcome(await run(group))).toEqual([0, ['release']]);
  repository.land(group.sha);

  const minor = await propose(repository, 'release', npm('1.1.0'));
  github.pulls.get(2).labels.push('menulock:accept');
  const early = await run(minor);
  expect([early.code, getRuleIds(early.report)]).toEqual([1, ['tool/removed', 'release/bump-too-small']]);
  expect(github.comments.at(-1).body).toContain('`v1.0.0`');
  expect(github.comments.at(-1).body).not.toContain('menulock:accept');
  expect((await run(repository.enqueue(2))).code).toBe(1);

  const major = await propose(repository, 'release', npm('2.0.0'));
  expect(outcome(await run(major))).toEqual([0, ['release']]);
  repository.land(major.sha);
  const tagged = await run(repository.tag('v2.0.0'));
  expect(outcome(tagged)).toEqual([0, ['release']]);
  expect(tagged.report.findings[0].id).toBe(early.report.findings[0].id);
});

describe('a release pull request after a merged break', () => {
  let repository, event;
  beforeAll(async () => {
    repository = await released({}, '@acme/notes@1.0.0');
    await repository.push('main', serving('search'), RECORD);
    repository.tag('mail-v1.0.5');
    event = await propose(repository, 'release', npm('1.1.0'));
  });
  afterEach(() => repository.github.reset());
  const withoutGit = ({ sha }) => ({ workspace: repository.checkout(sha, { git: false }) });

  test('passes if the config accepts the break, as its tag does', async () => {
    const failed = await repository.run(event, SERVER, withoutGit(event));
    expect([failed.code, brokenIn(failed)]).toEqual([1, ['archive']]);
    const accept = [{ id: failed.report.findings[0].id, reason: 'Nobody called it.' }];
    const accepted = await propose(repository, 'accepted', { ...npm('1.1.0'), 'menulock.yml': { accept } });
    expect(outcome(await repository.run(accepted, SERVER))).toEqual([0, ['config']]);
  });

  test.each([/\/tags$/, /contents\/package\.json/, /contents\/snapshots/])(
    'is incomplete if %s fails',
    async (path) => {
      repository.github.fail(path, { status: 403 });
      const run = await repository.run(event, SERVER, withoutGit(event));
      expect([run.code, getRuleIds(run.report)]).toEqual([2, ['base/unreadable']]);
    },
  );

  test('fails on the command line too', async () => {
    repository.author.git('switch', 'release');
    const report = await repository.author.report('check', '--base', 'main', '--', 'node', 'server.mjs');
    expect([report.code, brokenIn({ report })]).toEqual([1, ['archive']]);
  });

  test('a change to neither the menu nor the version reads no tag and no file', async () => {
    const docs = await propose(repository, 'docs', { 'README.md': 'Notes' });
    expect((await repository.run(docs, SERVER, withoutGit(docs))).code).toBe(0);
    expect(repository.github.requests.filter((line) => /tags|contents/.test(line))).toEqual([]);
  });
});

test('a changeset accepts nothing if it is too small, for another package, or from an earlier change', async () => {
  const repository = await released({ '.changeset/old.md': changeset('major'), '.changeset/a.md': changeset('major') });
  repository.author.git('switch', '--create', 'feature');
  repository.author.git('mv', '.changeset/a.md', '.changeset/renamed.md');
  const event = await propose(repository, 'feature', {
    ...serving('search'),
    '.changeset/small.md': changeset('minor'),
    '.changeset/other.md': changeset('major', '@other/notes'),
  });
  expect(outcome(await repository.run(event, SERVER))).toEqual([1, []]);
});

test('a title accepts breaks only if the base has a tool that reads it', async () => {
  const config = { 'release-please-config.json': { packages: { '.': {} } } };
  const repository = await released();
  const event = await propose(repository, 'feature', { ...serving('search'), ...config });
  const setTitle = (title) => Object.assign(repository.github.pulls.get(1), { title });
  setTitle('feat!: remove archive');
  expect((await repository.run(event, SERVER)).code).toBe(1);

  await repository.push('main', config);
  const updated = repository.pullRequest('feature');
  expect(outcome(await repository.run(updated, SERVER))).toEqual([0, ['release']]);
  expect(outcome(await repository.run(repository.enqueue(1), SERVER))).toEqual([0, ['release']]);
  setTitle('feat: remove archive');
  expect((await repository.run(updated, SERVER)).code).toBe(1);
});

test('an unreleased break is pointed out, and passes only with `unreleased: accept` and known tags', async () => {
  const repository = await released();
  const run = (event, job) => repository.run(event, SERVER, job);
  await repository.push('main', serving('search', 'archive', 'draft'), RECORD);
  const both = await run(await propose(repository, 'both', serving('search')));
  const marked = both.report.findings.filter(({ message }) => message.includes('No release has shipped'));
  expect([both.code, marked.map(({ subject, fails }) => [subject.name, fails])]).toEqual([1, [['draft', true]]]);
  // A clone without tags marks nothing, and must get the same id.
  const [first, second] = both.report.findings;
  expect([first.groupId, second.groupId]).toEqual([expect.any(String), first.groupId]);

  const event = await propose(repository, 'draft', {
    ...serving('search', 'archive'),
    'menulock.yml': 'unreleased: accept',
  });
  const accepted = await run(event);
  expect(outcome(accepted)).toEqual([0, ['release']]);
  expect(accepted.report.findings).toContainEqual(expect.objectContaining({ path: 'unreleased' }));

  repository.github.fail(/\/tags$/, { status: 403 }, 1);
  const unknown = await run(event, { workspace: repository.checkout(event.sha, { git: false }) });
  expect([unknown.code, unknown.report.notes]).toEqual([1, [expect.stringContaining('was not applied')]]);
  repository.tag('v1.1.0-beta.1');
  expect((await run(event)).code).toBe(1);
});
