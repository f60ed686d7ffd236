import { oauthOf } from '../../../src/config/oauth.ts';
import { keepSecret, watchSecrets } from '../../../src/io/probe/secrets.ts';
import { CLIENT, Protected } from '../../servers/oauth.js';
import { repositoryWith } from '../../support/github-scenario.js';
import { incomplete, leaked, newUser } from './support.js';

const ENV = { MENULOCK_CLIENT_ID: CLIENT.id, MENULOCK_CLIENT_SECRET: CLIENT.secret };

test.each(['modern', 'legacy'])('client credentials get one token for a %s server, and store nothing', async (era) => {
  const server = await Protected.start(era);
  const user = newUser({ ...ENV, MENULOCK_CLIENT_SCOPE: 'notes:all' });
  const report = await user.report('snapshot', '--url', server.url);
  expect(report).toMatchObject({ code: 0, stderr: '' });
  expect(server.grants).toEqual([{ grant_type: 'client_credentials', scope: 'notes:all', resource: server.url }]);
  expect(leaked(server.issued, report, user.read('snapshots/menu.json'))).toEqual([]);
  expect(user.home.has('config')).toBe(false);
});

test('each secret of a config goes to its own issuer alone, and an echo of it is scrubbed', async () => {
  const [wrong, bare, moved] = await Promise.all([1, 2, 3].map(() => Protected.start()));
  const oauth = { clientId: CLIENT.id, clientSecret: '${SECRET}' };
  const servers = {
    wrong: { url: wrong.url, oauth },
    bare: { url: bare.url },
    moved: { url: moved.url, oauth: { ...oauth, issuer: wrong.issuer } },
    fork: { url: bare.url, oauth: { ...oauth, clientSecret: '${ABSENT}' } },
  };
  const report = await newUser({ ...ENV, SECRET: 'wr0ng5ecr3t0f7heC1j0b' }, { 'menulock.yml': { servers } }).report(
    'lint',
  );
  const about = (name) => report.findings.find(({ subject }) => subject.name === name);
  expect(about('wrong').quote).toBe('invalid_client: Not ${OAUTH_CLIENT_SECRET} (${OAUTH_CLIENT_SECRET})');
  expect(about('bare').message).toContain('HTTP 401');
  expect(about('moved').quote).toContain(moved.issuer);
  expect(about('fork').message).toContain('`ABSENT` is empty');
  expect([report.code, bare.grants, moved.grants]).toEqual([2, [], []]);
});

test.each([
  [500, 'server_error: HTTP 500: The answer is not OAuth.'],
  [200, 'The answer has no valid token_type.'],
])('a malformed answer with HTTP %i from the token endpoint is named, and not quoted', async (status, quote) => {
  const server = await Protected.start();
  server.overrides['/token'] = (_, response) =>
    response.writeHead(status).end(JSON.stringify({ access_token: server.mint() }));
  const report = await newUser(ENV).report('lint', '--url', server.url);
  expect(report).toMatchObject(incomplete({ quote }));
  expect(leaked(server.issued, report)).toEqual([]);
});

test('the Action uses client credentials and masks the secret, and names an empty one', async () => {
  const [server, repository] = await Promise.all([Protected.start(), repositoryWith(['find_notes'])]);
  const user = newUser(ENV);
  await user.run('snapshot', '--url', server.url);
  await repository.push('feature', { 'snapshots/menu.json': user.read('snapshots/menu.json') });
  const event = repository.pullRequest('feature');
  const run = (env) => repository.run(event, { url: server.url }, { env: { ...user.env, ...env } });

  const { code, commands, log, summary, report } = await run();
  expect(code).toBe(0);
  expect(commands).toContainEqual({ command: 'add-mask', message: CLIENT.secret });
  expect(commands).toContainEqual({ command: 'add-mask', message: server.issued.at(-1) });
  expect(leaked([CLIENT.secret, ...server.issued], log, summary, report)).toEqual([]);

  const fork = await run({ MENULOCK_CLIENT_SECRET: '' });
  expect(fork).toMatchObject({ code: 2, summary: expect.stringContaining('`MENULOCK_CLIENT_SECRET` is empty') });
});

test('a token is handed over for masking once, as it is learned', () => {
  const masked = [];
  watchSecrets((values) => masked.push(...values));
  for (const value of [CLIENT.secret, CLIENT.secret, undefined]) keepSecret('OAUTH_TOKEN', value);
  expect(masked).toEqual([CLIENT.secret]);
});

describe('which client a server gets', () => {
  const url = 'https://a.example/mcp';
  const entry = { url, oauth: { clientId: 'id', clientSecret: '${SECRET}' } };

  test.each([
    ['`--url` names another origin', entry, { url: 'https://b.example/mcp' }],
    ['a header is given', entry, { url, headers: { AUTHORIZATION: 'Bearer x' } }],
    ['the URL holds a password', { url }, { url: 'https://me:pw@a.example/mcp' }],
    ['it runs over stdio', {}, {}],
  ])('none where %s', (_, configured, reached) => {
    expect(oauthOf(configured, reached, [configured], { ...ENV, SECRET: 'x' })).toEqual({ missing: [] });
  });

  test('a secret with no id is incomplete', () => {
    expect(oauthOf({}, { url }, [], { MENULOCK_CLIENT_SECRET: 'x' }).missing).toEqual(['MENULOCK_CLIENT_ID']);
  });
});
