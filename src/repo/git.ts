import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Tree } from '../model/base.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import { code } from '../model/text.ts';
import { readObject } from './objects.ts';
import { ask, git } from './run-git.ts';

export const hasRepository = (root: string): boolean => fs.existsSync(path.join(root, '.git'));

export const isShallow = async (cwd: string): Promise<boolean> =>
  (await ask(cwd, 'rev-parse', '--is-shallow-repository')) === 'true';

/** The commit that `ref` names, if this clone has it. No ref starts with a dash, and git would read one as an option. */
export const resolveCommit = async (cwd: string, ref: string): Promise<string | undefined> =>
  /^[-^]/.test(ref) ? undefined : ask(cwd, 'rev-parse', '--verify', '--quiet', `${ref}^{commit}`);

/** The commits of those of `refs` that exist, each under the name of the branch that it leads to. */
export async function branchTips(cwd: string, refs: string[]): Promise<{ branch: string; commit: string }[]> {
  const lines = (await ask(cwd, 'for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...refs)) ?? '';
  const rows = lines.split('\n').map((line) => line.split(' '));
  return refs.flatMap((ref) => {
    const [, commit, target] = rows.find(([name]) => name === ref) ?? [];
    return commit ? { branch: target || ref, commit } : [];
  });
}

export const mergeBaseWithHead = (cwd: string, commit: string): Promise<string | undefined> =>
  ask(cwd, 'merge-base', 'HEAD', commit);

/** Adds one commit from `origin` to the clone. No branch moves, and a full clone stays full. */
export async function fetchCommit(cwd: string, commit: string): Promise<void> {
  const depth = (await isShallow(cwd)) ? ['--depth=1'] : [];
  await git(cwd, ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--', 'origin', commit]);
}

/** Read from the commit's own text, which names its parents even where a shallow clone hides them. */
export async function parentsOf(cwd: string, commit: string): Promise<string[]> {
  const [header = ''] = (await git(cwd, ['cat-file', 'commit', commit])).toString().split('\n\n');
  return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
}

interface Found {
  id: string;
  type?: string;
  content: Buffer;
}

const SUBMODULE = '160000';

/** Each is its mode, a space, its name, a NUL and its id in binary, which is as long as the tree's own. */
function entriesOf({ id, content }: Found): { mode: string; name: string }[] {
  const entries = [];
  for (let start = 0, end; (end = content.indexOf(0, start)) >= 0; start = end + 1 + id.length / 2) {
    const gap = content.indexOf(' ', start);
    entries.push({ mode: content.toString('latin1', start, gap), name: content.toString('utf8', gap + 1, end) });
  }
  return entries;
}

/** What a path leads to in a commit, through any symbolic links; `undefined` when the commit is known to lack it. */
async function lookUp(cwd: string, commit: string, file: string): Promise<Found | typeof SUBMODULE | undefined> {
  const { header, content } = await readObject(cwd, `${commit}:${file}`);
  const [, id, type] = /^(\w+) (blob|tree) \d+$/.exec(header) ?? [];
  if (id) return { id, type, content };
  // A link to a folder that was never fetched dangles too, and then this fails.
  if (header.startsWith('dangling ')) await git(cwd, ['ls-tree', '-rd', '--full-tree', commit]);
  if (/^(dangling|notdir) /.test(header)) return undefined;
  if (/^(symlink|loop) /.test(header)) throw new Error(`${file} is a link that leaves the repository or never ends`);

  // Git also says "missing" of what was never fetched, so only the folder above can tell that a name is not there.
  const [, folder = '', name] = /^(.*\/)?([^/]+)\/*$/s.exec(file) ?? [];
  if (name === undefined) throw new Error('this clone lacks the files of that commit');
  const above = await lookUp(cwd, commit, folder.replace(/\/+$/, '').replace(/^\.\.?$/, '$&/'));
  const entries = typeof above === 'object' && above.type === 'tree' ? entriesOf(above) : [];
  const mode = entries.find((entry) => entry.name === name)?.mode;
  if (mode === undefined || mode === SUBMODULE) return mode;
  throw new Error(`this clone lacks the content of ${file}`);
}

async function open(cwd: string, commit: string, file: string): Promise<Found | undefined> {
  const found = await lookUp(cwd, commit, file);
  if (found === SUBMODULE) throw new Error(`${file} is a submodule in that commit`);
  return found;
}

async function readFile(cwd: string, commit: string, file: string): Promise<Uint8Array | undefined> {
  const found = await open(cwd, commit, file);
  if (found?.type === 'tree') throw new Error(`${file} is not a file in that commit`);
  return found?.content;
}

async function listFiles(root: string, commit: string, folder: string): Promise<string[]> {
  const found = await open(root, commit, folder);
  // The modes of files and links start with 10 or 12.
  return found?.type === 'tree' ? entriesOf(found).flatMap(({ mode, name }) => (/^1[02]/.test(mode) ? name : [])) : [];
}

export const localTree = (root: string, commit: string): Tree => ({
  read: (file) => readFile(root, commit, file),
  list: (folder) => listFiles(root, commit, folder),
  all: async () => (await git(root, ['ls-tree', '-rz', '--name-only', '--full-tree', commit])).toString().split('\0'),
});

/** The files under `folder` that git tracks or would add. `gitDir` stands in where the folder has no repository. */
export async function unignoredFiles(folder: string, gitDir?: string): Promise<string[]> {
  if (gitDir) await git(folder, ['init', '--quiet', '--bare', '--template=', gitDir]);
  const where = gitDir ? ['--git-dir', gitDir, '--work-tree', '.'] : [];
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules'];
  return (await git(folder, [...where, ...list])).toString().split('\0').filter(Boolean);
}

/** Whether the index has a file, which a sparse checkout may keep out of the working tree. */
export const isKeptOut = async (root: string, file: string): Promise<boolean> =>
  hasRepository(root) && Boolean((await ask(root, 'ls-files', '-t', '--', file))?.startsWith('S'));

/** `file` is as git reads it: from the repository's root, or from `cwd` when it starts with `./`. */
export async function readAtRef(cwd: string, ref: string, file: string): Promise<Uint8Array> {
  const refuse = (error: unknown): never => {
    throw new UsageError(`Cannot read ${code(`${ref}:${file}`)} from git: ${code(messageOf(error))}.`);
  };
  const commit = await resolveCommit(cwd, ref).catch(refuse);
  if (!commit) throw new UsageError(`${code(ref)} is not a commit in this repository. Check the name, or fetch it.`);
  const content = await readFile(cwd, commit, file).catch(refuse);
  if (content) return content;
  throw new UsageError(
    `${code(ref)} has no file ${code(file)}. Give its path from the repository's root, or start it with ${code('./')}.`,
  );
}

/** None where git cannot tell: with no repository, or for a commit that this clone lacks. */
export async function tagsOf(root: string, filter: '--points-at' | '--merged', commit: string): Promise<string[]> {
  const tags = hasRepository(root) ? await ask(root, 'tag', '--list', filter, commit).catch(() => '') : '';
  return tags ? tags.split('\n') : [];
}

/** The tags of `origin`, each with its commit. */
export async function remoteTags(root: string): Promise<Map<string, string>> {
  const lines = (await git(root, ['ls-remote', '--tags', 'origin'])).toString();
  // An annotated tag comes twice, the second time with its commit.
  return new Map(
    [...lines.matchAll(/^(\w+)\trefs\/tags\/(.+?)(?:\^\{\})?$/gm)].map(([, commit = '', tag = '']) => [tag, commit]),
  );
}

/** The id that git gives a file with this content. */
export const blobId = (content: Buffer): string =>
  createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
