// Expands `${NAME}` in the config. Flags and inputs are not expanded, because a shell or the runner already did that.
import type { Profile } from './schema.ts';

/** Matches `${NAME}` and `${NAME:-fallback}`. An extra leading `$` escapes the reference. */
const REFERENCE = /\$(\$)?\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

interface ExpandedSettings {
  settings: Profile;
  variables: Record<string, string>;
  missing: string[];
}

export function fillVariables(settings: Profile, environment: NodeJS.ProcessEnv): ExpandedSettings {
  const variables: Record<string, string> = {};
  const missing = new Set<string>();
  const fill = (text: string, known = environment) =>
    text.replace(REFERENCE, (reference, literal: string | undefined, name: string, fallback: string | undefined) => {
      if (literal) return reference.slice(1);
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
    // The shell expands a command line from the environment, so that no value is ever run as shell code.
    for (const [reference, literal, name = ''] of command.matchAll(REFERENCE)) {
      if (!literal && !(name in env)) env[name] = fill(reference);
    }
    command = command.replace(REFERENCE, (reference, literal: string | undefined, name: string) =>
      literal ? reference.slice(1) : process.platform === 'win32' ? `%${name}%` : reference,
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
