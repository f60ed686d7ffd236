import path from 'node:path';
import type { Options } from '../config/load.ts';
import { pathFrom } from '../repo/files.ts';

const quote = (word: string): string => (/^[\w@#+:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** How a reader, at the root of a clone, starts the very version of menulock that this job runs. */
export function program({ cwd, workspace = cwd }: Options): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  // `uses: ./path` has no repository of its own.
  const start =
    repository && ref
      ? `npx ${quote(`github:${repository}#${ref}`)}`
      : `node ${quote(pathFrom(cwd, path.join(__dirname, 'cli.cjs')))}`;
  const folder = pathFrom(workspace, cwd);
  return folder ? `cd ${quote(folder)} && ${start}` : start;
}
