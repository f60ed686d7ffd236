// Records each server's menu.
import { sortEntries } from '../core/menu/canonical.ts';
import { measureMenus } from '../core/menu/measure.ts';
import { looksLikeSnapshot, NewerFormatError, parseMenu } from '../core/menu/parse-menu.ts';
import { renderSnapshotUpdate } from '../core/menu/snapshot-update.ts';
import { decode } from '../core/model/decode.ts';
import { UsageError } from '../core/model/errors.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { isOrderUnstable, markExistingWireFaults } from '../core/rules/existing-faults.ts';
import { readIfPresent, relativePath, writeAtomically } from '../io/files.ts';
import { buildSnapshotReport } from './build-report.ts';
import { listFileGenerators, type FileGenerator, type FileGeneratorConfig } from './hooks.ts';
import { probeServers } from './probe-servers.ts';
import type { ProbedServer, ServerResult } from './types.ts';

/** An invalid snapshot may be overwritten, because that is how it gets fixed. Any other file throws. */
function parsePrevious(bytes: Uint8Array | undefined, shownAs: string): Menu | undefined {
  if (!bytes || !decode(bytes).trim()) return undefined;
  if (!looksLikeSnapshot(bytes)) {
    throw new UsageError(
      `${shownAs} is not a snapshot, so it was not overwritten. Delete it, or choose another file with \`--snapshot\`.`,
    );
  }
  try {
    return parseMenu(bytes, shownAs);
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    return undefined;
  }
}

const readPrevious = (file: string, shownAs: string) => parsePrevious(readIfPresent(file, shownAs), shownAs);

/** `unchanged` means that the file already has this content, and `incomplete` that the menu could not all be read. */
export type SnapshotPlan = { kind: 'write'; text: string } | { kind: 'unchanged' } | { kind: 'incomplete' };

function plan(
  { menu, diagnostics, isPartial }: ProbedServer,
  previous: Menu | undefined,
  shownAs: string,
  reorder: boolean,
): SnapshotPlan {
  if (!menu || isPartial) return { kind: 'incomplete' };
  // If the server lists its tools in random order, sort them so that every run records the same file.
  const served = isOrderUnstable(diagnostics)
    ? { ...menu, tools: menu.tools && sortEntries('tools', menu.tools) }
    : menu;
  const text = renderSnapshotUpdate(served, previous, shownAs, reorder);
  return text === undefined ? { kind: 'unchanged' } : { kind: 'write', text };
}

/** What `menulock snapshot` would do to a file with the bytes `previous`. Does no I/O. Throws where that command fails. */
export const planSnapshot = (probed: ProbedServer, previous: Uint8Array | undefined, shownAs: string): SnapshotPlan =>
  plan(probed, parsePrevious(previous, shownAs), shownAs, false);

/** Writes the snapshot if it changed, and returns a note that says what happened. */
function record(probed: ProbedServer, previous: Menu | undefined, shownAs: string, reorder: boolean): string {
  const planned = plan(probed, previous, shownAs, reorder);
  if (planned.kind === 'incomplete') return `${code(shownAs)} was not written: the complete menu could not be read.`;
  if (planned.kind === 'unchanged') return `${code(shownAs)} is up to date.`;
  writeAtomically(probed.server.snapshot, planned.text, shownAs);
  return `Recorded ${code(shownAs)}. Commit it.`;
}

/** Updates the other generated files from the snapshot that was just recorded. Returns those that changed. */
function writeGeneratedFiles({ server, menu, isPartial }: ProbedServer, generators: FileGenerator[], cwd: string) {
  const recorded = generators.length && menu && !isPartial && readPrevious(server.snapshot, server.snapshot);
  if (!recorded) return [];
  return generators.flatMap((generator) => {
    const shownAs = relativePath(cwd, generator.file);
    const current = readIfPresent(generator.file, shownAs) ?? Buffer.alloc(0);
    const fresh = generator.update(current, recorded);
    if (current.equals(fresh)) return [];
    writeAtomically(generator.file, fresh, shownAs);
    return [shownAs];
  });
}

/** Writes fresh files during a check, for a later workflow step. Returns a note for each file that changed. */
export async function rewriteSnapshot(probed: ProbedServer, config: FileGeneratorConfig): Promise<string[]> {
  const shownAs = relativePath(config.cwd, probed.server.snapshot);
  const planned = planSnapshot(probed, readIfPresent(probed.server.snapshot, shownAs), shownAs);
  if (planned.kind === 'write') writeAtomically(probed.server.snapshot, planned.text, shownAs);
  const others = writeGeneratedFiles(probed, await listFileGenerators(probed.server, config), config.cwd);
  return [...(planned.kind === 'write' ? [shownAs] : []), ...others].map(
    (file) => `This job wrote a fresh ${code(file)} for its later steps. It takes effect once it is committed.`,
  );
}

export async function writeSnapshots(config: FileGeneratorConfig, { reorder = false } = {}): Promise<Report> {
  const { servers, cwd, workspace, policy } = config;
  // A bad file is rejected before any server starts, and before anything is written.
  const previous = servers.map((server) => readPrevious(server.snapshot, relativePath(cwd, server.snapshot)));
  const generators = await Promise.all(servers.map((server) => listFileGenerators(server, config)));
  const probedServers = await probeServers(servers, (server) => ({
    committed: previous[servers.indexOf(server)],
  }));
  const results = probedServers.map((probed, index): ServerResult => ({
    name: probed.server.name,
    artifact: probed.artifact,
    snapshot: relativePath(workspace, probed.server.snapshot),
    ...measureMenus(undefined, probed.menu),
    // Faults are reported, but do not fail the command.
    diagnostics: markExistingWireFaults(probed.diagnostics, undefined),
    notes: [
      ...probed.notes,
      record(probed, previous[index], relativePath(cwd, probed.server.snapshot), reorder),
      ...writeGeneratedFiles(probed, generators[index] ?? [], cwd).map((file) => `Updated ${code(file)}. Commit it.`),
    ],
  }));
  return buildSnapshotReport(policy, results);
}
