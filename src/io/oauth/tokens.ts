// Where a probe gets its access tokens. Neither way asks a person for anything.
import { auth, ClientCredentialsProvider, refreshAuthorization, type FetchLike } from '@modelcontextprotocol/client';
import { hasOwnAuthorization } from '../../core/model/authorization.ts';
import type { Grant, OAuthClient, Target } from '../../core/model/evidence.ts';
import { keepClientSecret, keepSecret } from '../probe/secrets.ts';
import { challengeOf, fetchUntil, SILENT } from './flow.ts';
import { hasLogin, LOCK_MS, readLogin, withLock, writeLogin, type Login } from './store.ts';

export interface TokenSource {
  grant: Grant;
  /** `send` reaches the MCP server. `refused` is a token that it no longer takes. */
  get(send: FetchLike, refused?: string): Promise<string>;
}

/** `closed` ends what can safely be cut short. */
export function tokenSourceOf(target: Target, url: string, closed: AbortSignal): TokenSource | undefined {
  const { headers, oauth } = target;
  if (hasOwnAuthorization(url, headers)) return undefined;
  const clientSecret = oauth?.clientSecret;
  if (oauth && clientSecret) {
    return { grant: 'client', get: (send) => clientToken(target, url, { ...oauth, clientSecret }, send, closed) };
  }
  return hasLogin(url) ? { grant: 'login', get: (_, refused) => loginToken(url, refused) } : undefined;
}

async function clientToken(
  { headers }: Target,
  url: string,
  { issuer, ...client }: OAuthClient & { clientSecret: string },
  send: FetchLike,
  signal: AbortSignal,
): Promise<string> {
  const challenge = await challengeOf(url, headers, send, signal);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Naming the issuer is the user's choice.
  const provider = new ClientCredentialsProvider({ ...client, expectedIssuer: issuer, logger: SILENT });
  const scope = client.scope ?? challenge.scope;
  await auth(provider, { ...challenge, scope, serverUrl: url, fetchFn: fetchUntil(signal) });
  const token = provider.tokens()?.access_token ?? '';
  keepSecret('OAUTH_TOKEN', token);
  return token;
}

function keptSecret(login: Login): Login {
  for (const token of [login.accessToken, login.refreshToken]) keepSecret('OAUTH_TOKEN', token);
  keepClientSecret(login.client.client_id, login.client.client_secret);
  return login;
}

async function loginToken(url: string, refused?: string): Promise<string> {
  if (refused === undefined) return keptSecret(readLogin(url)).accessToken;
  return withLock(url, async () => {
    const login = keptSecret(readLogin(url));
    // Another run may have renewed it in the meantime.
    if (login.accessToken !== refused) return login.accessToken;
    const renewed = keptSecret(await refresh(login));
    writeLogin(url, renewed);
    return renewed.accessToken;
  });
}

/** It outlives the connection that asked: the answer may hold the only refresh token that still works. */
async function refresh(login: Login): Promise<Login> {
  const { refreshToken, discovery, client, resource } = login;
  if (!refreshToken) throw new Error('The server refused the token, and there is no refresh token.');
  const tokens = await refreshAuthorization(discovery.authorizationServerUrl, {
    metadata: discovery.authorizationServerMetadata,
    clientInformation: client,
    refreshToken,
    resource,
    fetchFn: fetchUntil(AbortSignal.timeout(LOCK_MS)),
  });
  return { ...login, accessToken: tokens.access_token, refreshToken: tokens.refresh_token };
}
