// The commands that a report prints. They are posted in public, so private values in them become shell variables.
import { findWorkspace } from '../config/load.ts';
import { parseEnv, parseHeaders, type Options } from '../config/options.ts';
import { needsShell, shellWord, splitWords } from '../core/model/shell.ts';
import { findCommitted } from '../io/git/grep.ts';
import {
  findPrivateArguments,
  findPrivateUrlParts,
  hideArguments,
  variableName,
  type Launch,
} from '../io/probe/arguments.ts';
import { findSecrets, isSecretName, type Secret } from '../io/probe/secrets.ts';

/** Stands in for a key that the server wants and does not check before it lists its menu. */
export const PLACEHOLDER = 'not-a-real-key';
/** Values that may be settings: lower-case words, a port. In CI they are shown only if a committed file has them. */
const SETTING = /^([a-z]{1,12}([ ,_-][a-z]{1,12}){0,5}|\d{1,5})$/;

const variable = (name: string) => `"\${${variableName(name)}}"`;

export const refreshCommand = (program: string, options: Options): string => commandFor(program, ['snapshot'], options);

/** Text with a variable in place of each recognised secret. */
function quote(text: string, secrets: Secret[]): string {
  const secret = secrets.find(({ value }) => text.includes(value));
  if (!secret) return shellWord(text);
  const parts = text.split(secret.value).map((part) => part && quote(part, secrets));
  return parts.join(variable(secret.name));
}

/** `--` and the server's command, or a package's arguments. */
function commandWords(launch: Launch): string[] {
  const { command = launch.package?.args } = launch;
  if (command === undefined) return [];
  const hidden = findPrivateArguments(launch);
  if (typeof command === 'string' && needsShell(command)) {
    // The server's shell reads the variables, so that no value is run as shell code.
    const names = new Set(hidden.map(({ name }) => name).filter((name) => !Object.hasOwn(launch.env, name)));
    const line = [hideArguments(command, hidden)].flat().map(shellWord);
    return [...[...names].flatMap((name) => ['--env', `${name}=${variable(name)}`]), '--', ...line];
  }
  const words = (typeof command === 'string' ? splitWords(command) : command).map((word, at) => {
    const argument = hidden.find(({ index }) => index === (launch.package ? at + 1 : at));
    return argument ? argument.prefix + variable(argument.name) : shellWord(word);
  });
  return ['--', ...words];
}

/**
 * `program` is how the reader starts menulock; `lead` is the command and its own options.
 * With `isUnpublished`, only recognised secrets become variables.
 */
export function commandFor(program: string, lead: string[], options: Options, isUnpublished = false): string {
  const { cwd, workspace = findWorkspace(cwd), command, url, args } = options;
  const env = parseEnv(options.env);
  const request = args && { spec: options.package ?? '', args, from: cwd, installScripts: false };
  const launch = { cwd, workspace, command, package: request, url, env, headers: {}, variables: {}, isUnpublished };
  const secrets = findSecrets(launch).sort((a, b) => b.value.length - a.value.length);

  // Recognised secrets are replaced where they stand, if they are all that is private and have a name each.
  const urlParts = isUnpublished ? [] : findPrivateUrlParts(launch);
  const isUrlPrivate = urlParts.length > 1 || urlParts.some((part) => !secrets.some(({ value }) => value === part));
  const flags = (['config', 'server', 'snapshot', 'url', 'package', 'bin', 'timeout'] as const).flatMap((flag) => {
    const value = options[flag];
    if (value === undefined) return [];
    return [`--${flag}`, flag === 'url' && isUrlPrivate ? variable('SERVER_URL') : quote(value, secrets)];
  });
  if (options.installScripts) flags.push('--install-scripts');
  if (options.catalog) flags.push('--catalog');
  const settings = Object.entries(env).flatMap(([name, value]) =>
    SETTING.test(value) && !isSecretName(name) ? value : [],
  );
  const harmless = options.environment.CI && !isUnpublished ? findCommitted(workspace, settings) : new Set(settings);
  for (const [name, value] of Object.entries(env)) {
    const isShown = value === PLACEHOLDER || (harmless.has(value) && !isSecretName(name));
    flags.push('--env', `${name}=${isShown ? shellWord(value) : variable(name)}`);
  }
  for (const name of Object.keys(parseHeaders(options.headers)))
    flags.push('--header', quote(`${name}: `, secrets) + variable(name));
  return [program, ...lead.map(shellWord), ...flags, ...commandWords(launch)].join(' ');
}

export const acceptCommand = (program: string, { config }: Options): string =>
  `${program} accept${config === undefined ? '' : ` --config ${shellWord(config)}`}`;
