// The command that records the snapshots again. It is posted in public, so secrets in it become shell variables.
import { parseEnv, parseHeaders, type Options } from '../config/options.ts';
import type { Target } from '../model/evidence.ts';
import { findSecrets } from '../probe/secrets.ts';

const variable = (name: string) => `\${${name.toUpperCase().replace(/\W/g, '_')}}`;

/** `program` is how the reader starts menulock. */
export function refreshCommand(program: string, options: Options): string {
  const { command, url } = options;
  const env = parseEnv(options.env);
  const secrets = findSecrets({ command, url, env, headers: {}, variables: {} } as Target).sort(
    (a, b) => b.value.length - a.value.length,
  );

  function quote(word: string): string {
    const secret = secrets.find(({ value }) => word.includes(value));
    if (secret)
      return word
        .split(secret.value)
        .map((part) => part && quote(part))
        .join(`"${variable(secret.name)}"`);
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  }

  const flags = (['config', 'server', 'snapshot', 'url', 'timeout'] as const).flatMap((flag) => {
    const value = options[flag];
    return value === undefined ? [] : [`--${flag}`, quote(value)];
  });
  for (const [name, value] of Object.entries(env)) {
    const isWithheld = !value || secrets.some((secret) => value.includes(secret.value));
    flags.push('--env', `${name}=${isWithheld ? `"${variable(name)}"` : quote(value)}`);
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
  return [program, 'snapshot', ...flags, ...(words ? ['--', ...words.map(quote)] : [])].join(' ');
}
