import { breakingPullRequest, RECORD, repositoryWith, SERVER, serving } from '../support/github-scenario.js';

const writes = (github) => github.requests.filter((line) => /^(POST|PATCH) .*comments/.test(line));

test('comments only once the menu changes, and updates that comment when the change is reverted', async () => {
  const repository = await repositoryWith(['search', 'archive']);
  const { comments } = repository.github;
  const pushAndRun = async (...change) => {
    await repository.push('feature', ...change);
    return repository.run(repository.pullRequest('feature'), SERVER);
  };

  const untouched = await pushAndRun({ 'README.md': 'Notes' });
  expect(untouched).toMatchObject({ code: 0, errors: [], warnings: [], summary: expect.stringMatching(/unchanged/i) });
  expect(untouched.outputs).toMatchObject({ verdict: 'pass', breaking: '0', 'token-delta': '0', bump: 'none' });
  expect(comments).toEqual([]);

  await pushAndRun(serving('search'), RECORD);
  expect(comments).toEqual([expect.objectContaining({ body: expect.stringContaining('archive') })]);
  const [{ id }] = comments;

  expect((await pushAndRun(serving('search', 'archive'), RECORD)).code).toBe(0);
  expect(comments).toEqual([expect.objectContaining({ id, body: expect.stringMatching(/unchanged/i) })]);
  expect(comments[0].body).not.toContain('archive');
});

describe('on a pull request with a break', () => {
  let repository, github, event, workspace;
  const run = (inputs) => repository.run(event, { ...SERVER, ...inputs }, { workspace });
  beforeAll(async () => {
    ({ repository, github, event } = await breakingPullRequest({ prefix: '/api/v3' }));
    workspace = repository.checkout(event.sha);
  });
  afterEach(() => github.reset());

  test.each([
    ['ghs_job', 'github-actions[bot]'],
    ['ghs_app', 'release-app[bot]'],
    ['ghp_person', 'maintainer'],
  ])('%s finds its own comment on a later page, among copies by others', async (token, login) => {
    await run({ 'github-token': token });
    const [{ user, body }] = github.comments.splice(0);
    const marker = body.split('\n')[0];
    expect(user.login).toBe(login);
    for (const author of [{ login: 'github-actions' }, { login: 'other[bot]' }, null])
      github.addComment(1, author, body);
    github.addComment(1, user, `> ${marker}`);
    github.addComment(1, user, undefined);
    for (let i = 0; i < 200; i++) github.addComment(1, { login: 'reviewer' }, `Comment ${i}`);
    const others = structuredClone(github.comments);
    const own = github.addComment(1, user, `${marker}\nAn earlier report`);

    await run({ 'github-token': token });
    expect(github.comments).toEqual([...others, { id: own.id, number: 1, user, body }]);
  });

  test.each(['ghs_job', 'ghp_person'])(
    '%s recognizes its comment without GraphQL, and leaves a current one alone',
    async (token) => {
      github.fail(/graphql/, { status: 404 });
      await run({ 'github-token': token });
      await run({ 'github-token': token });
      expect(writes(github)).toEqual(['POST /repos/acme/notes/issues/1/comments']);
    },
  );

  test('each key keeps a comment of its own', async () => {
    for (const key of ['linux', 'linux --> arm', 'linux']) await run({ key });
    expect(github.comments).toHaveLength(2);
    for (const { body } of github.comments) expect(body).toMatch(/^<!-- [^>]* -->\n#/);
  });

  test('comment: false makes no comment requests', async () => {
    expect(await run({ comment: 'false' })).toMatchObject({ code: 1, summary: expect.stringContaining('archive') });
    expect(github.requests.filter((line) => line.includes('comments'))).toEqual([]);
  });

  test.each([
    ['error', 1],
    ['never', 0],
  ])('a rejected comment does not change the verdict (fail-on: %s)', async (failOn, code) => {
    const result = await run({ 'github-token': 'ghs_fork', 'fail-on': failOn });
    expect(result).toMatchObject({ code, summary: expect.stringContaining('archive') });
    expect(result.warnings.at(-1).message).toMatch(/403[^]*pull-requests: write/);
    expect(writes(github)).toHaveLength(1);
    expect(github.comments).toEqual([]);
  });

  test.each([
    ['a server error', /^POST .*comments/, { status: 502 }],
    ['a lost response to the create request', /^POST .*comments/, 'cut'],
    [
      'a short rate limit',
      /^GET .*comments/,
      { status: 403, message: 'Secondary rate limit', headers: { 'retry-after': '1' } },
    ],
    ['a request that hangs', /^GET .*comments/, 'hang'],
  ])('%s still leaves one comment', async (_, pattern, fault) => {
    github.fail(pattern, fault, 1);
    expect((await run()).warnings).toEqual([]);
    expect(github.comments).toHaveLength(1);
  });

  test('two runs that race to create leave one comment, with the later text', async () => {
    let release;
    const bothArrived = new Promise((resolve) => (release = resolve));
    github.fail(/^POST .*issues.*comments/, () => bothArrived, 1);
    github.fail(/^POST .*issues.*comments/, () => release(), 1);
    const numbered = (id, inputs) =>
      repository.run(event, { ...SERVER, ...inputs }, { workspace, env: { GITHUB_RUN_ID: id } });
    await Promise.all([numbered('1', { 'fail-on': 'never' }), numbered('2')]);
    expect(writes(github).filter((line) => /^POST .*issues/.test(line))).toHaveLength(2);
    expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('❌') })]);

    await numbered('1', { 'fail-on': 'never' });
    expect(github.comments[0].body).toContain('❌');
  });

  test('a run with a usage error replaces the earlier report with that error', async () => {
    await run();
    expect((await run({ 'fail-on': 'eror' })).code).toBe(2);
    expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('could not run') })]);
  });

  test('a request is tried three times during an outage', async () => {
    github.fail(/^POST .*comments/, { status: 503 });
    expect(await run()).toMatchObject({ code: 1, warnings: [{ message: expect.stringContaining('503') }] });
    expect(writes(github)).toHaveLength(3);
  });

  test('a long rate limit is not waited for, and not blamed on permissions', async () => {
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.round(Date.now() / 1000) + 3000 };
    github.fail(/comments/, { status: 403, message: 'API rate limit exceeded', headers });
    const { warnings } = await run();
    expect(warnings).toEqual([expect.objectContaining({ message: expect.stringContaining('rate limit') })]);
    expect(warnings[0].message).not.toContain('pull-requests');
    expect(github.requests.filter((line) => line.includes('comments'))).toHaveLength(1);
  });
});
