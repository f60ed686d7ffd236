import { unescape } from 'node:querystring';
import type { ServerTarget } from '../../core/model/evidence.ts';
import { splitShellWords } from '../../core/model/shell.ts';
import { formatCommandLine } from '../process/spawn.ts';
import { getInheritedEnvironment } from './environment.ts';

export interface Secret {
  /** The variable, header or flag that it came from. */
  name: string;
  value: string;
  /**
   * A `token` cannot occur by chance. A `phrase` could be part of a longer name. A `word` could appear in any
   * description, so it is scrubbed only from logs.
   */
  kind: 'token' | 'phrase' | 'word';
}

/** Shorter values match too much text, and are too weak to protect anything. */
const MIN_SECRET_LENGTH = 6;
const SECRET_NAME =
  /key|token|secret|passw|passphrase|credential|auth(?!or$)|cookie|signature|(^|[_-])(pat|pwd?|pass|creds?|dsn|sig|jwt|session)($|[_-])/i;
const SETTING_NAME =
  /[_-](mode|type|method|scheme|name|header|prefix|file|path|dir|host|domain|region|scopes?)$|(sort|primary|partition|cache|project)[_-]?key$/i;
/** A password in a connection string that is not a URL: `Password=…;` or `user:…@host`. */
const INNER_PASSWORD = /\b(?:password|pwd)=([^;]+)|^[\w.-]+:(?!\/\/)(\S+)@/gi;
const ISSUED_TOKEN = /^(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|npm|hf)[_-][\w-]{12,}$/i;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const URLS = /\b[a-z][a-z\d+.-]{0,20}:\/\/[^\s"']+/gi;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name) && !SETTING_NAME.test(name);

/** True for a known token format, a UUID, or a long run that mixes digits or letter case as names do not. */
export const looksRandom = (value: string): boolean =>
  ISSUED_TOKEN.test(value) ||
  UUID.test(value) ||
  (value.match(/[a-z\d]{16,}/gi) ?? []).some(
    (run) => /\d[a-z]+\d|[a-z]\d{6}/i.test(run) || /([a-z][A-Z]+[a-z]?){5}/.test(run),
  );

function classifySecret(value: string, isNamedSecret: boolean): Secret['kind'] {
  if (looksRandom(value)) return 'token';
  const harmless = isNamedSecret
    ? /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15}|\d{1,7})$/
    : /^(.{1,11}|[a-z_, ]+|[a-z]+-[a-z]+|.*,.*|[^a-z]+|.*\/.*)$/i;
  return harmless.test(value) ? 'word' : 'phrase';
}

function createSecret(name: string, value: string, isNamedSecret = true): Secret {
  // A placeholder value such as `API_KEY=api_key` may also be the name of a parameter.
  const isOwnName = name.toLowerCase().endsWith(value.toLowerCase().replaceAll('-', '_'));
  return { name, value, kind: isOwnName ? 'word' : classifySecret(value, isNamedSecret) };
}

/** The password, the secret-looking parameters and the token-like path segments of each URL in a text. */
function findInUrls(name: string, text: string): Secret[] {
  return (text.match(URLS) ?? []).flatMap((url) => {
    const [, user = '', password] = /^[^/]+\/\/([^:/]*)(?::([^/]*))?@/.exec(url) ?? [];
    const parameters = [...url.matchAll(/[?&]([^=&]+)=([^&#]+)/g)].filter(([, key = '']) => isSecretName(key));
    const parts = [password ?? user, ...parameters.map(([, , value = '']) => value)];
    const basic = password ? [Buffer.from(unescape(`${user}:${password}`)).toString('base64')] : [];
    const tokens = url.split(/[/:@?&=#]/).filter((part) => looksRandom(part) && !part.includes('.'));
    return [...parts, ...parts.map((part) => unescape(part)), ...basic, ...tokens].map((part) =>
      createSecret(name, part),
    );
  });
}

function findInVariable(name: string, value: string): Secret[] {
  const isLocation = /^([a-z][a-z\d+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|[a-z]:\\)/i.test(value) && !/[+=]$/.test(value);
  if (isLocation && (value.includes('://') || !isSecretName(name))) return findInUrls(name, value);
  const passwords = [...value.matchAll(INNER_PASSWORD)].map(([, named, plain = '']) =>
    createSecret(name, named ?? plain),
  );
  if (!isSecretName(name) && !looksRandom(value)) return [...passwords, ...findInUrls(name, value)];
  // A log may show one line of a private key, or one field of a JSON value.
  const pieces = value.split(/[\s"',;]+/).filter(looksRandom);
  return [...[stripAuthScheme(value), ...pieces].map((part) => createSecret(name, part)), ...passwords];
}

const stripAuthScheme = (value: string): string => value.trim().replace(/^(Bearer|Basic|Token|ApiKey|Bot)\s+/i, '');

function findInHeader(name: string, value: string): Secret[] {
  const parts = [stripAuthScheme(value), ...value.split(/\s+/).filter(looksRandom)];
  if (/^Basic /i.test(value)) parts.push(Buffer.from(stripAuthScheme(value), 'base64').toString().replace(/^.*?:/, ''));
  if (/^cookie$/i.test(name)) parts.push(...value.split(';').map((pair) => pair.replace(/^.*?=/, '')));
  return parts.map((part) => createSecret(name, part, isSecretName(name)));
}

/** Matches `--api-key VALUE`, `--api-key=VALUE`, `API_KEY=VALUE`, a JSON field or a header. They may be nested. */
const SETTING_PATTERNS = [
  /(?<=^|[\s=])(?=(?:--?([\w-]+)[= ]|(\w+)=)["']?([^\s"'$-][^\s"']*))/g,
  /"([\w-]+)"\s*:\s*()"(?:(?:Bearer|Basic|Token) )?([^"$][^"]*)"/g,
  /(?<=^|[\s="'])([\w-]+):() ?(?:(?:Bearer|Basic|Token) |(?!\s*(?:Bearer|Basic|Token)\b))([^\s"'$][^\s"']*)/gi,
];

/** The program or package, then its arguments. */
export function listCommandWords({
  command = [],
  package: request,
}: Pick<ServerTarget, 'command' | 'package'>): string[] {
  if (request) return [request.spec, ...request.args];
  return typeof command === 'string' ? splitShellWords(command) : command;
}

/** A base64 value can start with a slash too. */
const looksLikePath = (value: string): boolean =>
  /^[./~]|\.[a-z]{2,4}$/.test(value) && !(/^\/[a-z\d+/=]+$/i.test(value) && looksRandom(value));

function findInCommand(words: string[]): Secret[] {
  const line = words.join(' ');
  const settings = SETTING_PATTERNS.flatMap((pattern) => [...line.matchAll(pattern)]);
  const named = settings.flatMap(([, flag, variable, value = '']) => {
    const name = flag ?? variable ?? '';
    return isSecretName(name) && !looksLikePath(value) ? findInVariable(name, value) : [];
  });
  const issued = words.flatMap((word, index) =>
    word
      .split(/[^\w-]+/)
      .filter((part) => ISSUED_TOKEN.test(part) && /\d/.test(part) && !named.some(({ value }) => value === part))
      .map((part) => createSecret(`ARG_${index}`, part)),
  );
  return [...named, ...issued];
}

/** The client secret, both as it is and as encoded in a Basic `Authorization` header. */
const findInOAuthClient = (id = '', value?: string): Secret[] =>
  (value ? [value, Buffer.from(`${id}:${value}`).toString('base64')] : []).map((form) =>
    createSecret('OAUTH_CLIENT_SECRET', form),
  );

/** Secrets that are not in any target, because they were issued or read from a login during this run. */
const runtimeSecrets: Secret[] = [];
let onRuntimeSecret: ((values: string[]) => void) | undefined;

function addRuntimeSecret(found: Secret): void {
  if (found.value.length < MIN_SECRET_LENGTH || runtimeSecrets.some(({ value }) => value === found.value)) return;
  runtimeSecrets.push(found);
  if (found.kind !== 'word') onRuntimeSecret?.([found.value]);
}

export const registerSecret = (name: string, value = ''): void => addRuntimeSecret(createSecret(name, value));
export const registerClientSecret = (id: string, value?: string): void =>
  findInOAuthClient(id, value).forEach(addRuntimeSecret);
export const countRuntimeSecrets = (): number => runtimeSecrets.length;

/** Calls `mask` with each secret that is registered from now on, before any request uses it. */
export function watchSecrets(mask: (values: string[]) => void): void {
  onRuntimeSecret = mask;
}

/** Every secret in a target. If a value has several names, the one that the server sees comes first. */
export function findSecrets({
  env,
  headers,
  variables,
  url = '',
  package: request,
  command = request?.args ?? '',
  oauth,
}: Pick<ServerTarget, 'package' | 'env' | 'headers' | 'variables' | 'url' | 'command' | 'oauth'>): Secret[] {
  const findInAll = (values: Record<string, string>, find: (name: string, value: string) => Secret[]) =>
    Object.entries(values).flatMap(([name, value]) => find(name, value));
  return [
    ...findInAll(env, findInVariable),
    ...findInAll(headers, findInHeader),
    ...findInOAuthClient(oauth?.clientId, oauth?.clientSecret),
    ...runtimeSecrets,
    ...findInAll(variables, findInVariable),
    ...findInUrls('URL_SECRET', `${url} ${formatCommandLine(command)}`),
    ...findInCommand(listCommandWords({ command, package: request })),
    ...findInAll(getInheritedEnvironment(), findInUrls),
    // Any `${NAME}` value may be sensitive, since the user chose to keep it out of the config.
    ...findInAll(variables, (name, value): Secret[] => [{ name, value, kind: 'word' }]),
  ].filter(({ value }) => value.length >= MIN_SECRET_LENGTH);
}

/** The values to mask in a log. Plain words are excluded, because masking them would garble the log. */
export const listSecretValues = (target: ServerTarget): string[] => [
  ...new Set(findSecrets(target).flatMap((secret) => (secret.kind === 'word' ? [] : [secret.value]))),
];
