// Finds the documents that belong to one server, in a repository that may hold several.
import fs from 'node:fs';
import path from 'node:path';
import type { Config, Server } from '../../core/model/config.ts';
import type { Target } from '../../core/model/evidence.ts';
import { compareText } from '../../core/model/json.ts';
import { code, formatList } from '../../core/model/text.ts';
import { isInside, relativePath } from '../../io/files.ts';
import { entryOf } from '../../io/project/entry.ts';
import { listFolder, readText } from '../../io/project/tree.ts';
import { headerOf, kindOf } from './analysis/doc-kinds.ts';
import type { Paper, PaperKind } from './types.ts';

const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py', 'go.mod', 'Cargo.toml', 'pom.xml', 'Gemfile'];
/** A README in one of these is about the code beside it. */
const CODE_FOLDER = /^(?:src|lib|dist|build|out|bin|cmd|app|internal|scripts)$/;

const SITE = /(?:^|\/)(?:docs?|documentation|website|site)$/;

/** Where a server lives, and the files that its command starts. Absolute. */
export interface Place {
  home: string;
  entries: string[];
}

export interface Shelf {
  papers: Paper[];
  notes: string[];
}

function isHome(folder: string): boolean {
  const has = (name: string) => fs.existsSync(path.join(folder, name));
  if (CODE_FOLDER.test(path.basename(folder)) || has('__init__.py')) return false;
  return MANIFESTS.some(has) || has('README.md');
}

/** The home is the nearest folder above the entry file with a manifest or a README, up to where the command runs. */
function placeOf({ command, cwd }: Pick<Target, 'command' | 'cwd'>): Place {
  const { files: entries, folder: start } = entryOf(command ?? [], cwd);
  const [entry] = entries;
  let folder = entry === undefined ? start : path.dirname(entry);
  while (!isInside(folder, start) && !isHome(folder)) folder = path.dirname(folder);
  return { home: isInside(folder, start) && !isHome(folder) ? start : folder, entries };
}

/** The nearest of `packages` that holds a file. All are named from one folder, which is `''`. */
function packageOf(file: string, packages: Set<string>): string {
  let folder = file;
  do folder = folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
  while (folder && !packages.has(folder));
  return folder;
}

const holds = (folder: string, other: string) => folder === '' || other.startsWith(`${folder}/`);

function candidatesAmong(files: string[], home: string, otherHomes: string[]) {
  const manifests = files.filter((file) => MANIFESTS.includes(file.slice(file.lastIndexOf('/') + 1)));
  const packages = new Set([...manifests.map((file) => path.posix.dirname(file)), ...otherHomes, home]);
  return files.flatMap((file) => {
    const isAtHome = holds(home, file);
    const kind = kindOf(isAtHome && home ? file.slice(home.length + 1) : file);
    if (!kind) return [];
    const owner = packageOf(file, packages);
    if (owner === home) return { file, kind, isShared: kind === 'other' };
    // A folder above may speak of any server. Another package may be the site with the docs.
    const mayBeOurs = holds(owner, home) || (!otherHomes.includes(owner) && (isAtHome || SITE.test(owner)));
    return mayBeOurs ? { file, kind, isShared: true } : [];
  });
}

const ORDER: PaperKind[] = ['readme', 'llms', 'skill', 'agents', 'docs', 'header', 'other'];

/** Looks from `cwd` down; or, for a server that lives elsewhere or in `node_modules`, in its home alone. */
export async function findPapers(
  { home, entries }: Place,
  otherHomes: string[],
  { cwd, workspace }: { cwd: string; workspace: string },
): Promise<Shelf> {
  const root = isInside(cwd, home) && !relativePath(cwd, home).includes('node_modules') ? cwd : home;
  if (!fs.existsSync(root)) return { papers: [], notes: [] };
  const { files, note } = await listFolder(root);
  const others = otherHomes.filter((other) => other !== home).map((other) => relativePath(root, other));
  const candidates = [
    ...candidatesAmong(files, relativePath(root, home), others),
    ...entries.map((file) => ({ file, kind: 'header' as const, isShared: false })),
  ].sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || compareText(a.file, b.file));

  const bounds = [workspace, root].map((folder) => fs.realpathSync.native(folder));
  // `CLAUDE.md` is often a link to `AGENTS.md`.
  const seen = new Set<string>();
  const skipped: string[] = [];
  const papers = candidates.flatMap(({ file: name, kind, isShared }) => {
    const absolute = path.resolve(root, name);
    const file = relativePath(workspace, absolute);
    const read = readText(absolute, bounds);
    if (read && 'skipped' in read && kind !== 'header') skipped.push(`${code(file)} (${read.skipped})`);
    if (!read || 'skipped' in read || seen.has(read.real)) return [];
    seen.add(read.real);
    return { file, kind, isShared, text: kind === 'header' ? headerOf(file, read.text) : read.text };
  });
  return { papers, notes: [note ?? [], skipped.length ? `The audit left out ${formatList(skipped, 5)}.` : []].flat() };
}

/** By server name. Profiles that run the same command share one search. */
export async function papersFor(wanted: Server[], config: Config): Promise<Map<string, Shelf>> {
  const homes = config.servers.map(({ target }) => placeOf(target).home);
  const searches = new Map<string, Shelf>();
  const shelves = new Map<string, Shelf>();
  for (const { name, target } of wanted) {
    const place = placeOf(target);
    const shelf = searches.get(JSON.stringify(place)) ?? (await findPapers(place, homes, config));
    searches.set(JSON.stringify(place), shelf);
    shelves.set(name, shelf);
  }
  return shelves;
}
