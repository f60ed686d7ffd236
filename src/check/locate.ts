// Gives findings their line in the working tree's files.
import fs from 'node:fs';
import path from 'node:path';
import { findWorkspace } from '../config/load.ts';
import { decode, lineAt } from '../core/model/decode.ts';
import type { Finding } from '../core/model/finding.ts';
import type { Report } from '../core/model/report.ts';
import { MenuText } from '../core/report/locate.ts';
import { relativePath } from '../io/files.ts';

type Finder = (finding: Finding) => number;

function menuFinder(text: string): Finder {
  const menu = new MenuText(text);
  return (finding) => menu.placeOf(finding).line;
}

/** Each key of the path is looked for after the one before it. */
function configFinder(text: string): Finder {
  const after = (offset: number, key: string) => Math.max(offset, text.indexOf(`${key}:`, offset));
  return ({ path: keys = '' }) => lineAt(text, keys.split('.').reduce(after, 0));
}

/** A location is a help and no more, so a file that cannot be read has none. A pipe cannot be read twice. */
function open(file: string, finderOf: (text: string) => Finder): Finder | undefined {
  try {
    return fs.statSync(file).isFile() ? finderOf(decode(fs.readFileSync(file))) : undefined;
  } catch {
    return undefined;
  }
}

/** `menuFile` stands in for the servers' snapshots, and like them is named from `workspace`. */
export function addLocations(report: Report, workspace: string, menuFile?: string): Report {
  const snapshots = new Map(report.servers.map(({ name, snapshot }) => [name, menuFile ?? snapshot]));
  const finders = new Map<string, Finder | undefined>();
  const findings = report.findings.map((finding) => {
    const isConfig = finding.subject.kind === 'config';
    const file = isConfig ? finding.subject.name : snapshots.get(finding.server);
    if (file === undefined || finding.location) return finding;
    if (!finders.has(file))
      finders.set(file, open(path.resolve(workspace, file), isConfig ? configFinder : menuFinder));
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
