// The second half of a check: from the live, committed and base menus of every server to one report.
import { changesElsewhere } from '../config/external.ts';
import { loosenings } from '../config/relaxed-settings.ts';
import type { ConfigFile } from '../config/schema.ts';
import { measure } from '../core/menu/tokens.ts';
import type { Config } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { pathFrom } from '../io/files.ts';
import { serverRemoved } from '../core/rules/change/compare.ts';
import { afterMerge } from '../core/rules/release/stage.ts';
import { policyLoosened } from '../core/rules/run/policy.ts';
import type { Baseline, OpenBase } from './baseline.ts';
import type { CheckOptions } from './check.ts';
import { checkServer } from './compare-server.ts';
import type { Change } from '../features/claims/untouched.ts';
import { conclude, type Outcome } from './build-report.ts';
import { menusOf, type Live } from './probe-servers.ts';
import { locate } from './locate.ts';
import { obsoleteEntries } from './obsolete-accepts.ts';
import { withBaseFinds, withoutUnconfirmed } from './recorded.ts';
import { acceptCommand, refreshCommand } from './printed-commands.ts';
import { releasedBy } from './release.ts';
import { recordAgain } from './record.ts';

interface Gathered {
  lives: Live[];
  base: OpenBase;
  /** In the order of the servers. */
  committed: (Menu | undefined)[];
  /** The working tree's config, as it is written. */
  written: ConfigFile;
}

const removedServers = ({ removed }: Baseline, { workspace }: Config): Outcome[] =>
  removed.map(({ name, snapshot, menu }) => ({
    name,
    snapshot: pathFrom(workspace, snapshot),
    baseline: 'base',
    ...measure(menu, { tools: [] }),
    observations: [serverRemoved(name)],
  }));

function policyChanges(baseline: Baseline, now: ConfigFile, { workspace, file, servers }: Config) {
  const names = servers.filter(({ name }) => baseline.menus.has(name)).map(({ name }) => name);
  if (!names.length) return [];
  const shownAs = pathFrom(workspace, file);
  return loosenings(baseline.config, now, names).map(([path, what]) => policyLoosened(shownAs, path, what));
}

/** Adds what concerns the repository as a whole to the outcomes of its servers. */
function againstCommit(
  outcomes: Outcome[],
  base: Extract<OpenBase, { kind: 'commit' }>,
  now: ConfigFile,
  config: Config,
): Outcome[] {
  outcomes[0]?.observations.push(...policyChanges(base, now, config));
  const all = [...outcomes, ...removedServers(base, config)];
  if (!base.isMerged) return all;
  // A server that is gone has no version of its own, so only a tag of the whole repository speaks for it.
  const releaseOf = (outcome: Outcome) =>
    outcome.release ?? (base.tagged?.prefix === '' ? base.tagged.release : undefined);
  return all.map((outcome) => ({
    ...outcome,
    observations: afterMerge(outcome.observations, releaseOf(outcome), config.policy.rules),
  }));
}

async function withClaims(outcomes: Outcome[], lives: Live[], config: Config, change?: Change): Promise<Outcome[]> {
  if (!config.servers.some(({ claims }) => claims.list.length)) return outcomes;
  const { tryClaims } = await import('../features/claims/check-claims.ts');
  const trials = await tryClaims(lives, config, change);
  return outcomes.map((outcome) => {
    const { claims, observations = [] } = trials.get(outcome.name) ?? {};
    return { ...outcome, claims, observations: [...outcome.observations, ...observations] };
  });
}

export async function judgeCheck(
  { lives, base, committed, written: now }: Gathered,
  config: Config,
  { program, options, label, ...run }: CheckOptions,
): Promise<Report> {
  const released = base.kind === 'commit' && base.tagged ? await releasedBy(base.tagged.prefix, config.servers) : [];
  const recorded = menusOf(lives.map((live, index) => ({ ...live, menu: committed[index] })));
  const menus = { live: menusOf(lives), before: base.kind === 'commit' ? base.menus : recorded };
  const elsewhere = config.servers
    .filter((server) => base.kind === 'commit' && changesElsewhere(server, base.config, now))
    .map(({ name }) => name);
  const context = { config, base, released, elsewhere, menus, refresh: refreshCommand(program, options) };
  let outcomes = await Promise.all(
    lives.map(async (live, index) =>
      withoutUnconfirmed(await checkServer(live, withBaseFinds(committed[index], live), context), live),
    ),
  );
  outcomes = await withClaims(
    outcomes,
    lives,
    config,
    base.kind === 'commit' ? { base, now, committed: recorded, elsewhere } : undefined,
  );
  if (config.servers.some(({ audit }) => audit)) {
    const { withAudits } = await import('../features/audit/in-check.ts');
    outcomes = await withAudits(outcomes, lives, context, recorded);
  }
  if (base.kind === 'commit') outcomes = againstCommit(outcomes, base, now, config);

  const compared = base.kind === 'commit' ? { name: base.name, commit: base.commit } : undefined;
  let report = conclude('check', config.policy, outcomes, compared);
  const obsolete = await obsoleteEntries(base, config, report.findings);
  outcomes[0]?.observations.push(...obsolete);
  if (obsolete.length) report = conclude('check', config.policy, outcomes, compared);
  if (!run.withoutLines) report = locate(report, config.workspace);

  if (base.kind === 'commit' && base.isConfigBroken)
    report.notes.push("The base's config cannot be read, so the policy was compared with the defaults.");
  if (run.updateSnapshot) report.notes.push(...lives.flatMap((live) => recordAgain(live, config)));
  const howToAccept = {
    command: acceptCommand(program, options),
    config: pathFrom(config.workspace, config.file),
    label,
  };
  return { ...report, howToAccept };
}
