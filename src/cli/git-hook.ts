// Running from a git hook, with or without the pre-commit framework.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import type { Report } from '../core/model/report.ts';
import { quoteShellWord } from '../core/model/shell.ts';
import { escapeForLog } from '../core/report/escape-log.ts';
import { HOOK_VARIABLES } from '../io/git/repository-variables.ts';
import { forUserShell } from '../io/terminal/user-shell.ts';

/** pre-commit points these at the folder where it installed menulock. */
const NODE_VARIABLES = ['NODE_VIRTUAL_ENV', 'NODE_PATH', 'NPM_CONFIG_PREFIX', 'npm_config_prefix'];

/** Removes what git and pre-commit added, so that builds and servers start as they do in the user's shell. */
function resetEnvironment(env: NodeJS.ProcessEnv): void {
  for (const name of HOOK_VARIABLES) Reflect.deleteProperty(env, name);
  const installed = env.PRE_COMMIT && env.NODE_VIRTUAL_ENV;
  if (!installed || !path.basename(installed).startsWith('node_env-')) return;
  for (const name of NODE_VARIABLES) Reflect.deleteProperty(env, name);
  // pre-commit's Node goes last: the user's own comes first, and a machine with none still has one.
  const folders = (env.PATH ?? '').split(path.delimiter);
  const isInstalled = (folder: string) => path.dirname(folder) === installed;
  env.PATH = [...folders.filter((folder) => !isInstalled(folder)), ...folders.filter(isInstalled)].join(path.delimiter);
}

/** Includes ignored files. `env` names the index, which is a temporary one in `git commit FILE`. */
function listUntracked(files: string[], env: NodeJS.ProcessEnv): string[] {
  if (!files.length) return [];
  const args = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--', ...files];
  return execFileSync('git', args, { env, encoding: 'utf8' }).split('\0').filter(Boolean);
}

export interface GitHook {
  /** Prints why the hook must fail even if the report passes, and returns whether it must. */
  rejects(report: Report): boolean;
}

/** Changes `process.env`, so call it before anything starts a process. */
export function enterGitHook(): GitHook {
  const original = { ...process.env };
  resetEnvironment(process.env);
  return {
    rejects({ command, servers }) {
      // pre-commit fails a hook that changes a tracked file, but it does not notice a new one.
      if (!original.PRE_COMMIT || !['snapshot', 'check'].includes(command)) return false;
      const snapshots = servers.flatMap(({ snapshot }) => snapshot ?? []);
      const untracked = listUntracked(snapshots, original);
      for (const file of untracked) {
        const fix = `Run \`${forUserShell(`git add ${quoteShellWord(file)}`)}\`, and include it in the commit.`;
        process.stderr.write(escapeForLog(`menulock: Git does not track ${file}. ${fix}\n`));
      }
      return untracked.length > 0;
    },
  };
}
