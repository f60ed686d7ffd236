// One server's part of a check: its live, committed and base menus, held against each other.
import { measure } from '../menu/tokens.ts';
import type { BaseProblem } from '../model/base.ts';
import type { Config } from '../model/config.ts';
import { messageOf } from '../model/errors.ts';
import type { Menu } from '../model/menu.ts';
import type { Release, ServerReport } from '../model/report.ts';
import { code } from '../model/text.ts';
import { pathFrom } from '../repo/files.ts';
import { menuChanges } from '../rules/change/compare.ts';
import { isOrderUnstable, markExisting, markKnown } from '../rules/faults.ts';
import { impactOf } from '../rules/judge.ts';
import { inRelease } from '../rules/release/bump.ts';
import { underContract } from '../rules/release/contract.ts';
import { overBudget } from '../rules/run/budgets.ts';
import { asDrift, snapshotMissing, staleness } from '../rules/run/freshness.ts';
import { baseUnreadable } from '../rules/run/obstacles.ts';
import type { OpenBase } from './baseline.ts';
import type { Outcome } from './conclude.ts';
import { faultsAmong } from './faults.ts';
import type { Live } from './live.ts';
import { findRelease, UncertainManifestError } from './release.ts';

export interface Run {
  config: Config;
  base: OpenBase;
  /** The shell command that records the snapshots again. */
  refresh: string;
  /** On a tag, the names of the servers that it releases. */
  released: string[];
  /** The external servers that this change left as they were, by name. */
  elsewhere: string[];
  /** Every server's live menu, and the one that it is compared with, by name. */
  menus: Record<'live' | 'before', Map<string, Menu>>;
}

const findProblem = (base: OpenBase, name: string): BaseProblem | undefined =>
  base.kind === 'unreadable' ? base : base.kind === 'commit' ? base.problems.get(name) : undefined;

function baselineOf(
  base: OpenBase,
  name: string,
  committed: Menu | undefined,
): [ServerReport['baseline'], Menu | undefined] {
  if (findProblem(base, name)) return ['unreadable', undefined];
  const menu = base.kind === 'commit' ? base.menus.get(name) : committed;
  return [!menu ? 'none' : base.kind === 'commit' ? 'base' : 'committed', menu];
}

export async function checkServer(
  live: Live,
  committed: Menu | undefined,
  { config, base, refresh, released, elsewhere, menus }: Run,
): Promise<Outcome> {
  const { server, wire } = live;
  const { name } = server;
  const file = pathFrom(config.workspace, server.snapshot);
  const notes = [...live.notes];
  if (base.kind !== 'unreadable' && base.note) notes.push(base.note);

  const [baseline, before] = baselineOf(base, name, committed);
  const isOutside = committed !== undefined && elsewhere.includes(name);
  // The changes run to the live menu, so that recording a new snapshot cannot hide a break.
  const after = isOutside ? committed : (live.menu ?? (base.kind === 'commit' ? committed : undefined));
  const differences = before && after ? menuChanges(name, before, after) : [];
  const changes = (
    before && after ? underContract(differences, before, after, server.unstable, config.policy) : []
  ).filter(({ rule }) => rule !== 'list/reordered' || !isOrderUnstable(wire));

  if (!live.menu && changes.length)
    notes.push(`With no live menu, the changes shown are those that ${code(file)} records.`);
  const baselineNote = base.kind === 'commit' && base.notes.get(name);
  if (baselineNote) notes.push(baselineNote);

  let release: Release | undefined;
  try {
    if (base.kind === 'commit' && released.includes(name)) release = base.tagged?.release;
    else if (base.kind === 'commit' && !base.isMerged && changes.length) release = await findRelease(server, base);
  } catch (error) {
    if (!(error instanceof UncertainManifestError))
      notes.push(`The release version could not be read, so no bump accepts a break: ${code(messageOf(error))}`);
    else if (changes.some((change) => impactOf(change) === 'breaking' && !change.accepted)) notes.push(error.message);
  }

  const judged = isOutside ? new Map(menus.live).set(name, committed) : menus.live;
  const faults = faultsAmong(server, config.servers, judged, live.menu?.ownName);
  const isSame = !differences.length && config.servers.length === 1;
  const oldFaults =
    before && (() => (isSame ? faults : faultsAmong(server, config.servers, menus.before, live.menu?.ownName)));

  const sizes = measure(before, after);
  const observations = [
    ...inRelease(name, changes, release),
    ...markExisting(wire, isOutside ? undefined : before),
    ...markKnown(faults, oldFaults),
    ...overBudget(name, sizes, server.budget),
  ];
  const problem = findProblem(base, name);
  if (problem) observations.push(baseUnreadable(name, problem));
  if (!committed && (live.menu ?? before)) observations.push(snapshotMissing(file, refresh));
  if (committed && live.menu && !live.isPartial) {
    const drift = before === committed ? differences : menuChanges(name, committed, live.menu);
    const stale = staleness(file, committed, live.menu, drift, refresh);
    observations.push(...(isOutside ? stale.map((each) => asDrift(each, drift)) : stale));
  }
  return { name, snapshot: file, baseline, ...sizes, artifact: live.artifact, release, observations, notes };
}
