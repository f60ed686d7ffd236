// A server nearly always serves what its committed snapshot records, so the snapshot is compared with the baseline while
// the server starts. The results are discarded. This only loads code, and fills caches whose keys are a tool's content.
import { setImmediate } from 'node:timers/promises';
import { measureMenus } from '../core/menu/measure.ts';
import type { Server } from '../core/model/config.ts';
import { getEntryName, type Menu } from '../core/model/menu.ts';
import { findMenuChanges } from '../core/rules/change/compare-menus.ts';

/** Takes one tool at a time, so that the servers' replies are read in between. Stops when they have all replied. */
export async function precompute(
  servers: Server[],
  { committed, baselines }: Record<'committed' | 'baselines', Map<string, Menu>>,
  isProbing: () => boolean,
): Promise<void> {
  for (const server of servers) {
    const tools = committed.get(server.name)?.tools ?? [];
    const oldTools = new Map(baselines.get(server.name)?.tools?.map((tool) => [getEntryName('tools', tool), tool]));
    for (const tool of tools) {
      await setImmediate();
      if (!isProbing()) return;
      const [before, after] = [{ tools: [oldTools.get(getEntryName('tools', tool)) ?? tool] }, { tools: [tool] }];
      findMenuChanges(server.name, before, after);
      measureMenus(before, after);
    }
  }
}
