import path from 'node:path';
import type { Options } from '../config/load.ts';
import { shellWord } from '../jobs/refresh.ts';
import { pathFrom } from '../repo/files.ts';

/** How a reader, at the root of a clone, starts the very version of menulock that this job runs. */
export function program({ cwd, workspace = cwd }: Options): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  // `uses: ./path` has no repository of its own.
  const start =
    repository && ref
      ? `npx ${shellWord(`github:${repository}#${ref}`)}`
      : `node ${shellWord(pathFrom(cwd, path.join(__dirname, 'cli.cjs')))}`;
  const folder = pathFrom(workspace, cwd);
  return folder ? `cd ${shellWord(folder)} && ${start}` : start;
}
