import { unescape } from 'node:querystring';
import type { Target } from '../../core/model/evidence.ts';
import { splitWords } from '../../core/model/shell.ts';
import { commandLine } from '../process/command.ts';
import { inheritedEnvironment } from './environment.ts';

export interface Secret {
  /** The variable, header or flag that carried it. */
  name: string;
  value: string;
  /**
   * `token`: cannot occur by chance. `phrase`: could be part of a longer name.
   * `word`: could be any word of a description, so it is taken out of logs only.
   */
  look: 'token' | 'phrase' | 'word';
}

/** Anything shorter is everywhere, and protects nothing. */
const SHORTEST = 6;
const SECRET_NAME =
  /key|token|secret|passw|passphrase|credential|auth(?!or$)|cookie|signature|(^|[_-])(pat|pwd?|pass|creds?|dsn|sig|jwt|session)($|[_-])/i;
const SETTING_NAME =
  /[_-](mode|type|method|scheme|name|header|prefix|file|path|dir|host|domain|region|scopes?)$|(sort|primary|partition|cache|project)[_-]?key$/i;
/** A password inside a connection string that is no URL: `Password=…;` or `user:…@host`. */
const INNER_PASSWORD = /\b(?:password|pwd)=([^;]+)|^[\w.-]+:(?!\/\/)(\S+)@/gi;
const ISSUED_TOKEN = /^(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|npm|hf)[_-][\w-]{12,}$/i;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const URLS = /\b[a-z][a-z\d+.-]{0,20}:\/\/[^\s"']+/gi;

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name) && !SETTING_NAME.test(name);

/** A long run that mixes digits into letters, or cases as no name does. */
export const looksRandom = (value: string): boolean =>
  ISSUED_TOKEN.test(value) ||
  UUID.test(value) ||
  (value.match(/[a-z\d]{16,}/gi) ?? []).some(
    (run) => /\d[a-z]+\d|[a-z]\d{6}/i.test(run) || /([a-z][A-Z]+[a-z]?){5}/.test(run),
  );

function lookOf(value: string, isNamedSecret: boolean): Secret['look'] {
  if (looksRandom(value)) return 'token';
  const harmless = isNamedSecret
    ? /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15}|\d{1,7})$/
    : /^(.{1,11}|[a-z_, ]+|[a-z]+-[a-z]+|.*,.*|[^a-z]+|.*\/.*)$/i;
  return harmless.test(value) ? 'word' : 'phrase';
}

function secret(name: string, value: string, isNamedSecret = true): Secret {
  // A stand-in such as `API_KEY=api_key` may well be the name of a parameter.
  const isOwnName = name.toLowerCase().endsWith(value.toLowerCase().replaceAll('-', '_'));
  return { name, value, look: isOwnName ? 'word' : lookOf(value, isNamedSecret) };
}

/** The password, the secret-looking parameters and the token-like path segments of each URL in a text. */
function inUrls(name: string, text: string): Secret[] {
  return (text.match(URLS) ?? []).flatMap((url) => {
    const [, user = '', password] = /^[^/]+\/\/([^:/]*)(?::([^/]*))?@/.exec(url) ?? [];
    const parameters = [...url.matchAll(/[?&]([^=&]+)=([^&#]+)/g)].filter(([, key = '']) => isSecretName(key));
    const parts = [password ?? user, ...parameters.map(([, , value = '']) => value)];
    const basic = password ? [Buffer.from(unescape(`${user}:${password}`)).toString('base64')] : [];
    const tokens = url.split(/[/:@?&=#]/).filter((part) => looksRandom(part) && !part.includes('.'));
    return [...parts, ...parts.map((part) => unescape(part)), ...basic, ...tokens].map((part) => secret(name, part));
  });
}

function inVariable(name: string, value: string): Secret[] {
  const isLocation = /^([a-z][a-z\d+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|[a-z]:\\)/i.test(value) && !/[+=]$/.test(value);
  if (isLocation && (value.includes('://') || !isSecretName(name))) return inUrls(name, value);
  const passwords = [...value.matchAll(INNER_PASSWORD)].map(([, named, plain = '']) => secret(name, named ?? plain));
  if (!isSecretName(name) && !looksRandom(value)) return [...passwords, ...inUrls(name, value)];
  // A log may show one line of a private key, or one field of a JSON value.
  const pieces = value.split(/[\s"',;]+/).filter(looksRandom);
  return [...[withoutScheme(value), ...pieces].map((part) => secret(name, part)), ...passwords];
}

const withoutScheme = (value: string): string => value.trim().replace(/^(Bearer|Basic|Token|ApiKey|Bot)\s+/i, '');

function inHeader(name: string, value: string): Secret[] {
  const parts = [withoutScheme(value), ...value.split(/\s+/).filter(looksRandom)];
  if (/^Basic /i.test(value)) parts.push(Buffer.from(withoutScheme(value), 'base64').toString().replace(/^.*?:/, ''));
  if (/^cookie$/i.test(name)) parts.push(...value.split(';').map((pair) => pair.replace(/^.*?=/, '')));
  return parts.map((part) => secret(name, part, isSecretName(name)));
}

/** `--api-key VALUE`, `--api-key=VALUE` and `API_KEY=VALUE`; a JSON field; a header. Each may be inside another. */
const SETTINGS = [
  /(?<=^|[\s=])(?=(?:--?([\w-]+)[= ]|(\w+)=)["']?([^\s"'$-][^\s"']*))/g,
  /"([\w-]+)"\s*:\s*()"(?:(?:Bearer|Basic|Token) )?([^"$][^"]*)"/g,
  /(?<=^|[\s="'])([\w-]+):() ?(?:(?:Bearer|Basic|Token) |(?!\s*(?:Bearer|Basic|Token)\b))([^\s"'$][^\s"']*)/gi,
];

/** The program or package, then its arguments. */
export function listWords({ command = [], package: request }: Pick<Target, 'command' | 'package'>): string[] {
  if (request) return [request.spec, ...request.args];
  return typeof command === 'string' ? splitWords(command) : command;
}

/** A base64 value can start with a slash too. */
const looksLikePath = (value: string): boolean =>
  /^[./~]|\.[a-z]{2,4}$/.test(value) && !(/^\/[a-z\d+/=]+$/i.test(value) && looksRandom(value));

function inCommand(words: string[]): Secret[] {
  const line = words.join(' ');
  const settings = SETTINGS.flatMap((pattern) => [...line.matchAll(pattern)]);
  const named = settings.flatMap(([, flag, variable, value = '']) => {
    const name = flag ?? variable ?? '';
    return isSecretName(name) && !looksLikePath(value) ? inVariable(name, value) : [];
  });
  const issued = words.flatMap((word, index) =>
    word
      .split(/[^\w-]+/)
      .filter((part) => ISSUED_TOKEN.test(part) && /\d/.test(part) && !named.some(({ value }) => value === part))
      .map((part) => secret(`ARG_${index}`, part)),
  );
  return [...named, ...issued];
}

/** The secret, and the form that it takes in a Basic header. */
const inClient = (id = '', value?: string): Secret[] =>
  (value ? [value, Buffer.from(`${id}:${value}`).toString('base64')] : []).map((form) =>
    secret('OAUTH_CLIENT_SECRET', form),
  );

/** Secrets that no target holds, because they were issued or read from a login while this process ran. */
const learned: Secret[] = [];
let onLearned: ((values: string[]) => void) | undefined;

function learn(found: Secret): void {
  if (found.value.length < SHORTEST || learned.some(({ value }) => value === found.value)) return;
  learned.push(found);
  if (found.look !== 'word') onLearned?.([found.value]);
}

export const keepSecret = (name: string, value = ''): void => learn(secret(name, value));
export const keepClientSecret = (id: string, value?: string): void => inClient(id, value).forEach(learn);
export const learnedCount = (): number => learned.length;

/** `mask` is given each secret as it is learned, before anything is sent with it. */
export function watchSecrets(mask: (values: string[]) => void): void {
  onLearned = mask;
}

/** Every secret in a target. Where one value has several names, the one that the server knows it by comes first. */
export function findSecrets({
  env,
  headers,
  variables,
  url = '',
  package: request,
  command = request?.args ?? '',
  oauth,
}: Pick<Target, 'package' | 'env' | 'headers' | 'variables' | 'url' | 'command' | 'oauth'>): Secret[] {
  const each = (values: Record<string, string>, find: (name: string, value: string) => Secret[]) =>
    Object.entries(values).flatMap(([name, value]) => find(name, value));
  return [
    ...each(env, inVariable),
    ...each(headers, inHeader),
    ...inClient(oauth?.clientId, oauth?.clientSecret),
    ...learned,
    ...each(variables, inVariable),
    ...inUrls('URL_SECRET', `${url} ${commandLine(command)}`),
    ...inCommand(listWords({ command, package: request })),
    ...each(inheritedEnvironment(), inUrls),
    // Whatever a variable holds, someone chose to keep it out of the config.
    ...each(variables, (name, value) => [{ name, value, look: 'word' }]),
  ].filter(({ value }) => value.length >= SHORTEST);
}

/** The values to mask in a log. Plain words are not among them: masking one would garble the log. */
export const secretsOf = (target: Target): string[] => [
  ...new Set(findSecrets(target).flatMap(({ value, look }) => (look === 'word' ? [] : [value]))),
];
