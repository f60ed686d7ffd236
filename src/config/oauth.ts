// Which OAuth client a server is reached as. A secret goes only to the server that it was given for.
import { hasOwnAuthorization } from '../core/model/authorization.ts';
import type { OAuthClient } from '../core/model/evidence.ts';
import type { ServerEntry } from './entries.ts';
import type { Profile } from './schema.ts';
import { fillVariables } from './variables.ts';

interface Chosen {
  client?: OAuthClient;
  /** Variables that it needs and that are empty. */
  missing: string[];
}

const NONE: Chosen = { missing: [] };

const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : url);

function clientOf({ clientId, clientSecret, scope, issuer }: Partial<OAuthClient>): OAuthClient | undefined {
  const orNone = (value?: string) => value?.trim() || undefined;
  if (!clientId) return undefined;
  return { clientId, clientSecret: orNone(clientSecret), scope: orNone(scope), issuer: orNone(issuer) };
}

function fromConfig(entry: ServerEntry, url: string, environment: NodeJS.ProcessEnv): Chosen {
  const { settings, missing } = fillVariables({ env: entry.oauth }, environment);
  const client = clientOf(settings.env ?? {});
  // A flag can point the run at another server, which would name an authorization server of its own.
  const configured = fillVariables({ url: entry.url, env: entry.env }, environment).settings.url ?? url;
  return originOf(configured) === originOf(url) || client?.issuer ? { client, missing } : NONE;
}

function fromEnvironment(environment: NodeJS.ProcessEnv): Chosen {
  const { MENULOCK_CLIENT_ID: clientId, MENULOCK_CLIENT_SECRET: clientSecret } = environment;
  const missing = [
    ...(!clientId && (clientId ?? clientSecret) !== undefined ? ['MENULOCK_CLIENT_ID'] : []),
    ...(clientSecret?.trim() === '' ? ['MENULOCK_CLIENT_SECRET'] : []),
  ];
  const { MENULOCK_CLIENT_SCOPE: scope, MENULOCK_CLIENT_ISSUER: issuer } = environment;
  return { client: clientOf({ clientId, clientSecret, scope, issuer }), missing };
}

/** `all` are the config's entries, also those that this run leaves out. */
export function oauthOf(
  entry: ServerEntry,
  { url, headers }: Profile,
  all: ServerEntry[],
  environment: NodeJS.ProcessEnv,
): Chosen {
  if (url === undefined || hasOwnAuthorization(url, headers)) return NONE;
  if (entry.oauth) return fromConfig(entry, url, environment);
  // The variables do not say whose they are, so they count only where there is no doubt.
  const addresses = new Set(all.flatMap((other) => other.url ?? []));
  return addresses.size > 1 || all.some((other) => other.oauth) ? NONE : fromEnvironment(environment);
}
