// The commands that a report prints. They are posted in public, so secrets in them become shell variables.
import { parseEnv, parseHeaders, type Options } from '../config/options.ts';
import { shellWord } from '../model/shell.ts';
import { findSecrets, isSecretName } from '../probe/secrets.ts';

/** Stands in for a key that the server wants and does not check before it lists its menu. */
export const PLACEHOLDER = 'not-a-real-key';
/** Values that are plainly settings: lower-case words, a port. Any other may have come from a secret. */
const SETTING = /^([a-z]{1,12}([ ,_-][a-z]{1,12}){0,5}|\d{1,5})$/;

const variable = (name: string) => `\${${name.toUpperCase().replace(/\W/g, '_')}}`;

export const refreshCommand = (program: string, options: Options): string => commandFor(program, ['snapshot'], options);

/** `program` is how the reader starts menulock; `lead` is the command and its own options. */
export function commandFor(program: string, lead: string[], options: Options): string {
  const { command = options.args, url } = options;
  const env = parseEnv(options.env);
  const secrets = findSecrets({ command, url, env, headers: {}, variables: {} }).sort(
    (a, b) => b.value.length - a.value.length,
  );

  function quote(word: string): string {
    const secret = secrets.find(({ value }) => word.includes(value));
    if (secret)
      return word
        .split(secret.value)
        .map((part) => part && quote(part))
        .join(`"${variable(secret.name)}"`);
    return shellWord(word);
  }

  const flags = (['config', 'server', 'snapshot', 'url', 'package', 'bin', 'timeout'] as const).flatMap((flag) => {
    const value = options[flag];
    return value === undefined ? [] : [`--${flag}`, quote(value)];
  });
  if (options.installScripts) flags.push('--install-scripts');
  if (options.catalog) flags.push('--catalog');
  for (const [name, value] of Object.entries(env)) {
    const isShown = value === PLACEHOLDER || (SETTING.test(value) && !isSecretName(name));
    flags.push('--env', `${name}=${isShown ? shellWord(value) : `"${variable(name)}"`}`);
  }
  for (const name of Object.keys(parseHeaders(options.headers)))
    flags.push('--header', `${quote(`${name}: `)}"${variable(name)}"`);

  // A command line that needs no shell reads better as plain words.
  const words =
    typeof command !== 'string'
      ? command
      : /^[\w./-]+( [\w@+=:,./-]+)*$/.test(command)
        ? command.split(' ')
        : [command];
  return [program, ...lead.map(shellWord), ...flags, ...(words ? ['--', ...words.map(quote)] : [])].join(' ');
}

export const acceptCommand = (program: string, { config }: Options): string =>
  `${program} accept${config === undefined ? '' : ` --config ${shellWord(config)}`}`;
