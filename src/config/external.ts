// Servers that change outside the repository, and whether a change to the config has a hand in it.
import type { Server } from '../core/model/config.ts';
import { stableText } from '../core/model/json.ts';
import { parseSpec } from '../io/npm/spec.ts';
import { findEntry, type ServerEntry } from './entries.ts';
import type { Options } from './options.ts';
import type { ConfigFile, Profile } from './schema.ts';
import { fillVariables } from './variables.ts';

/** Which server is probed, and as whom. */
const REACH = [
  'package',
  'command',
  'url',
  'args',
  'bin',
  'installScripts',
  'cwd',
  'env',
  'headers',
  'oauth',
  'clientCapabilities',
] as const;

const reachOf = (entry?: ServerEntry) => entry && stableText(REACH.map((key) => entry[key] ?? null));

/** Whether what the server now serves is no doing of the change, which neither adds it nor asks for another. */
export const isUnchangedExternal = (
  { name, renamedFrom, external }: Server,
  atBase: ConfigFile,
  now: ConfigFile,
): boolean => external && reachOf(findEntry(atBase, name, renamedFrom)) === reachOf(findEntry(now, name));

/** Whether flags or inputs name another server than the entry does. The entry's snapshot is then not that server's. */
export function isRepointed(entry: Profile, options: Options, environment: NodeJS.ProcessEnv): boolean {
  const ways = ['command', 'url', 'package'] as const;
  if (ways.every((way) => entry[way] === undefined)) return false;
  const { settings } = fillVariables(entry, environment);
  const asLine = (words?: string | string[]) => [words ?? []].flat().join(' ');
  return ways.some((way) => options[way] !== undefined && asLine(options[way]) !== asLine(settings[way]));
}

export function isExternal({ external, package: spec }: Profile): boolean {
  try {
    return external ?? (spec !== undefined && 'name' in parseSpec(spec));
  } catch {
    // The base may hold a spec that this change mends.
    return false;
  }
}
