import { resolveOAuth } from '../../../src/config/oauth.ts';
import { registerSecret, watchSecrets } from '../../../src/io/probe/secrets.ts';

const SECRET = 'c1i3nt5ecr3t0f7heC1j0b';
const ENV = { MENULOCK_CLIENT_ID: 'ci-client', MENULOCK_CLIENT_SECRET: SECRET };

test('a token is masked once, when it is registered', () => {
  const masked = [];
  watchSecrets((values) => masked.push(...values));
  for (const value of [SECRET, SECRET, undefined]) registerSecret('OAUTH_TOKEN', value);
  expect(masked).toEqual([SECRET]);
});

describe('which client a server gets', () => {
  const url = 'https://a.example/mcp';
  const entry = { url, oauth: { clientId: 'id', clientSecret: '${SECRET}' } };

  test.each([
    ['`--url` names another origin', entry, { url: 'https://b.example/mcp' }],
    ['a header is given', entry, { url, headers: { AUTHORIZATION: 'Bearer x' } }],
    ['the URL contains a password', { url }, { url: 'https://me:pw@a.example/mcp' }],
    ['it runs over stdio', {}, {}],
  ])('none if %s', (_, configured, reached) => {
    expect(resolveOAuth(configured, reached, [configured], { ...ENV, SECRET: 'x' })).toEqual({ missing: [] });
  });

  test('a secret with no id is incomplete', () => {
    expect(resolveOAuth({}, { url }, [], { MENULOCK_CLIENT_SECRET: 'x' }).missing).toEqual(['MENULOCK_CLIENT_ID']);
  });
});
