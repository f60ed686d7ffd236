// Records each server's menu.
import { sortEntries } from '../core/menu/canonical.ts';
import { looksLikeSnapshot, NewerFormatError, parseMenu } from '../core/menu/parse.ts';
import { snapshotText, withRecordedOrder } from '../core/menu/snapshot.ts';
import { measure } from '../core/menu/tokens.ts';
import type { Config } from '../core/model/config.ts';
import { UsageError } from '../core/model/errors.ts';
import { limitPassedBy, MAX_ENTRIES, MAX_FILE_MEGABYTES } from '../core/model/limits.ts';
import { HIDDEN_TOOL_SOURCES, type Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { code, number, visible } from '../core/model/text.ts';
import { isOrderUnstable, markExisting } from '../core/rules/faults.ts';
import { readIfPresent, relativePath, writeAtomically } from '../io/files.ts';
import { buildSnapshotReport } from './build-report.ts';
import { probeServers } from './probe-servers.ts';
import type { ProbedServer, ServerResult } from './types.ts';

interface Previous {
  text?: string;
  menu?: Menu;
}

/** A damaged snapshot may be replaced, since that is how it is mended. No other file may. */
function readPrevious(file: string, shownAs: string): Previous {
  const bytes = readIfPresent(file, shownAs);
  const text = bytes?.toString();
  if (!bytes || !text?.trim()) return {};
  if (!looksLikeSnapshot(bytes)) {
    throw new UsageError(
      `${shownAs} is not a snapshot, so it was left alone. Delete it, or choose another file with \`--snapshot\`.`,
    );
  }
  try {
    return { text, menu: parseMenu(bytes, shownAs) };
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    return { text };
  }
}

/** Hidden characters are escaped, for those who read the file in a diff. What could not be read back is refused. */
function committedText(menu: Menu, shownAs: string): string {
  let limit;
  try {
    const text = visible(snapshotText(menu));
    const isCrowded = HIDDEN_TOOL_SOURCES.some((shelf) => (menu[shelf]?.length ?? 0) > MAX_ENTRIES);
    limit = isCrowded ? `${number(MAX_ENTRIES)} tools in one list` : limitPassedBy(text);
    if (!limit) return text;
  } catch (error) {
    // Indentation can make it longer than any string may be.
    if (!(error instanceof RangeError)) throw error;
    limit = `${MAX_FILE_MEGABYTES} MB`;
  }
  throw new UsageError(
    `${shownAs} was not written: it would hold more than ${limit}. Split the server, or flatten its deepest schemas.`,
  );
}

/** Returns what it did, as a note. */
function record(
  { server, menu, diagnostics: wire, isPartial }: ProbedServer,
  previous: Previous,
  shownAs: string,
  reorder: boolean,
): string {
  if (!menu || isPartial) return `${code(shownAs)} was not written: there is no whole menu.`;
  // An order that varies by chance would make every recording differ.
  const served = isOrderUnstable(wire) ? { ...menu, tools: menu.tools && sortEntries('tools', menu.tools) } : menu;
  const text = committedText(reorder ? served : withRecordedOrder(served, previous.menu), shownAs);
  // Line endings and escapes alone are no reason to touch the file.
  if (text === visible(previous.text?.replaceAll('\r\n', '\n') ?? '')) return `${code(shownAs)} is up to date.`;
  writeAtomically(server.snapshot, text, shownAs);
  return `Recorded ${code(shownAs)}. Commit it.`;
}

/** For a check that leaves fresh snapshots to a later step. Returns a note for a file that it wrote. */
export function rewriteSnapshot(live: ProbedServer, { cwd }: Config): string[] {
  const shownAs = relativePath(cwd, live.server.snapshot);
  const previous = readPrevious(live.server.snapshot, shownAs);
  record(live, previous, shownAs, false);
  const isChanged = readIfPresent(live.server.snapshot, shownAs)?.toString() !== previous.text;
  return isChanged
    ? [`This job wrote a fresh ${code(shownAs)} for its later steps. It counts once it is committed.`]
    : [];
}

export async function snapshot({ servers, cwd, workspace, policy }: Config, { reorder = false } = {}): Promise<Report> {
  const previous = servers.map((server) => readPrevious(server.snapshot, relativePath(cwd, server.snapshot)));
  const probedServers = await probeServers(servers, (server) => ({
    committed: previous[servers.indexOf(server)]?.menu,
  }));
  const outcomes = probedServers.map((live, index): ServerResult => ({
    name: live.server.name,
    artifact: live.artifact,
    snapshot: relativePath(workspace, live.server.snapshot),
    ...measure(undefined, live.menu),
    // Faults are shown, and do not fail a recording.
    diagnostics: markExisting(live.diagnostics, undefined),
    notes: [...live.notes, record(live, previous[index] ?? {}, relativePath(cwd, live.server.snapshot), reorder)],
  }));
  return buildSnapshotReport(policy, outcomes);
}
