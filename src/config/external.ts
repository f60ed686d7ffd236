import type { Server } from '../model/config.ts';
import { entriesOf } from './entries.ts';
import type { ConfigFile } from './shape.ts';

/**
 * Whether what the server now serves is no doing of the change under review. It is the change's doing
 * when the change asks for another release, as a dependency bump does.
 */
export function changesElsewhere({ external, name, renamedFrom, target }: Server, atBase: ConfigFile): boolean {
  const before = entriesOf(atBase).find((entry) => entry.name === name || entry.name === renamedFrom);
  return external && (before?.package === undefined || before.package === target.package?.spec);
}
