// The commands that a report prints. They are posted in public, so private values in them become shell variables.
import { findWorkspace } from '../config/load.ts';
import { parseEnv, parseHeaders, type Options } from '../config/run-options.ts';
import { needsShell, quoteShellWord, splitShellWords } from '../core/model/shell.ts';
import { findCommitted } from '../io/git/grep.ts';
import {
  findPrivateArguments,
  findPrivateUrlParts,
  hideArguments,
  toVariableName,
  type ServerInvocation,
} from '../io/probe/private-arguments.ts';
import { findSecrets, isSecretName, type Secret } from '../io/probe/secrets.ts';
import { forUserShell } from '../io/terminal/user-shell.ts';

/** A dummy value for a key that the server requires but does not validate before it lists its menu. */
export const PLACEHOLDER = 'not-a-real-key';
/** Values that look like settings, such as lowercase words or a port. CI shows one only if a committed file has it. */
const LOOKS_LIKE_SETTING = /^([a-z]{1,12}([ ,_-][a-z]{1,12}){0,5}|\d{1,5})$/;

const toVariable = (name: string) => `"\${${toVariableName(name)}}"`;

export const renderRefreshCommand = (program: string, options: Options): string =>
  renderCommand(program, ['snapshot'], options);

/** Quotes text for a shell, and replaces each recognized secret with a variable. */
function quote(text: string, secrets: Secret[]): string {
  const secret = secrets.find(({ value }) => text.includes(value));
  if (!secret) return quoteShellWord(text);
  const parts = text.split(secret.value).map((part) => part && quote(part, secrets));
  return parts.join(toVariable(secret.name));
}

/** `--` and the server's command, or a package's arguments. */
function renderServerWords(launch: ServerInvocation): string[] {
  const { command = launch.package?.args } = launch;
  if (command === undefined) return [];
  const hidden = findPrivateArguments(launch);
  if (typeof command === 'string' && needsShell(command)) {
    // The server's shell reads the variables, so that no value is run as shell code.
    const names = new Set(hidden.map(({ name }) => name).filter((name) => !Object.hasOwn(launch.env, name)));
    const line = [hideArguments(command, hidden)].flat().map(quoteShellWord);
    return [...[...names].flatMap((name) => ['--env', `${name}=${toVariable(name)}`]), '--', ...line];
  }
  const words = (typeof command === 'string' ? splitShellWords(command) : command).map((word, wordIndex) => {
    const argument = hidden.find(({ index }) => index === (launch.package ? wordIndex + 1 : wordIndex));
    return argument ? argument.prefix + toVariable(argument.name) : quoteShellWord(word);
  });
  return ['--', ...words];
}

/**
 * `program` is the command that starts menulock, and `subcommand` is its subcommand with that subcommand's options.
 * If `isUnpublished` is set, only recognized secrets become variables.
 */
export function renderCommand(program: string, subcommand: string[], options: Options, isUnpublished = false): string {
  const { cwd, workspace = findWorkspace(cwd), command, url, args } = options;
  const env = parseEnv(options.env);
  const request = args && { spec: options.package ?? '', args, from: cwd, installScripts: false };
  const launch = { cwd, workspace, command, package: request, url, env, headers: {}, variables: {}, isUnpublished };
  const secrets = findSecrets(launch).sort((a, b) => b.value.length - a.value.length);

  // The URL is shown only if its one private part is a recognized secret. Otherwise all of it becomes a variable.
  const urlParts = isUnpublished ? [] : findPrivateUrlParts(launch);
  const isUrlPrivate = urlParts.length > 1 || urlParts.some((part) => !secrets.some(({ value }) => value === part));
  const flags = (['config', 'server', 'snapshot', 'url', 'package', 'bin', 'timeout', 'settle'] as const).flatMap(
    (flag) => {
      const value = options[flag];
      if (value === undefined) return [];
      return [`--${flag}`, flag === 'url' && isUrlPrivate ? toVariable('SERVER_URL') : quote(value, secrets)];
    },
  );
  if (options.build !== undefined) {
    const own = findSecrets({ command: options.build, env: {}, headers: {}, variables: {} });
    flags.push('--build', quote(options.build, [...secrets, ...own]));
  }
  if (options.installScripts) flags.push('--install-scripts');
  for (const name of options.featureFlags ?? []) flags.push(`--${name}`);
  const settings = Object.entries(env).flatMap(([name, value]) =>
    LOOKS_LIKE_SETTING.test(value) && !isSecretName(name) ? value : [],
  );
  const publicValues =
    options.environment.CI && !isUnpublished ? findCommitted(workspace, settings) : new Set(settings);
  for (const [name, value] of Object.entries(env)) {
    const isShown = value === PLACEHOLDER || (publicValues.has(value) && !isSecretName(name));
    flags.push('--env', `${name}=${isShown ? quoteShellWord(value) : toVariable(name)}`);
  }
  for (const name of Object.keys(parseHeaders(options.headers)))
    flags.push('--header', quote(`${name}: `, secrets) + toVariable(name));
  const words = [program, ...subcommand.map(quoteShellWord), ...flags, ...renderServerWords(launch)];
  return forUserShell(words.join(' '), options.environment);
}

export const renderAcceptCommand = (program: string, { config, environment }: Options): string =>
  forUserShell(`${program} accept${config === undefined ? '' : ` --config ${quoteShellWord(config)}`}`, environment);
