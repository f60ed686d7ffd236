// Predicts what a CI job will check out once the working tree is committed and pushed.
import fs from 'node:fs';
import path from 'node:path';
import { decode } from '../../core/model/decode.ts';
import { isFile } from '../files.ts';
import { hasRepository, resolveCommit } from '../git/git.ts';
import { queryGit } from '../git/run-git.ts';

/** Paths are relative to `root`. */
export async function predictCheckout(root: string) {
  const listing = hasRepository(root) ? await queryGit(root, 'ls-files', '-z', '-co', '--exclude-standard') : undefined;
  const files = listing?.split('\0').filter(Boolean) ?? [];
  const has = (file: string) =>
    listing === undefined || file === '.' || files.some((known) => known === file || known.startsWith(`${file}/`));
  const read = (file: string) => {
    const absolute = path.join(root, file);
    return isFile(absolute) && has(file) ? decode(fs.readFileSync(absolute)) : undefined;
  };
  return { files, has, read };
}

export async function findDefaultBranch(root: string): Promise<string> {
  if (!hasRepository(root)) return 'main';
  const remote = await queryGit(root, 'symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD');
  if (remote) return remote.replace('refs/remotes/origin/', '');
  for (const prefix of ['remotes/origin', 'heads'])
    for (const name of ['main', 'master']) if (await resolveCommit(root, `refs/${prefix}/${name}`)) return name;
  return (await queryGit(root, 'branch', '--show-current')) || 'main';
}
