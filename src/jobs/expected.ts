import type { Server } from '../model/config.ts';
import { observeAll, type Live } from './live.ts';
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
