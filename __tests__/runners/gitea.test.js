// The Action on a real Gitea, in private repositories, with each job's own token and a depth-1 checkout.
import { renderWorkflow } from '../../src/features/init/workflow.ts';
import { Gitea, GiteaRepository, hasGitea, waitFor } from '../support/gitea.js';
import { brokenIn, RECORD, SERVER, serverFile, serving } from '../support/github-scenario.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const NO_GIT = { git: false };

(hasGitea ? describe : describe.skip)('on Gitea', () => {
  let gitea;
  beforeAll(() => (gitea = new Gitea()).start(), 120_000);
  afterAll(() => gitea.stop());

  async function createRepository(name, files) {
    const repository = await new GiteaRepository(gitea, name).create();
    const main = await repository.push(
      { 'server.mjs': serverFile(), ...serving('search', 'archive'), ...files },
      RECORD,
    );
    return Object.assign(repository, { main });
  }

  function expectBreak(result, base) {
    expect(result).toMatchObject({ code: 1, outputs: { verdict: 'fail' }, warnings: [], notices: [] });
    expect(result.report.base).toMatchObject({ name: 'main', commit: base });
    expect(brokenIn(result)).toEqual(['archive']);
  }

  // These tests follow one pull request, in order.
  describe('a pull request that removes a tool, under the workflow that init writes', () => {
    let repository, job, moved;
    const listComments = () => repository.request('GET /issues/1/comments');
    const listReports = async () => (await listComments()).filter(({ user }) => user.login === 'gitea-actions');

    beforeAll(async () => {
      const workflow = renderWorkflow({ defaultBranch: 'main', steps: [], uses: 'acme/menulock@v1', inputs: SERVER });
      repository = await createRepository('notes', { '.gitea/workflows/menulock.yml': workflow });
      repository.author.git('switch', '--create', 'feature');
      await repository.push(serving('search'), RECORD);
      job = await repository.openPullRequest();
    }, 120_000);

    test('fails, and gets one comment after 100 others', async () => {
      for (const index of range(100))
        await repository.request('POST /issues/1/comments', { body: `<!-- menulock -->\nComment ${index}` });
      expectBreak(await repository.run(job, SERVER), repository.main);
      const reports = await listReports();
      expect(reports).toEqual([expect.objectContaining({ body: expect.stringContaining('archive') })]);
      expect(await repository.request('GET /pulls/1/reviews')).toEqual([]);
    });

    test('keeps that comment on the next push, and is not blamed for what main has added since', async () => {
      const [{ id }] = await listReports();
      repository.author.git('switch', 'main');
      moved = await repository.push(serving('search', 'archive', 'share'), RECORD);
      repository.author.git('switch', 'feature');
      const earlier = job;
      job = await repository.takeJob('pull_request', await repository.push({ 'notes.txt': '' }));
      expectBreak(await repository.run(job, SERVER), repository.main);
      // A rerun of the earlier job leaves the newer text.
      await repository.run(earlier, SERVER);
      expect(await listReports()).toEqual([expect.objectContaining({ id, body: expect.stringContaining(job.sha) })]);
      expect(await listComments()).toHaveLength(101);
    });

    test('is compared with the commit of main that it merged, also behind a page of commits and with no .git', async () => {
      const { author } = repository;
      author.git('merge', '--strategy=ours', '--no-edit', 'main');
      for (const index of range(3)) author.git('commit', '--allow-empty', '--message', `Step ${index}`);
      job = await repository.takeJob('pull_request', await repository.push(serving('search', 'share'), RECORD));
      expectBreak(await repository.run(job, SERVER, { workspace: repository.checkout(job, NO_GIT) }), moved);
    });

    test('is incomplete if the job is not for its head, or the base cannot be read', async () => {
      const inputs = { ...SERVER, comment: 'false' };
      const results = [
        await repository.run({ ...job, sha: moved }, inputs),
        await repository.run(job, { ...inputs, 'github-token': 'revoked' }),
        await repository.run(job, { ...inputs, base: 'missing' }),
      ];
      expect(results.map(({ code, errors }) => [code, errors[0].message])).toEqual([
        [2, expect.stringContaining("not on this pull request's head")],
        [2, expect.stringContaining('401')],
        [2, expect.stringContaining('`missing` exists')],
      ]);
    });

    test('passes with the label, and the same comment says so', async () => {
      const [{ id }] = await listReports();
      const result = await repository.run(await repository.addLabel(job, 'menulock:accept'), SERVER);
      expect(result).toMatchObject({ code: 0, outputs: { verdict: 'pass', breaking: '1' }, warnings: [] });
      expect(await listReports()).toEqual([
        expect.objectContaining({ id, body: expect.stringContaining('has the label') }),
      ]);
    });

    test('is reported by the push that merges it, which passes', async () => {
      await waitFor(() => repository.request('POST /pulls/1/merge', { Do: 'squash' }));
      const push = await repository.takeJob('push', (await repository.request('GET /pulls/1')).merge_commit_sha);
      for (const options of [{}, NO_GIT]) {
        const result = await repository.run(push, SERVER, { workspace: repository.checkout(push, options) });
        expect(result).toMatchObject({ code: 0, report: { base: { commit: moved } } });
        expect(brokenIn(result)).toEqual(['archive']);
      }
    });
  });

  describe('another repository', () => {
    let repository;
    const runWithoutGit = (job) => repository.run(job, SERVER, { workspace: repository.checkout(job, NO_GIT) });

    beforeAll(async () => {
      repository = await createRepository('tasks');
    }, 120_000);

    test('passes its first push', async () => {
      const result = await repository.run(await repository.takeJob('push', repository.main), SERVER);
      expect(result).toMatchObject({ code: 0, errors: [], warnings: [] });
    });

    test('fails a branch and a release tag that have a break, with no .git', async () => {
      const { author } = repository;
      author.git('tag', 'v1.0.0');
      author.git('push', 'origin', 'v1.0.0');
      author.git('switch', '--create', 'release');
      const sha = await repository.push(serving('search'), RECORD);
      expectBreak(await runWithoutGit(await repository.takeJob('push', sha)), repository.main);

      // These fill the first page of tags. They have no workflow, and so start no job.
      const empty = author.git('commit-tree', author.git('mktree'), '-m', 'Empty');
      for (const index of range(3)) author.git('tag', `nightly-${index}`, empty);
      author.git('tag', 'v1.0.1');
      author.git('push', '--tags', 'origin');
      const result = await runWithoutGit(await repository.takeJob('push', sha));
      expect(result).toMatchObject({ code: 1, report: { base: { name: 'v1.0.0' } } });
      expect(brokenIn(result)).toEqual(['archive']);
    });

    test('says why it does not commit a stale snapshot, and refers to no job summary', async () => {
      repository.author.git('switch', '--create', 'stale', 'main');
      await repository.push(serving('search', 'archive', 'share'));
      const job = await repository.addLabel(await repository.openPullRequest(), 'menulock:refresh');
      const result = await repository.run(job, { ...SERVER, 'update-snapshot': 'commit' });
      expect(result).toMatchObject({ code: 1, warnings: [], outputs: { patch: expect.stringMatching(/\.patch$/) } });
      const [{ body }] = await repository.request('GET /issues/1/comments');
      expect(body).toMatch(/Nothing was committed: .* which Gitea lacks\. Instead, record it again/);
      expect(body).toContain('github:acme/menulock#v1');
      expect(body).not.toMatch(/job summary|patch/);
    });

    test('fails a pull request from a fork, and comments on it', async () => {
      await repository.fork('visitor');
      repository.author.git('switch', '--create', 'contribution', 'main');
      await repository.push({ ...serving('search'), 'notes.txt': '' }, RECORD);
      const job = await repository.openPullRequest({ fromFork: 'visitor' });
      expectBreak(await repository.run(job, SERVER), repository.main);
      expect(await repository.request(`GET /issues/${job.event.number}/comments`)).toHaveLength(1);
    });
  });
});
