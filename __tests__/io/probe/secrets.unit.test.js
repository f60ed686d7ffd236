import { listSecretValues } from '../../../src/io/probe/secrets.ts';

const TOKEN = 'q7Zp2Lx9Vb4Nc8Rt1Ym6';

describe('what counts as a secret', () => {
  test.each([
    [{ env: { API_KEY: 'not-a-real-key', DB_PASSWORD: 'hunter2' } }, ['not-a-real-key', 'hunter2']],
    [{ env: { ANYTHING: TOKEN } }, [TOKEN]],
    [
      { env: { DATABASE_URL: 'postgres://app:pass%21word@db/notes' } },
      ['pass%21word', 'pass!word', btoa('app:pass!word')],
    ],
    [{ env: { HOOK: `https://example.com/services/${TOKEN}` } }, [TOKEN]],
    [
      { headers: { Authorization: 'Bearer open-sesame', 'X-Tenant': 'acme-internal-7' } },
      ['open-sesame', 'acme-internal-7'],
    ],
    [{ headers: { Cookie: 'sid=open-sesame' } }, ['sid=open-sesame', 'open-sesame']],
    [{ variables: { NOTES_TOKEN: 'open-sesame' } }, ['open-sesame']],
    [{ url: 'https://example.com/mcp?team=blue-team&api_key=open-sesame' }, ['open-sesame']],
    [{ command: ['notes', '--api-key', 'open-sesame', '--key', 'certs/dev.pem'] }, ['open-sesame']],
    [
      {
        env: { API_KEY: 'example', PORT: '8080', MAX_TOKENS: '100000', AUTH_MODE: 'oauth2', MODEL: 'model-4-20250101' },
      },
      [],
    ],
    [{ env: { AUTH_URL: 'https://example.com/login' }, variables: { NOTES_URL: 'http://localhost:3000' } }, []],
    [{ headers: { 'X-Toolsets': 'issues,pull_requests', Accept: 'application/json', 'X-Version': '2025-06-18' } }, []],
  ])('%j', (target, secrets) => {
    const found = listSecretValues({ env: {}, headers: {}, variables: {}, ...target });
    // Ignore secrets from the environment of the test run, such as a proxy password.
    const inherited = listSecretValues({ env: {}, headers: {}, variables: {} });
    expect(found.filter((secret) => !inherited.includes(secret))).toEqual(secrets);
  });
});
