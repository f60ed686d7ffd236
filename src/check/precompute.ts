// A server nearly always serves what its committed snapshot records, so the snapshot is compared with the baseline while
// the server starts. The results are discarded. This only loads code, and fills caches whose keys are a tool's content.
import { setImmediate } from 'node:timers/promises';
import { measureMenus } from '../core/menu/measure.ts';
import type { Server } from '../core/model/config.ts';
import { getEntryName, type Menu } from '../core/model/menu.ts';
import { findMenuChanges } from '../core/rules/change/compare-menus.ts';
import { lintServerMenu } from './lint-servers.ts';

/** Lint results are not cached, but most of a small menu's lint time is spent on compiling the rules. */
const TOOLS_TO_LINT = 3;

/** Takes one tool at a time, so that the servers' replies are read in between. Stops when `signal` is aborted. */
export async function precompute(
  servers: Server[],
  { committed, baselines }: Record<'committed' | 'baselines', Map<string, Menu>>,
  signal: AbortSignal,
): Promise<void> {
  for (const server of servers) {
    const tools = committed.get(server.name)?.tools ?? [];
    const oldTools = new Map(baselines.get(server.name)?.tools?.map((tool) => [getEntryName('tools', tool), tool]));
    for (const tool of tools) {
      await setImmediate();
      if (signal.aborted) return;
      const [before, after] = [{ tools: [oldTools.get(getEntryName('tools', tool)) ?? tool] }, { tools: [tool] }];
      findMenuChanges(server.name, before, after);
      measureMenus(before, after);
    }
    lintServerMenu({ tools: tools.slice(0, TOOLS_TO_LINT) }, server);
  }
}
