// The main job. It holds three menus for each server: live, committed and base.
import { loosenings } from '../config/loosened.ts';
import { readConfig } from '../config/load.ts';
import { parseMenu } from '../menu/parse.ts';
import { measure } from '../menu/tokens.ts';
import type { Base } from '../model/base.ts';
import type { Config, Server } from '../model/config.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import type { Menu } from '../model/menu.ts';
import type { Report, ServerReport } from '../model/report.ts';
import { code } from '../model/text.ts';
import { pathFrom, readIfPresent } from '../repo/files.ts';
import { menuChanges, serverRemoved } from '../rules/change/compare.ts';
import { isOrderUnstable, markExisting } from '../rules/faults.ts';
import { overBudget } from '../rules/run/budgets.ts';
import { snapshotMissing, staleness } from '../rules/run/freshness.ts';
import { baseUnreadable } from '../rules/run/obstacles.ts';
import { policyLoosened } from '../rules/run/policy.ts';
import { readBaseline, type Baseline } from './baseline.ts';
import { conclude, type Outcome } from './conclude.ts';
import { observeAll, type Live } from './live.ts';

export interface CheckOptions {
  /** A promise, so that it is found while the servers boot. */
  base: Promise<Base>;
  /** The shell command that records the snapshots again. */
  refresh: string;
}

type OpenBase = Exclude<Base, { kind: 'commit' }> | (Extract<Base, { kind: 'commit' }> & Baseline);

async function open(pending: Promise<Base>, config: Config): Promise<OpenBase> {
  const base = await pending;
  if (base.kind !== 'commit') return base;
  try {
    return { ...base, ...(await readBaseline(base.tree, config)) };
  } catch (error) {
    const fix = error instanceof UsageError ? `Mend the snapshot on ${code(base.name)} first.` : 'Run the check again.';
    return { kind: 'unreadable', reason: `At ${code(base.commit.slice(0, 7))}: ${code(messageOf(error), 400)}`, fix };
  }
}

function readCommitted({ snapshot }: Server, { cwd }: Config): Menu | undefined {
  const shownAs = pathFrom(cwd, snapshot);
  const bytes = readIfPresent(snapshot, shownAs);
  return bytes && parseMenu(bytes, shownAs);
}

function baselineOf(
  base: OpenBase,
  name: string,
  committed: Menu | undefined,
): [ServerReport['baseline'], Menu | undefined] {
  if (base.kind === 'unreadable') return ['unreadable', undefined];
  const menu = base.kind === 'commit' ? base.menus.get(name) : committed;
  return [!menu ? 'none' : base.kind === 'commit' ? 'base' : 'committed', menu];
}

function checkServer(live: Live, committed: Menu | undefined, base: OpenBase, file: string, refresh: string): Outcome {
  const { name, budget } = live.server;
  const [baseline, before] = baselineOf(base, name, committed);
  // The changes run to the live menu, so that recording a new snapshot cannot hide a break.
  const after = live.menu ?? (base.kind === 'commit' ? committed : undefined);
  const changes = before && after ? menuChanges(name, before, after) : [];
  const sizes = measure(before, after);

  const observations = [
    ...changes.filter(({ rule }) => rule !== 'list/reordered' || !isOrderUnstable(live.wire)),
    ...markExisting(live.wire, before),
    ...overBudget(name, sizes, budget),
  ];
  if (base.kind === 'unreadable') observations.push(baseUnreadable(name, base));
  if (!committed) observations.push(...(live.menu || before ? [snapshotMissing(file, refresh)] : []));
  else if (live.menu) {
    const drift = before === committed ? changes : menuChanges(name, committed, live.menu);
    observations.push(...staleness(file, committed, live.menu, drift, refresh));
  }

  const notes = [...live.notes];
  if (!live.menu && before && after)
    notes.push(`With no live menu, the changes shown are those that ${code(file)} records.`);
  if (base.kind === 'committed' && base.note) notes.push(base.note);
  return { name, snapshot: file, baseline, ...sizes, observations, notes };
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
  const shownAs = pathFrom(workspace, file);
  const bytes = readIfPresent(file, shownAs);
  const names = servers.filter(({ name }) => baseline.menus.has(name)).map(({ name }) => name);
  const now = bytes ? await readConfig(bytes, shownAs) : {};
  return names.length
    ? loosenings(baseline.config, now, names).map(([path, what]) => policyLoosened(shownAs, path, what))
    : [];
}

export async function check(config: Config, { base: pending, refresh }: CheckOptions): Promise<Report> {
  // Read before any server runs: a bad file then costs no boot, and no server can rewrite its own snapshot.
  const committed = config.servers.map((server) => readCommitted(server, config));
  const [lives, base] = await Promise.all([observeAll(config.servers), open(pending, config)]);

  const outcomes = lives.map((live, index) =>
    checkServer(live, committed[index], base, pathFrom(config.workspace, live.server.snapshot), refresh),
  );
  if (base.kind !== 'commit') return conclude('check', config.policy, outcomes);
  outcomes[0]?.observations.push(...(await policyChanges(base, config)));
  return conclude('check', config.policy, [...outcomes, ...removedServers(base, config)], {
    name: base.name,
    commit: base.commit,
  });
}
