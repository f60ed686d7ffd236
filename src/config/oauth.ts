// Chooses the OAuth client for a server. A secret is sent only to the server that it was configured for.
import { hasOwnAuthorization } from '../core/model/authorization.ts';
import type { OAuthClient } from '../core/model/evidence.ts';
import type { Profile } from './schema.ts';
import type { ServerEntry } from './server-entries.ts';
import { fillVariables } from './variables.ts';

interface OAuthChoice {
  client?: OAuthClient;
  /** Required variables that are empty. */
  missing: string[];
}

const NO_CLIENT: OAuthChoice = { missing: [] };

const getOrigin = (url: string): string => (URL.canParse(url) ? new URL(url).origin : url);

function toClient({ clientId, clientSecret, scope, issuer }: Partial<OAuthClient>): OAuthClient | undefined {
  const trimOrOmit = (value?: string) => value?.trim() || undefined;
  if (!clientId) return undefined;
  return { clientId, clientSecret: trimOrOmit(clientSecret), scope: trimOrOmit(scope), issuer: trimOrOmit(issuer) };
}

function readFromConfig(entry: ServerEntry, url: string, environment: NodeJS.ProcessEnv): OAuthChoice {
  const { settings, missing } = fillVariables({ env: entry.oauth }, environment);
  const client = toClient(settings.env ?? {});
  // A flag can point the run at a different server, which could name any authorization server.
  const configured = fillVariables({ url: entry.url, env: entry.env }, environment).settings.url ?? url;
  return getOrigin(configured) === getOrigin(url) || client?.issuer ? { client, missing } : NO_CLIENT;
}

function readFromEnvironment(environment: NodeJS.ProcessEnv): OAuthChoice {
  const { MENULOCK_CLIENT_ID: clientId, MENULOCK_CLIENT_SECRET: clientSecret } = environment;
  const missing = [
    ...(!clientId && (clientId ?? clientSecret) !== undefined ? ['MENULOCK_CLIENT_ID'] : []),
    ...(clientSecret?.trim() === '' ? ['MENULOCK_CLIENT_SECRET'] : []),
  ];
  const { MENULOCK_CLIENT_SCOPE: scope, MENULOCK_CLIENT_ISSUER: issuer } = environment;
  return { client: toClient({ clientId, clientSecret, scope, issuer }), missing };
}

/** `allEntries` includes the config's entries that this run does not check. */
export function resolveOAuth(
  entry: ServerEntry,
  { url, headers }: Profile,
  allEntries: ServerEntry[],
  environment: NodeJS.ProcessEnv,
): OAuthChoice {
  if (url === undefined || hasOwnAuthorization(url, headers)) return NO_CLIENT;
  if (entry.oauth) return readFromConfig(entry, url, environment);
  // The variables name no server, so they apply only if the config has at most one URL and no `oauth` setting.
  const urls = new Set(allEntries.flatMap((other) => other.url ?? []));
  return urls.size > 1 || allEntries.some((other) => other.oauth) ? NO_CLIENT : readFromEnvironment(environment);
}
