// Records each server's menu.
import { sortEntries } from '../core/menu/canonical.ts';
import { measureMenus } from '../core/menu/measure.ts';
import { looksLikeSnapshot, NewerFormatError, parseMenu } from '../core/menu/parse-menu.ts';
import { keepRecordedOrder, serializeSnapshot } from '../core/menu/snapshot.ts';
import type { Config } from '../core/model/config.ts';
import { UsageError } from '../core/model/errors.ts';
import { findExceededLimit, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../core/model/menu-limits.ts';
import { HIDDEN_TOOL_SOURCES, type Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { code, escapeInvisible, formatNumber } from '../core/model/text.ts';
import { isOrderUnstable, markExistingWireFaults } from '../core/rules/existing-faults.ts';
import { readIfPresent, relativePath, writeAtomically } from '../io/files.ts';
import { buildSnapshotReport } from './build-report.ts';
import { probeServers } from './probe-servers.ts';
import type { ProbedServer, ServerResult } from './types.ts';

interface PreviousSnapshot {
  text?: string;
  menu?: Menu;
}

/** An invalid snapshot may be overwritten, because that is how it gets fixed. Any other file throws. */
function readPrevious(file: string, shownAs: string): PreviousSnapshot {
  const bytes = readIfPresent(file, shownAs);
  const text = bytes?.toString();
  if (!bytes || !text?.trim()) return {};
  if (!looksLikeSnapshot(bytes)) {
    throw new UsageError(
      `${shownAs} is not a snapshot, so it was not overwritten. Delete it, or choose another file with \`--snapshot\`.`,
    );
  }
  try {
    return { text, menu: parseMenu(bytes, shownAs) };
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    return { text };
  }
}

/** Escapes invisible characters so that they show in a diff. Throws if the file would be too large to read back. */
function renderSnapshotFile(menu: Menu, shownAs: string): string {
  let limit;
  try {
    const text = escapeInvisible(serializeSnapshot(menu));
    const hasTooManyTools = HIDDEN_TOOL_SOURCES.some((source) => (menu[source]?.length ?? 0) > MAX_ENTRIES);
    limit = hasTooManyTools ? `${formatNumber(MAX_ENTRIES)} tools in one list` : findExceededLimit(text);
    if (!limit) return text;
  } catch (error) {
    // Indentation can make it longer than any string may be.
    if (!(error instanceof RangeError)) throw error;
    limit = `${MAX_FILE_MEGABYTES} MB`;
  }
  throw new UsageError(
    `${shownAs} was not written: it would contain more than ${limit}. Split the server, or flatten its deepest schemas.`,
  );
}

/** Writes the snapshot if it changed, and returns a note that says what happened. */
function record(
  { server, menu, diagnostics, isPartial }: ProbedServer,
  previous: PreviousSnapshot,
  shownAs: string,
  reorder: boolean,
): string {
  if (!menu || isPartial) return `${code(shownAs)} was not written: the complete menu could not be read.`;
  // If the server lists its tools in random order, sort them so that every run records the same file.
  const served = isOrderUnstable(diagnostics)
    ? { ...menu, tools: menu.tools && sortEntries('tools', menu.tools) }
    : menu;
  const text = renderSnapshotFile(reorder ? served : keepRecordedOrder(served, previous.menu), shownAs);
  // Do not rewrite a file that differs only in line endings or escapes.
  if (text === escapeInvisible(previous.text?.replaceAll('\r\n', '\n') ?? '')) return `${code(shownAs)} is up to date.`;
  writeAtomically(server.snapshot, text, shownAs);
  return `Recorded ${code(shownAs)}. Commit it.`;
}

/** Writes a fresh snapshot during a check, for a later workflow step. Returns a note if the file changed. */
export function rewriteSnapshot(probed: ProbedServer, { cwd }: Config): string[] {
  const shownAs = relativePath(cwd, probed.server.snapshot);
  const previous = readPrevious(probed.server.snapshot, shownAs);
  record(probed, previous, shownAs, false);
  const isChanged = readIfPresent(probed.server.snapshot, shownAs)?.toString() !== previous.text;
  return isChanged
    ? [`This job wrote a fresh ${code(shownAs)} for its later steps. It takes effect once it is committed.`]
    : [];
}

export async function writeSnapshots(
  { servers, cwd, workspace, policy }: Config,
  { reorder = false } = {},
): Promise<Report> {
  const previous = servers.map((server) => readPrevious(server.snapshot, relativePath(cwd, server.snapshot)));
  const probedServers = await probeServers(servers, (server) => ({
    committed: previous[servers.indexOf(server)]?.menu,
  }));
  const results = probedServers.map((probed, index): ServerResult => ({
    name: probed.server.name,
    artifact: probed.artifact,
    snapshot: relativePath(workspace, probed.server.snapshot),
    ...measureMenus(undefined, probed.menu),
    // Faults are reported, but do not fail the command.
    diagnostics: markExistingWireFaults(probed.diagnostics, undefined),
    notes: [...probed.notes, record(probed, previous[index] ?? {}, relativePath(cwd, probed.server.snapshot), reorder)],
  }));
  return buildSnapshotReport(policy, results);
}
