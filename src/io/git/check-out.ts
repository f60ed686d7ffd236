// Checks a commit out into another folder. The repository that has the commit is only read.
import fs from 'node:fs';
import path from 'node:path';
import type { Tree } from '../../core/model/base.ts';
import { isInside } from '../files.ts';
import { getBuildEnvironment, runBuild } from '../process/run-build.ts';
import { SUBMODULE_MODE, SYMLINK_MODE } from './commit-tree.ts';
import { hasRepository, openLocalTree, resolveCommit } from './git.ts';
import { isRepositoryVariable } from './repository-variables.ts';
import { git, queryGit } from './run-git.ts';

const TIMEOUT_MS = 600_000;
/** Git LFS would need the network and a credential. */
const WITHOUT_LFS = ['process=', 'smudge=', 'required=false'].flatMap((setting) => ['-c', `filter.lfs.${setting}`]);

/** Runs as a build does, so that an interrupt stops git before the folder is removed. */
async function runGitIn(cwd: string, commit: string, args: string[]): Promise<void> {
  const env = {
    ...Object.fromEntries(Object.entries(getBuildEnvironment()).filter(([name]) => !isRepositoryVariable(name))),
    GIT_DEFAULT_HASH: commit.length === 64 ? 'sha256' : 'sha1',
    GIT_DEFAULT_REF_FORMAT: 'files',
  };
  const failure = await runBuild({ command: ['git', ...args], cwd, env, timeoutMs: TIMEOUT_MS, variables: {} });
  if (failure) throw new Error(`git ${failure.outcome}: ${failure.log.trim()}`);
}

/** A repository that borrows the objects of `source` and has its tags, for builds that ask git for a version. */
async function createRepository(source: string, commit: string, folder: string): Promise<void> {
  const [paths, tags] = await Promise.all([
    git(source, ['rev-parse', '--git-path', 'objects', '--git-path', 'shallow']),
    git(source, ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags']),
    runGitIn(folder, commit, ['init', '--quiet', '--template=']),
  ]);
  const [objects = '', shallow = ''] = paths
    .toString()
    .split('\n')
    .map((file) => path.resolve(source, file));
  const write = (file: string, content: string | Buffer) => fs.writeFileSync(path.join(folder, '.git', file), content);
  write('objects/info/alternates', `${objects}\n`);
  write('packed-refs', tags);
  write('HEAD', `${commit}\n`);
  if (fs.existsSync(shallow)) write('shallow', fs.readFileSync(shallow));
}

/** Writes the files one by one. With `isBlank`, each regular file is left empty. */
export async function writeFiles(tree: Tree, folder: string, isBlank = false): Promise<void> {
  // Links come last, so that no file is written through one.
  const entries = tree.listEntries().sort((a, b) => Number(a.mode === SYMLINK_MODE) - Number(b.mode === SYMLINK_MODE));
  for (const { path: name, mode, read } of entries) {
    const file = path.join(folder, name);
    if (!isInside(folder, file) || /(^|[\\/])\.git([\\/]|$)/i.test(name)) throw new Error(`${name} is not a safe path`);
    fs.mkdirSync(mode === SUBMODULE_MODE ? file : path.dirname(file), { recursive: true });
    if (mode === SUBMODULE_MODE) continue;
    if (mode === SYMLINK_MODE && process.platform !== 'win32') fs.symlinkSync(Buffer.from(await read()), file);
    else fs.writeFileSync(file, isBlank ? '' : await read(), { mode: mode === '100755' ? 0o755 : 0o644 });
  }
}

const hasCommit = async (root: string, commit: string) => hasRepository(root) && (await resolveCommit(root, commit));

/** A submodule is left empty unless `source` has it checked out, with the commit that is needed. */
export async function checkOut(source: string, commit: string, tree: Tree, folder: string): Promise<void> {
  fs.mkdirSync(folder, { recursive: true });
  if (!(await hasCommit(source, commit))) return writeFiles(tree, folder);
  const [isPartial] = await Promise.all([
    queryGit(source, 'config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$'),
    createRepository(source, commit, folder),
  ]);
  // Only `tree` can download the files that a partial clone lacks.
  if (isPartial) await writeFiles(tree, folder);
  await runGitIn(folder, commit, [...WITHOUT_LFS, 'read-tree', '--reset', ...(isPartial ? [] : ['-u']), 'HEAD']);
  for (const { path: name, mode, id = '' } of tree.listEntries()) {
    const submodule = path.join(source, name);
    if (mode === SUBMODULE_MODE && (await hasCommit(submodule, id)))
      await checkOut(submodule, id, await openLocalTree(submodule, id), path.join(folder, name));
  }
}
