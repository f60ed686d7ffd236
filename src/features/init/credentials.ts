// The values that a server is given and that a workflow must not spell out.
import { PLACEHOLDER } from '../../check/printed-commands.ts';
import { parseEnv, parseHeaders, type Options } from '../../config/options.ts';
import { UsageError } from '../../core/model/errors.ts';
import { shellWord } from '../../core/model/shell.ts';
import { code } from '../../core/model/text.ts';
import { findSecrets } from '../../io/probe/secrets.ts';
import { secretMark } from './workflow.ts';

export interface Credential {
  input: 'env' | 'headers';
  /** Of the variable or the header. */
  name: string;
  /** What precedes the value on its line. */
  lead: string;
  value: string;
  /** The name of the repository secret that would hold it. */
  secret: string;
  /** Whether the value also stands in the command or the URL. */
  isInline: boolean;
}

const upper = (name: string) => name.toUpperCase().replace(/\W/g, '_');

function unused(name: string, taken: string[]): string {
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${name}_${count}`;
  return free;
}

/** GitHub refuses a secret whose name starts with a digit or with `GITHUB_`. */
const secretName = (name: string) => upper(name).replace(/^(?=\d|GITHUB_)/, 'MCP_');

/**
 * `variables` are those that the config reads from the shell. A secret in the command or the URL gets a variable too:
 * no shell then reads it as code, and a fork, where it is empty, is told so.
 */
export function credentialsOf(options: Options, variables: Record<string, string>): Credential[] {
  const { command = options.args, url } = options;
  const env = { ...variables, ...parseEnv(options.env) };
  const headers = parseHeaders(options.headers);
  const none = { env: {}, headers: {}, variables: {} };
  const texts = [command ?? [], url ?? []].flat();
  const inline = [
    ...findSecrets({ ...none, command, url }),
    ...findSecrets({ ...none, env, headers }).filter(({ look }) => look !== 'word'),
  ].filter(({ value }) => texts.some((text) => text.includes(value)));
  const carriers = new Set<string>();
  for (const { name, value } of inline) {
    const names = Object.keys(env);
    const carrier =
      names.find((known) => env[known] === value && /^\w+$/.test(known)) ?? unused(secretName(name), names);
    env[carrier] = value;
    carriers.add(carrier);
  }

  const credentials: Credential[] = [];
  const add = (input: Credential['input'], name: string, lead: string, value: string) => {
    const secret = unused(
      secretName(name),
      credentials.map((other) => other.secret),
    );
    credentials.push({ input, name, lead, value, secret, isInline: input === 'env' && carriers.has(name) });
  };
  for (const [name, value] of Object.entries(env)) add('env', name, `${name}=`, value);
  for (const [name, value] of Object.entries(headers)) {
    const scheme = /^(Bearer|Basic|Token) +/i.exec(value)?.[0] ?? '';
    add('headers', name, `${name}: ${scheme}`, value.slice(scheme.length));
  }
  return credentials;
}

/** A URL stays one, for the server that parses it, and leads nowhere. */
function standIn({ value }: Credential): string {
  const scheme = /^[a-z][a-z\d+.-]*:\/\//i.exec(value)?.[0];
  return scheme ? `${scheme}${PLACEHOLDER}.invalid` : PLACEHOLDER;
}

type TextOf = (credential: Credential) => string;

function replaceInline(text: string, credentials: Credential[], by: TextOf, between = (rest: string) => rest): string {
  const [longest] = credentials
    .filter(({ isInline, value }) => isInline && text.includes(value))
    .sort((a, b) => b.value.length - a.value.length);
  if (!longest) return between(text);
  const parts = text.split(longest.value);
  return parts.map((part) => part && replaceInline(part, credentials, by, between)).join(by(longest));
}

const linesOf = (credentials: Credential[], input: Credential['input'], textOf: TextOf) =>
  credentials.filter((credential) => credential.input === input).map((each) => each.lead + textOf(each));

/** The options that a job would run with, were `faked` given placeholders and the rest their secrets. */
export function withPlaceholders(options: Options, credentials: Credential[], faked: Credential[]): Options {
  const textOf: TextOf = (credential) => (faked.includes(credential) ? standIn(credential) : credential.value);
  const fill = (text: string) => replaceInline(text, credentials, textOf);
  const { command, url } = options;
  return {
    ...options,
    command: Array.isArray(command) ? command.map(fill) : command && fill(command),
    args: options.args?.map(fill),
    url: url && fill(url),
    env: linesOf(credentials, 'env', textOf),
    headers: linesOf(credentials, 'headers', textOf),
  };
}

function shellLine(command: string | string[], credentials: Credential[]): string {
  const variable: TextOf = ({ name }) => `"\${${name}}"`;
  if (Array.isArray(command))
    return command.map((word) => replaceInline(word, credentials, variable, shellWord)).join(' ');
  // A line has quotes of its own, and a variable is read only outside single ones.
  return command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^'"\\]+/gs, (piece) => {
    const quote = /^['"]?/.exec(piece)?.[0] ?? '';
    return replaceInline(piece, credentials, (credential) => quote + variable(credential) + quote);
  });
}

/** The Action's inputs that say how to reach the server. */
export function serverInputs(options: Options, credentials: Credential[], faked: Credential[]) {
  const { command, url, args } = options;
  const textOf: TextOf = (credential) => {
    if (faked.includes(credential)) return standIn(credential);
    if (!credential.value.includes('\n')) return secretMark(credential.secret);
    throw new UsageError(
      `${code(credential.name)} has several lines, and the \`env\` input takes one a variable. Give the server the value on one line, such as in base64.`,
    );
  };
  const block = (input: Credential['input']) =>
    linesOf(credentials, input, textOf)
      .map((line) => `${line}\n`)
      .join('') || undefined;
  return {
    command: command && shellLine(command, credentials),
    url: url && replaceInline(url, credentials, textOf),
    package: options.package,
    args: args?.map((word) => `${replaceInline(word, credentials, textOf)}\n`).join(''),
    bin: options.bin,
    'install-scripts': options.installScripts ? 'true' : undefined,
    env: block('env'),
    headers: block('headers'),
  };
}
