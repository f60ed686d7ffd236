// The main job.
import { readConfig } from '../config/load.ts';
import { loosenings } from '../config/loosened.ts';
import { parseMenu } from '../menu/parse.ts';
import { measure } from '../menu/tokens.ts';
import type { Base } from '../model/base.ts';
import type { Config, Server } from '../model/config.ts';
import type { Menu } from '../model/menu.ts';
import type { Report } from '../model/report.ts';
import { pathFrom, readIfPresent } from '../repo/files.ts';
import { serverRemoved } from '../rules/change/compare.ts';
import { policyLoosened } from '../rules/run/policy.ts';
import { openBase, type Baseline } from './baseline.ts';
import { checkServer } from './check-server.ts';
import { conclude, type Outcome } from './conclude.ts';
import { observeAll } from './live.ts';

export interface CheckOptions {
  /** A promise, so that it is found while the servers boot. */
  base: Promise<Base>;
  /** The shell command that records the snapshots again. */
  refresh: string;
}

function readCommitted({ snapshot }: Server, { cwd }: Config): Menu | undefined {
  const shownAs = pathFrom(cwd, snapshot);
  const bytes = readIfPresent(snapshot, shownAs);
  return bytes && parseMenu(bytes, shownAs);
}

const removedServers = ({ removed }: Baseline, { workspace }: Config): Outcome[] =>
  removed.map(({ name, snapshot, menu }) => ({
    name,
    snapshot: pathFrom(workspace, snapshot),
    baseline: 'base',
    ...measure(menu, { tools: [] }),
    observations: [serverRemoved(name)],
  }));

async function policyChanges(baseline: Baseline, { workspace, file, servers }: Config) {
  const names = servers.filter(({ name }) => baseline.menus.has(name)).map(({ name }) => name);
  if (!names.length) return [];
  const shownAs = pathFrom(workspace, file);
  const bytes = readIfPresent(file, shownAs);
  const now = bytes ? await readConfig(bytes, shownAs) : {};
  return loosenings(baseline.config, now, names).map(([path, what]) => policyLoosened(shownAs, path, what));
}

export async function check(config: Config, { base: pending, refresh }: CheckOptions): Promise<Report> {
  // Read before any server runs: a bad file then costs no boot, and no server can rewrite its own snapshot.
  const committed = config.servers.map((server) => readCommitted(server, config));
  const [lives, base] = await Promise.all([observeAll(config.servers), openBase(pending, config)]);

  const outcomes = await Promise.all(
    lives.map((live, index) => checkServer(live, committed[index], { config, base, refresh })),
  );
  if (base.kind !== 'commit') return conclude('check', config.policy, outcomes);
  outcomes[0]?.observations.push(...(await policyChanges(base, config)));
  outcomes.push(...removedServers(base, config));
  return conclude('check', config.policy, outcomes, { name: base.name, commit: base.commit });
}
