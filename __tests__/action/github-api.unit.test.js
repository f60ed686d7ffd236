import { once } from 'node:events';
import http from 'node:http';

let respond, requests, api, paginate;
const server = http.createServer((request, response) => {
  requests++;
  respond(response, Number(new URL(request.url, 'http://127.0.0.1').searchParams.get('page')));
});
const originalEnv = { ...process.env };

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.GITHUB_API_URL = `http://127.0.0.1:${server.address().port}`;
  process.env.GITHUB_REPOSITORY = 'acme/notes';
  const module = await import('../../src/action/github-api.ts');
  [api, paginate] = [new module.GitHubApi('token'), module.paginate];
});
beforeEach(() => (requests = 0));
afterAll(() => {
  server.close().closeAllConnections();
  process.env = originalEnv;
});

const createPage = (page, length) => JSON.stringify(Array.from({ length }, (_, i) => ({ name: `v${page}.${i}` })));

async function listTags() {
  const tags = [];
  for await (const tag of paginate(api.rest.repos.listTags, api.repo)) tags.push(tag);
  return tags;
}

test('reads every page from a server that sends no Link header', async () => {
  respond = (response, page) => response.end(createPage(page, page < 3 ? 100 : 5));
  expect(await listTags()).toHaveLength(205);
});

test('stops at a repeated page', async () => {
  respond = (response) => response.end(createPage(1, 150));
  expect([(await listTags()).length, requests]).toEqual([150, 2]);
});

test.each([
  ['an empty body', 200, ''],
  ['truncated JSON', 200, '[{"name":'],
  ['an object', 200, '{}'],
  ['a 409 response', 409, '{}'],
])('does not treat %s as an empty list', async (_, status, body) => {
  respond = (response) => response.writeHead(status).end(body);
  await expect(listTags()).rejects.toThrow();
});

test('does not retry a POST', async () => {
  respond = (response) => response.writeHead(502).end();
  await expect(api.rest.issues.createComment({ ...api.repo, issue_number: 1, body: 'Hello' })).rejects.toThrow('502');
  expect(requests).toBe(1);
});

test('follows a redirect, as for a repository that was renamed', async () => {
  respond = (response) =>
    requests === 1
      ? response.writeHead(301, { location: `${process.env.GITHUB_API_URL}/repositories/1/tags` }).end()
      : response.end(createPage(1, 2));
  expect(await listTags()).toHaveLength(2);
});

test("reaches the API through the runner's proxy", async () => {
  const tunnels = [];
  const proxy = http.createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const direct = { ...process.env };
  const http_proxy = `http://127.0.0.1:${proxy.address().port}`;
  Object.assign(process.env, { GITHUB_API_URL: 'http://github.invalid', http_proxy, no_proxy: '', NO_PROXY: '' });
  try {
    respond = (response) => response.end(createPage(1, 2));
    const { rest, repo } = new api.constructor('token');
    expect((await rest.repos.listTags(repo)).data).toHaveLength(2);
    expect(tunnels).toEqual(['github.invalid:80']);
  } finally {
    process.env = direct;
    proxy.close();
  }
});
