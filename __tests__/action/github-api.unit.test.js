import { once } from 'node:events';
import http from 'node:http';
import os from 'node:os';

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

async function withServer(other, host, run) {
  await once(other.listen(0, host), 'listening');
  const before = { ...process.env };
  try {
    await run(other.address().port);
  } finally {
    process.env = before;
    other.close().closeAllConnections();
  }
}

function requestTagsAt(url) {
  process.env = { ...process.env, GITHUB_API_URL: url };
  return new api.constructor('token').rest.repos.listTags(api.repo);
}

test('follows a relative redirect with the token, as Gitea sends for a repository that was renamed', async () => {
  respond = (response) =>
    requests === 1
      ? response.writeHead(307, { location: '/repos/acme/new/tags' }).end()
      : response.end(JSON.stringify([response.req.url, response.req.headers.authorization]));
  expect(await listTags()).toEqual(['/repos/acme/new/tags', 'token token']);
});

test('does not send the token to another port that a redirect names', () => {
  const other = http.createServer(({ headers }, response) => response.end(JSON.stringify(Object.keys(headers))));
  return withServer(other, '127.0.0.1', async (port) => {
    respond = (response) => response.writeHead(302, { location: `http://127.0.0.1:${port}/` }).end();
    const names = await listTags();
    expect([names.includes('accept'), names.includes('authorization')]).toEqual([true, false]);
  });
});

test.each([
  ['never end', (response) => response.writeHead(302, { location: '/again' }).end(), 'redirects'],
  [
    'are cut short',
    (response) =>
      response.writeHead(302, { location: '/next', 'content-length': 99 }).write('Moved', () => response.destroy()),
    'aborted',
  ],
])('rejects redirects that %s', async (_, reply, message) => {
  respond = reply;
  await expect(api.rest.issues.createComment({ ...api.repo, issue_number: 1, body: 'Hi' })).rejects.toThrow(message);
});

const echoPath = () => http.createServer(({ url }, response) => response.end(JSON.stringify(url)));
const hasIpv6 = Object.values(os.networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

test('accepts an API address that ends with a slash', () =>
  withServer(echoPath(), '127.0.0.1', async (port) => {
    expect((await requestTagsAt(`http://127.0.0.1:${port}/api/v3/`)).data).toBe('/api/v3/repos/acme/notes/tags');
  }));

(hasIpv6 ? test : test.skip)('accepts an IPv6 address', () =>
  withServer(echoPath(), '::1', async (port) => {
    expect((await requestTagsAt(`http://[::1]:${port}`)).data).toBe('/repos/acme/notes/tags');
  }),
);

test('gives up on a proxy that never answers, and closes the connection', () => {
  let closed;
  const proxy = http.createServer().on('connect', (_, socket) => {
    closed = once(socket.resume(), 'end').then(() => socket.destroy());
  });
  return withServer(proxy, '127.0.0.1', async (port) => {
    process.env = { ...process.env, https_proxy: `http://127.0.0.1:${port}`, no_proxy: '', NO_PROXY: '' };
    const { sendRequest } = await import('../../src/action/send-request.ts');
    const request = sendRequest({ method: 'GET', url: 'https://github.invalid/', headers: {} }, 500);
    await expect(request).rejects.toThrow('no response within 0.5 s');
    await closed;
  });
});
