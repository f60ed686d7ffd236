// Git commands. Output that decides a verdict is validated, so that empty or truncated output is an error.
import fs from 'node:fs';
import path from 'node:path';
import type { Tree } from '../../core/model/base.ts';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';
import { CommitTree, getEmptyTreeId, hashObject, type TreeEntry } from './commit-tree.ts';
import { git, queryGit, type GitConfig } from './run-git.ts';

const END_MARKER = 'the end\n';

export const isObjectId = (text: string | undefined): text is string => /^([\da-f]{40}|[\da-f]{64})$/.test(text ?? '');

const unexpectedOutput = (command: string) => new Error(`the output of git ${command} is incomplete or invalid`);

async function queryCommit(cwd: string, command: string, ...args: string[]): Promise<string | undefined> {
  const commit = await queryGit(cwd, command, ...args);
  if (commit === undefined || isObjectId(commit)) return commit;
  throw unexpectedOutput(command);
}

export const hasRepository = (root: string): boolean => fs.existsSync(path.join(root, '.git'));

export const isShallow = async (cwd: string): Promise<boolean> =>
  (await queryGit(cwd, 'rev-parse', '--is-shallow-repository')) !== 'false';

/** The commit that `ref` names, if this clone has it. No ref starts with a dash, and git would read one as an option. */
export const resolveCommit = async (cwd: string, ref: string): Promise<string | undefined> =>
  /^[-^]/.test(ref) ? undefined : queryCommit(cwd, 'rev-parse', '--verify', '--quiet', `${ref}^{commit}`);

export const findMergeBaseWithHead = (cwd: string, commit: string): Promise<string | undefined> =>
  queryCommit(cwd, 'merge-base', 'HEAD', commit);

export interface Branch {
  /** The full name, such as `refs/remotes/origin/main`. */
  ref: string;
  commit: string;
  /** The ref that a symbolic ref points to. */
  target?: string;
  isCheckedOut: boolean;
}

/** Local and remote-tracking branches. */
export async function listBranches(cwd: string): Promise<Branch[]> {
  const format = '--format=%(objectname) %(refname) %(symref) %(HEAD)';
  const lines = (await git(cwd, ['for-each-ref', format, 'refs/heads', 'refs/remotes'])).toString().split('\n');
  if (lines.pop() !== '') throw unexpectedOutput('for-each-ref');
  return lines.map((line) => {
    const [commit, ref, target, marker] = line.split(' ');
    if (!isObjectId(commit) || !ref) throw unexpectedOutput('for-each-ref');
    return { ref, commit, target: target || undefined, isCheckedOut: marker === '*' };
  });
}

export const listRemotes = async (cwd: string): Promise<string[]> =>
  (await git(cwd, ['remote'])).toString().split('\n').filter(Boolean);

/** Adds one commit from `origin` to the clone. No branch moves, and a full clone stays full. */
export async function fetchCommit(cwd: string, commit: string, config: GitConfig): Promise<void> {
  const depth = (await isShallow(cwd)) ? ['--depth=1'] : [];
  const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--', 'origin', commit];
  await git(cwd, ['-c', 'gc.auto=0', '-c', 'maintenance.auto=false', ...fetch], { config });
}

/** The refs of a remote that match a pattern, each with its commit. */
export async function listRemoteRefs(
  cwd: string,
  pattern: string,
  config: GitConfig,
  remote = 'origin',
): Promise<Map<string, string>> {
  // In reverse order HEAD comes last, which shows that the output is complete.
  const output = (await git(cwd, ['ls-remote', '--sort=-refname', remote, pattern, 'HEAD'], { config })).toString();
  if (!output.endsWith('\tHEAD\n')) throw unexpectedOutput('ls-remote');
  // An annotated tag is listed twice. The line that ends in ^{} has its commit, and must be applied last.
  const lines = [...output.matchAll(/^(\w+)\t(refs\/.+?)(?:\^\{\})?$/gm)].reverse();
  return new Map(lines.map(([, commit = '', ref = '']) => [ref, commit]));
}

/** Every tag of a remote, with its commit. The remote `.` is the clone itself. */
export async function listRemoteTags(cwd: string, config: GitConfig, remote?: string): Promise<Map<string, string>> {
  const refs = await listRemoteRefs(cwd, 'refs/tags/*', config, remote);
  const tags = [...refs].filter(([ref]) => ref.startsWith('refs/tags/'));
  return new Map(tags.map(([ref, commit]) => [ref.replace('refs/tags/', ''), commit]));
}

/** Reads the commit object, which names its parents even where a shallow clone hides them. */
export async function readCommit(cwd: string, commit: string): Promise<{ tree: string; parents: string[] }> {
  const content = await git(cwd, ['--no-replace-objects', 'cat-file', 'commit', commit]);
  if (hashObject('commit', content, commit.length) !== commit) throw unexpectedOutput('cat-file');
  const [header = ''] = content.toString().split('\n\n');
  const [tree = '', ...parents] = header.match(/(?<=^(tree|parent) )\w+$/gm) ?? [];
  return { tree, parents };
}

/** `config` lets a partial clone download the trees that it lacks. */
export async function listCommit(cwd: string, commit: string, config?: GitConfig): Promise<TreeEntry[]> {
  // Unlike ls-tree, diff-tree can mark the end of its output: it echoes an input line that is not an object id.
  const diff = ['diff-tree', '--stdin', '-r', '-z', '--ignore-submodules=none', getEmptyTreeId(commit.length), commit];
  const output = (await git(cwd, ['--no-replace-objects', ...diff, '--'], { config, input: END_MARKER })).toString();
  if (output !== END_MARKER && !output.endsWith(`\0${END_MARKER}`)) throw unexpectedOutput('diff-tree');
  const records = output.matchAll(/:0+ (\d+) 0+ (\w+) A\0([^\0]+)\0/g);
  return [...records].map(([, mode, id, file = '']) => ({ path: file, mode, id }));
}

export const readBlob = (cwd: string, id: string, config?: GitConfig): Promise<Buffer> =>
  git(cwd, ['cat-file', 'blob', id], { config });

export const openLocalTree = async (root: string, commit: string): Promise<Tree> =>
  new CommitTree(await listCommit(root, commit), root, ({ id = '' }) => readBlob(root, id));

/** The files under `folder` that git tracks or would add. Outside a repository, pass a temporary `gitDir`. */
export async function listUnignoredFiles(folder: string, gitDir?: string): Promise<string[]> {
  if (gitDir) await git(folder, ['init', '--quiet', '--bare', '--template=', gitDir]);
  const where = gitDir ? ['--git-dir', gitDir, '--work-tree', '.'] : [];
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules'];
  return (await git(folder, [...where, ...list])).toString().split('\0').filter(Boolean);
}

/** The tracked files that a sparse checkout leaves out of the working tree. */
export async function listSparseFiles(root: string): Promise<Set<string>> {
  const records = hasRepository(root) ? (await git(root, ['ls-files', '-t', '-z'])).toString().split('\0') : [];
  return new Set(records.filter((record) => record.startsWith('S ')).map((record) => record.slice(2)));
}

/** `file` is as git reads it: from the repository's root, or from `cwd` when it starts with `./` or `../`. */
export async function readAtRef(cwd: string, ref: string, file: string): Promise<Uint8Array> {
  const fail = (error: unknown): never => {
    throw new UsageError(`Cannot read ${code(`${ref}:${file}`)} from git: ${code(errorMessage(error))}.`);
  };
  async function read(commit: string) {
    const prefix = /^\.\.?\//.test(file) ? await queryGit(cwd, 'rev-parse', '--show-prefix') : '';
    const root = path.resolve(cwd, (await queryGit(cwd, 'rev-parse', '--show-cdup')) ?? '');
    return (await openLocalTree(root, commit)).read(`${prefix ?? ''}${file}`);
  }
  const commit = await resolveCommit(cwd, ref).catch(fail);
  if (!commit) throw new UsageError(`${code(ref)} is not a commit in this repository. Check the name, or fetch it.`);
  const content = await read(commit).catch(fail);
  if (content) return content;
  throw new UsageError(
    `${code(ref)} has no file ${code(file)}. Give its path from the repository's root, or start it with ${code('./')}.`,
  );
}

/** Returns no tags if there is no repository, or if this clone lacks the commit. */
export async function listTags(root: string, filter: '--points-at' | '--merged', commit: string): Promise<string[]> {
  if (!hasRepository(root) || (commit !== 'HEAD' && !(await resolveCommit(root, commit)))) return [];
  return (await git(root, ['tag', '--list', filter, commit])).toString().split('\n').filter(Boolean);
}
