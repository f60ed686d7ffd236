// The check that every other test of the Action relies on: what breaks GitHub's OpenAPI description is noticed.
import { DESCRIPTION_PATH, takeViolations } from '../support/github-openapi.js';
import { Repository } from '../support/github-repository.js';

if (!DESCRIPTION_PATH) {
  test.skip("requests and replies follow GitHub's OpenAPI description (needs MENULOCK_TEST_OPENAPI)", () => {});
} else {
  let github, sha;
  beforeAll(async () => {
    const repository = await Repository.create();
    ({ sha } = await repository.push('feature', { 'docs/a b.md': 'Text' }));
    repository.pullRequest('feature');
    repository.tag('v1.0.0');
    ({ github } = repository);
  });
  afterEach(() => github.reset());

  async function send(line, body) {
    const [method, path] = line.replace('~', '/repos/acme/notes').split(' ');
    const response = await fetch(github.apiUrl + path, {
      method,
      headers: { authorization: 'token ghp_person', 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, text: await response.text(), violations: takeViolations() };
  }

  test('valid requests pass, and their replies get the required fields', async () => {
    const reads = ['pulls?state=open', 'pulls/1/commits', 'pulls/1/files', 'tags', `git/trees/${sha}?recursive=1`];
    reads.push(`git/commits/${sha}`, 'compare/main...feature', 'contents/docs?ref=feature');
    reads.push('contents/docs/a%20b.md?ref=feature', 'contents/docs%2Fa%20b.md?ref=feature');
    for (const line of ['GET /user', ...reads.map((path) => `GET ~/${path}`)])
      expect(await send(line)).toMatchObject({ status: 200, violations: [] });
    expect(JSON.parse((await send('GET ~/pulls/1')).text)).toMatchObject({
      head: { sha, repo: { full_name: 'acme/notes', owner: { id: expect.any(Number) } } },
      merged_at: null,
    });
  });

  test.each([
    ['GET ~/pull/1', undefined, 'no such route'],
    ['PUT ~/issues/1/comments', { body: 'Hi' }, 'no such route'],
    ['GET ~/pulls/undefined', undefined, 'path parameter pull_number must be integer'],
    ['GET ~/pulls?limit=5', undefined, 'query parameter limit is not documented'],
    ['GET ~/pulls?state=merged', undefined, 'query parameter state must be equal to one of the allowed values'],
    ['GET ~/tags?page=last', undefined, 'query parameter page must be integer'],
    ['POST ~/issues/1/comments', undefined, 'the body is missing'],
    ['POST ~/issues/1/comments', {}, "body must have required property 'body'"],
    ['POST ~/issues/1/comments', { body: 'Hi', pinned: true }, 'body/pinned is not documented'],
    ['POST ~/pulls/1/reviews', { comments: [{ path: 'a', body: 'b', line: '1' }] }, 'comments/0/line must be integer'],
    ['DELETE ~/issues/comments/1', { id: 1 }, 'the route takes no body'],
  ])('a wrong request is a violation: %s %j', async (line, body, problem) => {
    expect((await send(line, body)).violations).toEqual([expect.stringContaining(problem)]);
  });

  test.each([
    [{ status: 201, body: {} }, 'status 201 is not documented'],
    [{}, 'status 200 needs a body'],
    [{ body: [] }, 'reply must be object'],
    [{ body: { number: '1' } }, 'reply/number must be integer'],
    [{ body: { title: null } }, 'reply/title must be string'],
    [{ body: { html_url: 'pull/1' } }, 'reply/html_url must match format "uri"'],
    [{ body: { head: { commit: 'abc' } } }, 'reply/head/commit is not documented'],
    [{ body: Buffer.from('text') }, 'a raw reply to */* is not documented'],
  ])('a wrong reply is a violation: %j', async (reply, problem) => {
    github.getPull = () => reply;
    const { violations } = await send('GET ~/pulls/1').finally(() => delete github.getPull);
    expect(violations).toEqual([`GET /repos/acme/notes/pulls/1: ${problem}`]);
  });

  test('an injected fault is exempt, and its request is not', async () => {
    github.fail(/tags/, { rewrite: () => '{}' }, 1);
    expect(await send('GET ~/tags')).toEqual({ status: 200, text: '{}', violations: [] });
    github.fail(/tags/, { status: 502 });
    expect(await send('GET ~/tags')).toMatchObject({ status: 502, violations: [] });
    expect((await send('GET ~/tags?limit=1')).violations).toHaveLength(1);
  });
}
