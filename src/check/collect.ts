// Reads the three menus of each server: live, committed and base.
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isUnchangedExternal } from '../config/external.ts';
import { findWorkspace, type LoadedConfig } from '../config/load.ts';
import { listEntries } from '../config/server-entries.ts';
import { parseMenu } from '../core/menu/parse-menu.ts';
import type { Base } from '../core/model/base.ts';
import type { Config } from '../core/model/config.ts';
import { getEntryName, type Menu } from '../core/model/menu.ts';
import { code } from '../core/model/text.ts';
import { readIfPresent, relativePath } from '../io/files.ts';
import type { LoadedBase } from './baseline.ts';
import type { LiveBaseContext } from './live-base/types.ts';
import { mayHaveMissed, probeServers } from './probe-servers.ts';
import type { CheckContext, ProbedServer } from './types.ts';

function readCommittedSnapshots({ servers, cwd }: Config): Map<string, Menu> {
  const menus = new Map<string, Menu>();
  for (const { name, snapshot } of servers) {
    const shownAs = relativePath(cwd, snapshot);
    const bytes = readIfPresent(snapshot, shownAs);
    if (bytes) menus.set(name, parseMenu(bytes, shownAs));
  }
  return menus;
}

/** No commit of this repository has a submodule's snapshot, so each run would pass as if it were the first. */
function rejectSubmoduleSnapshots(base: Base, { servers, workspace }: Config): Base {
  if (base.kind !== 'commit') return base;
  for (const { snapshot } of servers) {
    const repository = findWorkspace(path.dirname(snapshot), workspace);
    if (!repository.startsWith(workspace + path.sep)) continue;
    const [file, folder] = [relativePath(workspace, snapshot), relativePath(workspace, repository)];
    return {
      kind: 'unreadable',
      reason: `${code(file)} belongs to ${code(folder)}, which is a separate repository.`,
      fix: `Run the check in ${code(folder)}, or keep the snapshot outside it.`,
    };
  }
  return base;
}

/** The context in which these live and committed menus are compared with `base`. */
export function withBase(
  { config, configFile, options, servers, committed }: LiveBaseContext & Pick<CheckContext, 'servers' | 'committed'>,
  base: LoadedBase,
): CheckContext {
  const baselines = base.kind === 'commit' ? base.menus : committed;
  const unchangedExternalServers = config.servers
    .filter((server) => base.kind === 'commit' && isUnchangedExternal(server, base.config, configFile))
    .map(({ name }) => name);
  return { config, configFile, options, base, servers, committed, baselines, unchangedExternalServers };
}

/** Builds and starts the base for the servers that have `baseline: build`. */
export async function buildBase(base: LoadedBase, context: LiveBaseContext): Promise<LoadedBase> {
  if (base.kind !== 'commit') return base;
  const isUsed = [...context.config.servers, ...listEntries(base.config)].some(({ baseline }) => baseline === 'build');
  return isUsed ? (await import('./live-base/index.ts')).addLiveMenus(base, context) : base;
}

/** The head was read before the base's live menu was known, so it did not wait or search for what only that has. */
async function probeAgainIfMissed(
  probed: ProbedServer,
  base: LoadedBase,
  config: Config,
  committed?: Menu,
): Promise<ProbedServer> {
  const { server, menu } = probed;
  const old = base.kind === 'commit' && base.withoutSnapshot.has(server.name) && base.menus.get(server.name);
  if (!menu || !old) return probed;
  const listNames = ({ tools = [], unlocked = [], catalog = [] }: Menu) =>
    [...tools, ...unlocked, ...catalog].map((tool) => getEntryName('tools', tool));
  const names = new Set(listNames(menu));
  const mayBeHidden = menu.catalog !== undefined && listNames(old).some((name) => !names.has(name));
  if (!mayBeHidden && !mayHaveMissed(menu, old)) return probed;
  // Another build may have replaced this one's files since. A copy of a build runs again.
  const { build } = server.target;
  const hasOtherBuild = config.servers.some(({ target }) => target.build && target.build !== build);
  const target = { ...server.target, build: build && hasOtherBuild ? { ...build } : build };
  const [again] = await probeServers([{ ...server, target }], () => ({ committed, base: () => Promise.resolve(old) }));
  return again ? { ...again, server } : probed;
}

export async function collect(config: LoadedConfig, findBase: () => Promise<Base>): Promise<CheckContext> {
  // Snapshots are read before any server runs, so that a bad file fails early and no server can rewrite its own.
  const committed = readCommittedSnapshots(config);

  // The servers start first, and the base is read while they do.
  const pendingBase = setImmediate().then(async () => {
    const [base, { loadBase }] = await Promise.all([findBase(), import('./baseline.ts')]);
    return loadBase(rejectSubmoduleSnapshots(base, config), config);
  });
  const pendingServers = probeServers(config.servers, ({ name }) => ({
    committed: committed.get(name),
    base: () => pendingBase.then((base) => (base.kind === 'commit' ? base.menus.get(name) : undefined)),
  }));
  let isProbing = true;
  const precomputed = pendingBase.then(async (base) => {
    const baselines = base.kind === 'commit' ? base.menus : committed;
    await (await import('./precompute.ts')).precompute(config.servers, { committed, baselines }, () => isProbing);
  });
  const settings = { config, configFile: config.configFile, options: config.options };
  // A probe must not wait for the built base, whose own probe may be waiting for its turn.
  const [probed, base] = await Promise.all([
    pendingServers.finally(() => (isProbing = false)),
    pendingBase.then((loaded) => buildBase(loaded, settings)),
    precomputed,
  ]);
  const servers = [];
  for (const each of probed)
    servers.push(await probeAgainIfMissed(each, base, config, committed.get(each.server.name)));
  return withBase({ ...settings, servers, committed }, base);
}
