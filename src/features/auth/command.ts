// Logging in to servers behind OAuth, and out again.
import { auth } from '@modelcontextprotocol/client';
import { once } from 'node:events';
import { loadConfig } from '../../config/load.ts';
import { oneOf, parseTimeout, type Options } from '../../config/options.ts';
import { hasOwnAuthorization } from '../../core/model/authorization.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Target } from '../../core/model/evidence.ts';
import { code, count, formatList, truncate } from '../../core/model/text.ts';
import { challengeOf, fetchUntil, reasonOf } from '../../io/oauth/flow.ts';
import { LoginProvider } from '../../io/oauth/provider.ts';
import { allLogins, hasLogin, removeLogin, withLock, writeLogin, type Login } from '../../io/oauth/store.ts';
import { scrubbers } from '../../io/probe/scrub.ts';
import { keepSecret } from '../../io/probe/secrets.ts';
import { listenForRedirect, showPage } from './browser.ts';

const LOGIN_SECONDS = 300;
const LONGEST_REASON = 500;
const HINTS: [RegExp, string][] = [
  [/^listen /, 'Free that port, or give another `--port`.'],
  [/^access_denied/, 'Run it again, and allow access with an account that may use the server.'],
  [/^invalid_scope/, 'Give a `--scope` that the server knows.'],
  [/registration/i, 'Check that the server uses OAuth. One that registers no clients needs `--client-id`.'],
  [/^(invalid|unauthorized)_client|issuer/i, "Check the client's id, secret and issuer."],
];

interface Flags {
  'client-id'?: string;
  scope?: string;
  port?: string;
}

type Remote = Target & { url: string };

export async function manageLogins(word: string | undefined, options: Options, flags: Flags): Promise<string> {
  const action = oneOf('auth', word, ['login', 'list', 'logout']);
  if (options.command) throw new UsageError('`auth` starts no server. Start it yourself, and give its `--url`.');
  if (action === 'list') return list();
  const target = await targetOf(options);
  return action === 'login' ? login(target, flags, parseTimeout(options.timeout) ?? LOGIN_SECONDS) : logout(target);
}

async function targetOf(options: Options): Promise<Remote> {
  const servers = (await loadConfig(options)).servers.filter(({ target }) => target.url !== undefined);
  const [first] = servers;
  if (!first) throw new UsageError('Only a server at a URL has a login. Give its `--url`.');
  const { url = '' } = first.target;
  if (servers.some(({ target }) => target.url !== url)) {
    throw new UsageError(
      `Say which server with \`--server\`: there are ${formatList(servers.map(({ name }) => code(name)))}.`,
    );
  }
  if (URL.canParse(url)) return { ...first.target, url };
  throw new UsageError(`The \`url\` of ${code(first.name)} is not whole. Set the variables in it, or give \`--url\`.`);
}

function nameOf(target: Remote): string {
  const { origin, pathname, search } = new URL(target.url);
  return scrubbers(target).menu(origin + pathname) + (search && '?…');
}

function list(): string {
  const lines = allLogins().map(
    ({ server, refreshToken }) => `${server}  ${refreshToken ? 'renews itself' : 'until its token expires'}\n`,
  );
  return lines.sort().join('') || 'No logins. Add one with `menulock auth login --url URL`.\n';
}

async function logout(target: Remote): Promise<string> {
  if (!hasLogin(target.url)) return `There was no login to ${nameOf(target)}.\n`;
  await withLock(target.url, () => removeLogin(target.url));
  return `Logged out of ${nameOf(target)}.\n`;
}

function portOf(text = '0'): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new UsageError(`\`--port\` cannot be ${code(text)}. Give a number up to 65535.`);
}

function hintFor(reason: string): string {
  const [, hint] = HINTS.find(([pattern]) => pattern.test(reason)) ?? [];
  return hint ?? 'Check the URL, and that the server and its authorization server are running.';
}

async function login(target: Remote, flags: Flags, seconds: number): Promise<string> {
  if (hasOwnAuthorization(target.url, target.headers)) {
    throw new UsageError(
      'The server has an `Authorization` header or a password, which wins over a login. Remove it first.',
    );
  }
  const port = portOf(flags.port);
  const signal = AbortSignal.timeout(seconds * 1000);
  const granted = await authorize(target, flags, port, signal).catch((error: unknown) => {
    const reason = truncate(scrubbers(target).log(reasonOf(error)), LONGEST_REASON);
    throw new UsageError(
      signal.aborted
        ? `The login did not finish within ${count(seconds, 'second')}. Run it again, with a longer \`--timeout\` if need be.`
        : `Could not log in to ${nameOf(target)}: ${code(reason)}. ${hintFor(reason)}`,
    );
  });
  await withLock(target.url, () => writeLogin(target.url, granted));
  return `Logged in to ${granted.server}.\n`;
}

async function authorize(target: Remote, flags: Flags, port: number, signal: AbortSignal): Promise<Login> {
  const { url, headers, oauth } = target;
  const timeUp = once(signal, 'abort').then(() => undefined);
  const challenge = await challengeOf(url, headers, fetch, signal);
  const scope = flags.scope ?? oauth?.scope ?? challenge.scope;
  const request = { ...challenge, scope, serverUrl: url, fetchFn: fetchUntil(signal) };
  const client = flags['client-id'] ? { ...oauth, clientId: flags['client-id'] } : (oauth ?? {});
  const redirect = await listenForRedirect(port);
  try {
    const provider = new LoginProvider(redirect.url, client, showPage);
    const answered = redirect.answerTo(provider.state());
    await auth(provider, request);
    const answer = await Promise.race([answered, timeUp]);
    const authorizationCode = answer?.get('code');
    if (!authorizationCode)
      throw new Error(`${answer?.get('error') ?? 'no code'} ${answer?.get('error_description') ?? ''}`.trim());
    keepSecret('OAUTH_CODE', authorizationCode);
    await auth(provider, { ...request, authorizationCode, iss: answer?.get('iss') ?? undefined });
    return provider.login(nameOf(target));
  } finally {
    redirect.close();
  }
}
