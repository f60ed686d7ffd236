// What servers serve right now.
import os from 'node:os';
import type { Artifact } from '../core/model/artifact.ts';
import type { Server } from '../core/model/config.ts';
import type { Evidence, Target } from '../core/model/evidence.ts';
import { groupBy } from '../core/model/group.ts';
import type { Menu } from '../core/model/menu.ts';
import { code } from '../core/model/text.ts';
import { probe } from '../io/probe/probe.ts';
import { keepRecordedHome } from '../io/probe/scrub.ts';
import { during } from '../io/process/activity.ts';
import type { Observation } from '../core/rules/rule.ts';
import { variablesEmpty } from '../core/rules/run/obstacles.ts';
import type { RuleId } from '../core/rules/table.ts';
import type { Recorded } from './recorded.ts';

export interface Live {
  server: Server;
  /** Canonical, with its repeatable faults. Absent unless it is whole. */
  menu?: Menu;
  /** Absent where the server was not started. */
  evidence?: Evidence;
  artifact?: Artifact;
  /** A scenario or a crawl did not finish: the menu can be compared, but is no snapshot. */
  isPartial?: boolean;
  /** Recorded names that a crawl which did not finish can neither confirm nor call gone. */
  unconfirmed?: string[];
  /** Operations that a crawl found only because the base names them. */
  foundThroughBase?: string[];
  /** Wire faults, and why there is no menu. */
  wire: Observation<RuleId>[];
  notes: string[];
}

/** What one probe gives. */
export type Seen = Pick<Live, 'menu' | 'evidence' | 'artifact' | 'wire' | 'notes'>;

export async function observeTarget(name: string, target: Target): Promise<Seen> {
  const evidence = await during(`Reading the menu of ${code(name)}`, () => probe(target));
  return (await import('./seen.ts')).seenIn(name, evidence);
}

/** The same server with nothing to call: only its lists are read. */
export const listsOnly = (server: Server): Server => ({
  ...server,
  session: { ...server.session, scenario: undefined },
  catalog: undefined,
});

/** One probe, with no crawl and no scenario. */
export async function observe(server: Server): Promise<Live> {
  if (server.missing.length) return { server, wire: [variablesEmpty(server.name, server.missing)], notes: [] };
  return { server, ...(await observeTarget(server.name, server.target)) };
}

/** Servers that start a command for the same port share a lane. */
const laneOf = ({ name, target: { command, package: request, url = '' } }: Server): string =>
  (command ?? request) && URL.canParse(url) ? `:${new URL(url).port}` : name;

/** Probes a few servers at a time. Those in one lane take turns. */
export async function observeAll(
  servers: Server[],
  recordedFor: (server: Server) => Recorded = () => ({}),
): Promise<Live[]> {
  const plays = servers.some(({ session }) => session.scenario);
  const withScenario = plays ? await (await import('../features/session/discover.ts')).scenarioPlayer(servers) : undefined;
  async function observeWhole(server: Server): Promise<Live> {
    let live = await observe(server);
    if (server.catalog) live = await (await import('../features/catalog/discover.ts')).withCatalog(live, recordedFor(server));
    if (withScenario) live = await withScenario(live);
    const { committed } = recordedFor(server);
    return live.menu && committed ? { ...live, menu: keepRecordedHome(live.menu, committed) } : live;
  }

  const seen = new Map<Server, Live>();
  const waiting = groupBy(servers, laneOf).values();
  const work = async () => {
    for (const lane of waiting) for (const server of lane) seen.set(server, await observeWhole(server));
  };
  await Promise.all(Array.from({ length: Math.min(8, Math.max(2, os.availableParallelism())) }, work));
  const named = (live: Live) => ({ ...live, notes: live.notes.map((note) => `${code(live.server.name)}: ${note}`) });
  return servers.flatMap((server) => seen.get(server) ?? []).map((live) => (servers.length > 1 ? named(live) : live));
}

export const menusOf = (lives: Live[]): Map<string, Menu> =>
  new Map(lives.flatMap(({ server, menu }) => (menu ? [[server.name, menu] as const] : [])));
