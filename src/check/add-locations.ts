// Adds a file and a line in the working tree to each finding.
import fs from 'node:fs';
import path from 'node:path';
import { findWorkspace } from '../config/load.ts';
import { decode, getLineAtOffset } from '../core/model/decode.ts';
import type { Finding } from '../core/model/finding.ts';
import type { Report } from '../core/model/report.ts';
import { MenuLocator } from '../core/report/menu-locator.ts';
import { relativePath } from '../io/files.ts';

type LineFinder = (finding: Finding) => number;

function createMenuFinder(text: string): LineFinder {
  const menu = new MenuLocator(text);
  return (finding) => menu.locate(finding).line;
}

/** Searches for each key of the finding's path after the previous key. */
function createConfigFinder(text: string): LineFinder {
  const findAfter = (offset: number, key: string) => Math.max(offset, text.indexOf(`${key}:`, offset));
  return ({ path: keys = '' }) => getLineAtOffset(text, keys.split('.').reduce(findAfter, 0));
}

/** Locations are optional, so an unreadable file gives none. Pipes are skipped, because they cannot be read twice. */
function openFinder(file: string, createFinder: (text: string) => LineFinder): LineFinder | undefined {
  try {
    return fs.statSync(file).isFile() ? createFinder(decode(fs.readFileSync(file))) : undefined;
  } catch {
    return undefined;
  }
}

/** If `menuFile` is given, it is used instead of the servers' snapshots. It is relative to `workspace`. */
export function addLocations(report: Report, workspace: string, menuFile?: string): Report {
  const snapshots = new Map(report.servers.map(({ name, snapshot }) => [name, menuFile ?? snapshot]));
  const finders = new Map<string, LineFinder | undefined>();
  const findings = report.findings.map((finding) => {
    const isConfig = finding.subject.kind === 'config';
    const file = isConfig ? finding.subject.name : snapshots.get(finding.server);
    if (file === undefined || finding.location) return finding;
    if (!finders.has(file))
      finders.set(file, openFinder(path.resolve(workspace, file), isConfig ? createConfigFinder : createMenuFinder));
    const line = finders.get(file)?.(finding);
    return line ? { ...finding, location: { file, line } } : finding;
  });
  return { ...report, findings };
}

/** For a menu file that was named on the command line. */
export function addLocationsInFile(report: Report, file: string, cwd: string): Report {
  if (!report.findings.length) return report;
  const workspace = findWorkspace(cwd);
  return addLocations(report, workspace, relativePath(workspace, path.resolve(cwd, file)));
}
