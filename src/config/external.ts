import type { Server } from '../model/config.ts';
import { entriesOf } from './entries.ts';
import type { ConfigFile } from './shape.ts';

function reachIn(file: ConfigFile, ...names: (string | undefined)[]): string | undefined {
  const entry = entriesOf(file).find(({ name }) => names.includes(name));
  return entry && JSON.stringify([entry.package, entry.command, entry.url, entry.args, entry.bin, entry.env]);
}

/** Whether a change asks for another server than the base did, as a bump of its version does. */
export function isRepointed({ name, renamedFrom }: Server, atBase: ConfigFile, now: ConfigFile): boolean {
  const before = reachIn(atBase, name, renamedFrom);
  return before !== undefined && before !== reachIn(now, name);
}
