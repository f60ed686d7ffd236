import fs from 'node:fs';
import { RECORD, repositoryWith, SERVER, serving } from '../support/github-scenario.js';
import { tool } from '../support/project.js';

const SNAPSHOT = 'snapshots/menu.json';
const text = { type: 'string' };
const order = (...required) =>
  tool('order', {}, { inputSchema: { type: 'object', properties: { item: text, zip: text }, required } });
const listCommentedLines = (github) => github.reviewComments.map(({ diff_hunk }) => diff_hunk.replace(/\s+/, ' '));
const takeReviewRequests = (github) =>
  github.requests.splice(0).filter((line) => /pulls\/(\d+\/\w|comments)/.test(line));

describe('on a pull request whose base has moved on', () => {
  const KEPT = ['list', 'read', 'search'];
  let repository, github, event, workspace, first;
  const run = (inputs) => repository.run(event, { ...SERVER, ...inputs }, { workspace });
  const findLine = (commit, pattern) =>
    repository.author
      .git('show', `${commit}:${SNAPSHOT}`)
      .split('\n')
      .findIndex((line) => pattern.test(line)) + 1;

  beforeAll(async () => {
    repository = await repositoryWith([...KEPT, order('item'), 'wipe']);
    github = repository.github;
    await repository.push('feature', serving(...KEPT, order('item', 'zip')), RECORD);
    await repository.push('main', serving('about', ...KEPT, order('item'), 'wipe'), RECORD);
    event = repository.pullRequest('feature');
    workspace = repository.checkout(event.sha);
    first = { ...(await run()), comments: structuredClone(github.reviewComments), reviews: [...github.reviews] };
  });
  beforeEach(() => github.reset());

  test('comments are numbered from the head and the merge base, annotations and SARIF from the checkout', () => {
    const [zip, wipe] = [/^ +"zip"$/, /"name": "wipe"/];
    expect(first.reviews).toHaveLength(1);
    expect(first.comments).toMatchObject([
      {
        path: SNAPSHOT,
        side: 'LEFT',
        line: findLine(repository.main, wipe),
        body: expect.stringContaining('`wipe` was removed'),
      },
      {
        path: SNAPSHOT,
        side: 'RIGHT',
        line: findLine('feature', zip),
        body: expect.stringMatching(/```json\n{ "item"/),
      },
    ]);
    expect(findLine('main', wipe)).not.toBe(findLine(repository.main, wipe));
    const line = findLine(event.sha, zip);
    expect(line).not.toBe(findLine('feature', zip));
    expect(first.errors[1]).toMatchObject({ file: SNAPSHOT, line: String(line) });
    const [{ results }] = JSON.parse(fs.readFileSync(first.outputs.sarif, 'utf8')).runs;
    expect(results[1].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: SNAPSHOT },
      region: { startLine: line },
    });
  });

  test("another key's comments and another author's are neither counted nor touched, and a duplicate is deleted", async () => {
    const [removal] = first.comments;
    github.addReviewComment({ ...removal, user: { login: 'someone' } });
    github.addReviewComment({ ...removal, body: removal.body.replace('menulock-review ', 'menulock-review:other ') });
    const others = structuredClone(github.reviewComments);
    for (let i = 0; i < 2; i++) github.addReviewComment(removal);
    await run();
    expect(github.reviewComments.slice(0, 2)).toEqual(others);
    expect(listCommentedLines(github).slice(2)).toEqual(['- "name": "wipe",', '+ "zip"']);
  });

  test('a review whose response is lost is not posted twice', async () => {
    github.fail(/^POST .*reviews/, 'cut', 1);
    expect((await run()).warnings).toEqual([]);
    expect(github.reviewComments).toHaveLength(2);
  });

  test('a rejected line leaves only the sticky comment, with no warning', async () => {
    github.fail(/^POST .*reviews/, { status: 422, message: 'Unprocessable Entity' });
    expect(await run()).toMatchObject({ code: 1, warnings: [] });
    expect(takeReviewRequests(github).filter((line) => line.startsWith('POST'))).toHaveLength(1);
    expect([github.comments.length, github.reviewComments.length]).toEqual([1, 0]);
  });

  test('a 404 for the list of review comments gets a warning, since GitHub has that API', async () => {
    github.fail(/^GET .*pulls\/\d+\/comments/, { status: 404, message: 'Not Found' });
    expect(await run()).toMatchObject({ code: 1, warnings: [{ message: expect.stringContaining('404 Not Found') }] });
  });

  test('`review-comments: false` makes no review requests', async () => {
    expect((await run({ 'review-comments': 'false' })).code).toBe(1);
    expect(takeReviewRequests(github)).toEqual([]);
  });
});

test('a comment survives pushes and a crash, and is removed once its change is fixed or accepted', async () => {
  const repository = await repositoryWith(['archive', order('item'), 'search']);
  const { github } = repository;
  const pushAndRun = async (...change) => {
    await repository.push('feature', ...change);
    return repository.run(repository.pullRequest('feature'), SERVER);
  };

  const { report } = await pushAndRun(serving(order('item', 'zip'), 'search'), RECORD);
  expect(listCommentedLines(github)).toEqual(['- "name": "archive",', '+ "zip"']);
  expect(takeReviewRequests(github)).toHaveLength(3);
  const posted = structuredClone(github.reviewComments);

  await pushAndRun(serving('about', order('item', 'zip'), 'search'), RECORD);
  expect(takeReviewRequests(github)).toEqual(['GET /repos/acme/notes/pulls/1/comments']);

  const recorded = repository.author.git('show', `main:${SNAPSHOT}`);
  expect((await pushAndRun({ 'tools.json': 'not JSON', [SNAPSHOT]: `${recorded}\n` })).outputs.verdict).toBe(
    'incomplete',
  );
  expect(github.reviewComments).toEqual(posted);

  const reply = github.addReviewComment({
    number: 1,
    user: { login: 'reviewer' },
    body: 'Meant.',
    in_reply_to_id: posted[0].id,
  });
  const accept = `accept: [{ id: '${report.findings[0].id}', reason: Unused. }]`;
  expect((await pushAndRun({ ...serving(order('item'), 'search'), 'menulock.yml': accept }, RECORD)).code).toBe(0);
  expect(github.reviewComments).toEqual([{ ...posted[0], body: expect.stringContaining('no longer fails') }, reply]);

  await pushAndRun({ 'menulock.yml': 'accept: []' });
  expect(github.reviewComments).toEqual([posted[0], reply]);
  expect(github.reviews).toHaveLength(1);
});

test('one cause across tools is one comment, there are ten at most, and an unrecorded change has none', async () => {
  const limited = (name, maximum) => tool(name, { limit: { type: 'number', maximum } });
  const menu = (shared, own) => [
    ...['a', 'b', 'c', 'd'].map((name) => limited(name, shared)),
    ...Array.from({ length: 11 }, (_, index) => limited(`own_${index}`, own + index)),
  ];
  const repository = await repositoryWith(menu(100, 200));
  const { github } = repository;
  const run = () => repository.run(repository.pullRequest('feature'), SERVER);

  await repository.push('feature', serving(...menu(5, 20)));
  expect(await run()).toMatchObject({ code: 1, warnings: [] });
  expect([github.comments.length, github.reviews.length]).toEqual([1, 0]);

  await repository.push('feature', {}, RECORD);
  await run();
  expect(listCommentedLines(github).filter((line) => line === '+ "maximum": 5,')).toHaveLength(1);
  expect(github.reviewComments[0].body).toContain('4 tools');
  await run();
  expect(github.reviewComments).toHaveLength(10);
});

test('a diff too large to have a patch leaves only the sticky comment, with no warning', async () => {
  const long = tool('wipe', { mode: { enum: Array.from({ length: 2001 }, (_, index) => index) } });
  const repository = await repositoryWith(['search', long]);
  const { github } = repository;
  await repository.push('feature', serving('search'), RECORD);
  expect(await repository.run(repository.pullRequest('feature'), SERVER)).toMatchObject({ code: 1, warnings: [] });
  expect(github.comments[0].body).toContain('`wipe` was removed');
  expect(takeReviewRequests(github).map((line) => line.split('/').at(-1))).toEqual(['comments', 'files']);
});
