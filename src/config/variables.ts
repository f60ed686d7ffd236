// `${NAME}` in the config. Flags and inputs are taken as they are: a shell or the runner has already filled them in.
import type { Profile } from './schema.ts';

/** `${NAME}`, `${NAME:-fallback}`, or either behind another `$`, which stands for the text itself. */
const REFERENCE = /\$(\$)?\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

export interface Filled {
  settings: Profile;
  variables: Record<string, string>;
  missing: string[];
}

export function fillVariables(settings: Profile, environment: NodeJS.ProcessEnv): Filled {
  const variables: Record<string, string> = {};
  const missing = new Set<string>();
  const fill = (text: string, known = environment) =>
    text.replace(REFERENCE, (whole, literal: string | undefined, name: string, fallback: string | undefined) => {
      if (literal) return whole.slice(1);
      const value = known[name];
      if (value) return (variables[name] = value);
      if (fallback === undefined) missing.add(name);
      return fallback ?? '';
    });
  const fillMap = (map: Record<string, string> = {}, known = environment) =>
    Object.fromEntries(Object.entries(map).map(([key, value]) => [key, fill(value, known)]));

  const env = fillMap(settings.env);
  const known = { ...environment, ...env };
  let { command } = settings;
  if (Array.isArray(command)) command = command.map((word) => fill(word, known));
  else if (command !== undefined) {
    // The shell fills a command line in, from the environment, so that no value is ever read as shell code.
    for (const [whole, literal, name = ''] of command.matchAll(REFERENCE)) {
      if (!literal && !(name in env)) env[name] = fill(whole);
    }
    command = command.replace(REFERENCE, (whole, literal: string | undefined, name: string) =>
      literal ? whole.slice(1) : process.platform === 'win32' ? `%${name}%` : whole,
    );
  }
  const args = settings.args?.map((word) => fill(word, known));
  const url = settings.url && fill(settings.url, known);
  return {
    settings: { ...settings, command, args, url, env, headers: fillMap(settings.headers, known) },
    variables,
    missing: [...missing],
  };
}

export const refersTo = (settings: Profile, name: string): boolean =>
  [...JSON.stringify(settings).matchAll(REFERENCE)].some((match) => match[2] === name);
