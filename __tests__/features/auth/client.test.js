import { CLIENT, OAuthServer } from '../../servers/oauth.js';
import { repositoryWith } from '../../support/github-scenario.js';
import { incomplete, findLeaks, createUser } from './support.js';

const ENV = { MENULOCK_CLIENT_ID: CLIENT.id, MENULOCK_CLIENT_SECRET: CLIENT.secret };

test.each(['modern', 'legacy'])('client credentials get one token for a %s server, and store nothing', async (era) => {
  const server = await OAuthServer.start(era);
  const user = createUser({ ...ENV, MENULOCK_CLIENT_SCOPE: 'notes:all' });
  const report = await user.report('snapshot', '--url', server.url);
  expect(report).toMatchObject({ code: 0, stderr: '' });
  expect(server.grants).toEqual([{ grant_type: 'client_credentials', scope: 'notes:all', resource: server.url }]);
  expect(findLeaks(server.issued, report, user.read('snapshots/menu.json'))).toEqual([]);
  expect(user.home.has('config')).toBe(false);
});

test('each client secret is sent only to its own issuer, and is scrubbed when echoed', async () => {
  const [wrong, bare, moved] = await Promise.all([1, 2, 3].map(() => OAuthServer.start()));
  const oauth = { clientId: CLIENT.id, clientSecret: '${SECRET}' };
  const servers = {
    wrong: { url: wrong.url, oauth },
    bare: { url: bare.url },
    moved: { url: moved.url, oauth: { ...oauth, issuer: wrong.issuer } },
    fork: { url: bare.url, oauth: { ...oauth, clientSecret: '${ABSENT}' } },
  };
  const report = await createUser({ ...ENV, SECRET: 'wr0ng5ecr3t0f7heC1j0b' }, { 'menulock.yml': { servers } }).report(
    'lint',
  );
  const findingFor = (name) => report.findings.find(({ subject }) => subject.name === name);
  expect(findingFor('wrong').quote).toBe('invalid_client: Not ${OAUTH_CLIENT_SECRET} (${OAUTH_CLIENT_SECRET})');
  expect(findingFor('bare').message).toContain('HTTP 401');
  expect(findingFor('moved').quote).toContain(moved.issuer);
  expect(findingFor('fork').message).toContain('`ABSENT` is empty');
  expect([report.code, bare.grants, moved.grants]).toEqual([2, [], []]);
});

test.each([
  [500, 'server_error: HTTP 500: The response is not a valid OAuth response.'],
  [200, 'The response has no valid token_type.'],
])('a malformed HTTP %i response from the token endpoint is described, not quoted', async (status, quote) => {
  const server = await OAuthServer.start();
  server.overrides['/token'] = (_, response) =>
    response.writeHead(status).end(JSON.stringify({ access_token: server.mint() }));
  const report = await createUser(ENV).report('lint', '--url', server.url);
  expect(report).toMatchObject(incomplete({ quote }));
  expect(findLeaks(server.issued, report)).toEqual([]);
});

test('the Action uses client credentials, masks the secret, and reports an empty one', async () => {
  const [server, repository] = await Promise.all([OAuthServer.start(), repositoryWith(['find_notes'])]);
  const user = createUser(ENV);
  await user.run('snapshot', '--url', server.url);
  await repository.push('feature', { 'snapshots/menu.json': user.read('snapshots/menu.json') });
  const event = repository.pullRequest('feature');
  const run = (env) => repository.run(event, { url: server.url }, { env: { ...user.env, ...env } });

  const { code, commands, log, summary, report } = await run();
  expect(code).toBe(0);
  expect(commands).toContainEqual({ command: 'add-mask', message: CLIENT.secret });
  expect(commands).toContainEqual({ command: 'add-mask', message: server.issued.at(-1) });
  expect(findLeaks([CLIENT.secret, ...server.issued], log, summary, report)).toEqual([]);

  const fork = await run({ MENULOCK_CLIENT_SECRET: '' });
  expect(fork).toMatchObject({ code: 2, summary: expect.stringContaining('`MENULOCK_CLIENT_SECRET` is empty') });
});
