// The repository as a job will see it, once the working tree is committed and pushed.
import fs from 'node:fs';
import path from 'node:path';
import { decode } from '../../core/model/decode.ts';
import { hasRepository, resolveCommit } from '../git/git.ts';
import { ask } from '../git/run-git.ts';

/** Paths are from `root`. */
export async function futureCheckout(root: string) {
  const listing = hasRepository(root) ? await ask(root, 'ls-files', '-z', '-co', '--exclude-standard') : undefined;
  const files = listing?.split('\0').filter(Boolean) ?? [];
  const has = (file: string) =>
    listing === undefined || file === '.' || files.some((known) => known === file || known.startsWith(`${file}/`));
  const read = (file: string) => {
    const place = path.join(root, file);
    const isFile = fs.existsSync(place) && fs.statSync(place).isFile();
    return isFile && has(file) ? decode(fs.readFileSync(place)) : undefined;
  };
  return { files, has, read };
}

export async function defaultBranch(root: string): Promise<string> {
  if (!hasRepository(root)) return 'main';
  const remote = await ask(root, 'symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD');
  if (remote) return remote.replace('refs/remotes/origin/', '');
  for (const place of ['remotes/origin', 'heads'])
    for (const name of ['main', 'master']) if (await resolveCommit(root, `refs/${place}/${name}`)) return name;
  return (await ask(root, 'branch', '--show-current')) || 'main';
}
