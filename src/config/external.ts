// Servers that change outside the repository, and whether a change to the config has a hand in it.
import type { Server } from '../model/config.ts';
import { stableText } from '../model/json.ts';
import { parseSpec } from '../npm/spec.ts';
import { entryNamed, type Entry } from './entries.ts';
import type { ConfigFile, Profile } from './shape.ts';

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

const reachOf = (entry?: Entry) => entry && stableText(REACH.map((key) => entry[key] ?? null));

/** Whether what the server now serves is no doing of the change, which neither adds it nor asks for another. */
export const changesElsewhere = (
  { name, renamedFrom, external }: Server,
  atBase: ConfigFile,
  now: ConfigFile,
): boolean => external && reachOf(entryNamed(atBase, name, renamedFrom)) === reachOf(entryNamed(now, name));

export function isExternal({ external, package: spec }: Profile): boolean {
  try {
    return external ?? (spec !== undefined && 'name' in parseSpec(spec));
  } catch {
    // The base may hold a spec that this change mends.
    return false;
  }
}
