import path from 'node:path';
import type { Options } from '../config/load.ts';
import { shellWord } from '../model/shell.ts';
import { pathFrom } from '../repo/files.ts';

/** npm's `github:` means github.com, where the same name may be a stranger's. */
function sourceOf(repository: string): string {
  const { GITHUB_API_URL: api = '', GITHUB_SERVER_URL: server = '' } = process.env;
  return api.endsWith('/api/v3') ? `git+${server}/${repository}.git` : `github:${repository}`;
}

/** How a reader, in the folder `cwd`, starts the very version of menulock that this job runs. */
export function programIn(cwd: string): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  // `uses: ./path` has no repository of its own.
  return repository && ref
    ? `npx ${shellWord(`${sourceOf(repository)}#${ref}`)}`
    : `node ${shellWord(pathFrom(cwd, path.join(__dirname, 'cli.cjs')))}`;
}

/** The same from the root of a clone. */
export function program({ cwd, workspace = cwd }: Options): string {
  const folder = pathFrom(workspace, cwd);
  return folder ? `cd ${shellWord(folder)} && ${programIn(cwd)}` : programIn(cwd);
}
