import path from 'node:path';
import type { Options } from '../config/load.ts';
import { rewriteCommand } from '../core/model/shell-dialects.ts';
import { quoteShellWord } from '../core/model/shell.ts';
import { isInside, relativePath } from '../io/files.ts';
import { buildNpxCommand } from '../io/npm/npx.ts';
import { findGiteaActionServer, isGitea } from './gitea.ts';

const GITHUB = 'https://github.com';

/**
 * Finds the Action's folder within its repository, which no variable provides. GitHub's runner unpacks the repository
 * into `OWNER/REPO/REF`, and runners based on act into a folder that ends in `@REF`.
 */
function findSubfolder(actionPath: string, repository: string, ref: string): string | undefined {
  const location = `${actionPath.split(path.sep).join('/')}/`;
  for (const root of [`/${repository}/${ref}/`, `@${ref.replaceAll('/', '-')}/`]) {
    const start = location.toLowerCase().lastIndexOf(root.toLowerCase());
    if (start >= 0) return location.slice(start + root.length, -1);
  }
  return undefined;
}

/** npm can install a subfolder only from a commit id, not from a branch or tag, so this command uses git instead. */
function getFetchAndRunCommand(url: string, ref: string, subfolder: string): string {
  const fetch = `git init -q && git fetch -q --depth=1 ${quoteShellWord(url)} ${quoteShellWord(ref)} && git checkout -q FETCH_HEAD`;
  return `node "$(cd "$(mktemp -d)" && ${fetch} && pwd)"/${quoteShellWord(`${subfolder}/dist/cli.cjs`)}`;
}

function buildCliCommand(cwd: string, actionPath: string, env: NodeJS.ProcessEnv): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_WORKSPACE: workspace } = env;
  const local = `node ${quoteShellWord(relativePath(cwd, path.join(actionPath, 'dist/cli.cjs')))}`;
  // `uses: ./path` has no repository, or has that of the composite action that calls it.
  if (!repository || !ref) return local;
  const subfolder = findSubfolder(actionPath, repository, ref);
  if (subfolder === undefined && workspace && isInside(workspace, actionPath)) return local;

  const named = workspace && isGitea(env) && findGiteaActionServer(workspace, repository);
  const server = (named || env.GITHUB_SERVER_URL || GITHUB).replace(/\/+$/, '');
  const url = `${server}/${repository}.git`;
  if (subfolder) return getFetchAndRunCommand(url, ref, subfolder);
  // npm's `github:` always means github.com, where the same repository name may belong to someone else.
  return buildNpxCommand(server === GITHUB ? `github:${repository}#${ref}` : `git+${url}#${ref}`);
}

/** The shell command that a user runs in `cwd` to start the same version of menulock as this job. */
export const getCliCommand = (cwd: string, actionPath = path.dirname(__dirname), env = process.env): string =>
  rewriteCommand(buildCliCommand(cwd, actionPath, env), 'unknown');

/** Like `getCliCommand`, for a user who is in the repository root. */
export function getCliCommandFromRoot({ cwd, workspace = cwd }: Options): string {
  const folder = relativePath(workspace, cwd);
  return folder ? `cd ${quoteShellWord(folder)} && ${getCliCommand(cwd)}` : getCliCommand(cwd);
}
