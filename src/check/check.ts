// The whole check, step by step.
import type { LoadedConfig } from '../config/load.ts';
import type { Options } from '../config/run-options.ts';
import type { Base } from '../core/model/base.ts';
import type { Report } from '../core/model/report.ts';
import { relativePath } from '../io/files.ts';
import { addLocations } from './add-locations.ts';
import { buildReport } from './build-report.ts';
import { collect } from './collect.ts';
import { addToFirstServer, compareRepository } from './compare-repository.ts';
import { compareServer, diffMenus } from './compare.ts';
import { acceptDeclaredBreaks, type ReadTitle } from './declared-release.ts';
import { runInspections } from './hooks.ts';
import { findObsoleteAccepts } from './obsolete-accepts.ts';
import { PastReleases } from './past-releases.ts';
import { renderAcceptCommand, renderRefreshCommand } from './printed-commands.ts';
import { applyReleaseGate } from './release-gate.ts';
import { findReleases } from './release.ts';
import { markUnreleasedBreaks } from './unreleased-breaks.ts';
import { rewriteSnapshot } from './write-snapshot.ts';

export interface CheckOptions {
  findBase: () => Promise<Base>;
  /** The command that starts menulock, and this run's options, for the commands that the report prints. */
  program: string;
  options: Options;
  /** The pull-request label that accepts breaks. */
  label?: string;
  readTitle?: ReadTitle;
  /** Writes fresh snapshots after the committed ones have been checked. */
  updateSnapshot?: boolean;
  /** Skips finding the line of each finding, for formats that do not show it. */
  withoutLines?: boolean;
}

export async function check(
  config: LoadedConfig,
  { program, options, label, ...settings }: CheckOptions,
): Promise<Report> {
  // 1. Read the live, committed and base menus.
  const context = await collect(config, settings.findBase);
  const { base } = context;

  // 2. Compare them.
  const diffs = diffMenus(context);
  const releases = await findReleases(context, diffs);
  const snapshotCommand = renderRefreshCommand(program, options);
  let results = diffs.map((diff, index) => compareServer(context, diff, releases[index] ?? {}, snapshotCommand));

  // 3. Add what features find, and what concerns the repository as a whole.
  results = compareRepository(context, await runInspections(context, results));

  // 4. Consider the releases: the one that this change declares, the earlier ones, and the one that it prepares.
  results = await acceptDeclaredBreaks(context, results, settings.readTitle);
  if (base.kind === 'commit' && base.tags && !base.isMerged) {
    const past = new PastReleases(base.tags);
    results = await markUnreleasedBreaks(context, diffs, results, past);
    const gate = await applyReleaseGate(context, results, past, snapshotCommand);
    results = gate.results;
    if (gate.blocksLabel) label = undefined;
  }
  results = addToFirstServer(results, await findObsoleteAccepts(context, results));

  // 5. Apply the policy, which gives the findings and the verdict.
  const baseCommit = base.kind === 'commit' ? { name: base.name, commit: base.commit } : undefined;
  let report = buildReport('check', config.policy, results, baseCommit);
  if (!settings.withoutLines) report = addLocations(report, config.workspace);
  if (base.kind === 'commit' && base.isConfigBroken)
    report.notes.push("The base's config cannot be read, so the policy was compared with the defaults.");
  if (settings.updateSnapshot)
    report.notes.push(...context.servers.flatMap((probed) => rewriteSnapshot(probed, config)));

  const configPath = relativePath(config.workspace, config.file);
  return { ...report, howToAccept: { command: renderAcceptCommand(program, options), config: configPath, label } };
}
