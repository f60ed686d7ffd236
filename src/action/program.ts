import path from 'node:path';
import type { Options } from '../config/load.ts';
import { shellWord } from '../core/model/shell.ts';
import { isInside, relativePath } from '../io/files.ts';
import { npxCommand } from '../io/npm/npx.ts';

const GITHUB = 'https://github.com';

/**
 * The Action's folder within its repository, which no variable gives. GitHub's runner unpacks the repository into
 * `OWNER/REPO/REF`, and runners based on act into a folder that ends in `@REF`.
 */
function findSubfolder(home: string, repository: string, ref: string): string | undefined {
  const location = `${home.split(path.sep).join('/')}/`;
  for (const root of [`/${repository}/${ref}/`, `@${ref.replaceAll('/', '-')}/`]) {
    const start = location.toLowerCase().lastIndexOf(root.toLowerCase());
    if (start >= 0) return location.slice(start + root.length, -1);
  }
  return undefined;
}

/** npm can install a subfolder only from a commit id, not from a branch or tag, so this uses git alone. */
function fetchAndRun(url: string, ref: string, subfolder: string): string {
  const fetch = `git init -q && git fetch -q --depth=1 ${shellWord(url)} ${shellWord(ref)} && git checkout -q FETCH_HEAD`;
  return `node "$(cd "$(mktemp -d)" && ${fetch} && pwd)"/${shellWord(`${subfolder}/dist/cli.cjs`)}`;
}

/** How a reader, in the folder `cwd`, starts the version of menulock that this job runs from the folder `home`. */
export function programIn(cwd: string, home = path.dirname(__dirname), env = process.env): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_WORKSPACE: workspace } = env;
  const local = `node ${shellWord(relativePath(cwd, path.join(home, 'dist/cli.cjs')))}`;
  // `uses: ./path` has no repository, or has that of the composite action that calls it.
  if (!repository || !ref) return local;
  const subfolder = findSubfolder(home, repository, ref);
  if (subfolder === undefined && workspace && isInside(workspace, home)) return local;

  const server = (env.GITHUB_SERVER_URL || GITHUB).replace(/\/+$/, '');
  const url = `${server}/${repository}.git`;
  if (subfolder) return fetchAndRun(url, ref, subfolder);
  // npm's `github:` means github.com, where another host's name may be a stranger's.
  return npxCommand(server === GITHUB ? `github:${repository}#${ref}` : `git+${url}#${ref}`);
}

/** The same from the root of a clone. */
export function program({ cwd, workspace = cwd }: Options): string {
  const folder = relativePath(workspace, cwd);
  return folder ? `cd ${shellWord(folder)} && ${programIn(cwd)}` : programIn(cwd);
}
