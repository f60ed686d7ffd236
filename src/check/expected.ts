import type { Server } from '../core/model/config.ts';
import type { Target } from '../core/model/evidence.ts';
import { eraOf, type Menu } from '../core/model/menu.ts';
import { observeAll, observeTarget, type Live, type Seen } from './probe-servers.ts';
import type { Recorded } from './recorded.ts';

/** Like `observeAll`, but a probe waits the whole timeout for anything that the server's snapshots have. */
export async function observeExpecting(servers: Server[], recordedFor: (server: Server) => Recorded): Promise<Live[]> {
  const originals = new Map<Server, Server>();
  for (const server of servers) {
    const { committed, base } = recordedFor(server);
    const knownMenus = async () => [committed, await base?.()].filter((menu) => menu !== undefined);
    originals.set({ ...server, target: { ...server.target, knownMenus } }, server);
  }
  const original = (server: Server) => originals.get(server) ?? server;
  const lives = await observeAll([...originals.keys()], (server) => recordedFor(original(server)));
  return lives.map((live) => ({ ...live, server: original(live.server) }));
}

/** Whether `menu` lacks something of `old` that a probe waits only briefly for, unless it is expected. */
function mayHaveMissed(menu: Menu, old: Menu): boolean {
  const eras = new Set(menu.protocols?.map(eraOf));
  if (old.protocols?.some((revision) => !eras.has(eraOf(revision)))) return true;
  return Boolean(old.tools?.length) && !menu.tools?.length;
}

/** Like `observeTarget`, while the `old` menu is still being read. Probes again if part of that menu seems gone. */
export async function observeAgainst(name: string, target: Target, old: Promise<{ menu?: Menu }>): Promise<Seen> {
  // A probe must not wait for another one, which may itself be waiting to run alone.
  const [seen, { menu: known }] = await Promise.all([observeTarget(name, target), old]);
  if (!seen.menu || !known || !mayHaveMissed(seen.menu, known)) return seen;
  return observeTarget(name, { ...target, knownMenus: () => Promise.resolve([known]) });
}
