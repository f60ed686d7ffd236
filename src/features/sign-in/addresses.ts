// The URLs of discovery: which to try, which may be contacted, and how a snapshot writes them.
import { LOCALHOST, THIS_MACHINE } from '../../core/model/loopback.ts';

export const isHttpUrl = (text: unknown): text is string =>
  typeof text === 'string' && /^https?:\/\//i.test(text) && URL.canParse(text);

export const isLoopback = ({ hostname }: URL): boolean => new RegExp(`^(?:${THIS_MACHINE})$`).test(hostname);

/** The origin, with one spelling for localhost. */
export function getOrigin(url: string): string {
  const { protocol, hostname, port } = new URL(url);
  return `${protocol}//${hostname.replace(new RegExp(`^(?:${LOCALHOST})$`), 'localhost')}${port && `:${port}`}`;
}

export const getPath = (url: string): string => new URL(url).pathname.replace(/\/$/, '');

/** Drops the password and the query, either of which may be a credential. */
export const withoutCredentials = (url: string): string => new URL(url).origin + new URL(url).pathname;

/** An entry of `origins` may have `*` as its port. */
export function isAllowed(url: string, origins: string[]): boolean {
  const origin = getOrigin(url);
  return origins.some((allowed) =>
    allowed.includes(':*')
      ? getOrigin(allowed.replace(':*', '')) === origin.replace(/:\d+$/, '')
      : getOrigin(allowed) === origin,
  );
}

/** The same text wherever the server runs, and whichever local ports it and its authorization server got. */
export function toStableUrl(url: string, serverUrl: string): string {
  if (getOrigin(url) === getOrigin(serverUrl)) return `\${origin}${getPath(url)}`;
  const parsed = new URL(url);
  return (isLoopback(parsed) ? `${parsed.protocol}//localhost` : parsed.origin) + getPath(url);
}

function resolvePaths(url: string, paths: string[]): string[] {
  return [...new Set(paths)].map((path) => new URL(url).origin + path);
}

export function listResourceMetadataUrls(url: string): string[] {
  const root = '/.well-known/oauth-protected-resource';
  return resolvePaths(url, [root + getPath(url), root]);
}

export function listIssuerMetadataUrls(issuer: string): string[] {
  const path = getPath(issuer);
  return resolvePaths(issuer, [
    `/.well-known/oauth-authorization-server${path}`,
    `/.well-known/openid-configuration${path}`,
    `${path}/.well-known/openid-configuration`,
  ]);
}
