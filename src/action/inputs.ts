import fs from 'node:fs';
import path from 'node:path';
import { findWorkspace, type Options } from '../config/load.ts';
import { UsageError } from '../core/model/errors.ts';
import { code } from '../core/model/text.ts';

export interface Inputs {
  /** What the Action shares with the command line. */
  options: Options;
  base?: string;
  comment: boolean;
  reviewComments: boolean;
  updateSnapshot: boolean;
  /** A saved report, or a folder of them, to post in place of a check. */
  report?: string;
  key: string;
  token?: string;
}

// Read without @actions/core, so that the server starts before that library loads.
const input = (name: string): string | undefined => process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;

const lines = (name: string): string[] | undefined => input(name)?.split(/\s*\n\s*/);

function flag(name: string, fallback: boolean): boolean {
  const value = input(name) ?? String(fallback);
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  throw new UsageError(`The ${code(name)} input is ${code(value)}. Set it to \`true\` or \`false\`.`);
}

function workingDirectory(workspace: string): string {
  const folder = input('working-directory') ?? '.';
  const cwd = path.resolve(workspace, folder);
  if (fs.existsSync(cwd) && fs.statSync(cwd).isDirectory()) return fs.realpathSync(cwd);
  throw new UsageError(
    `The working directory ${code(folder)} is not a folder. Check the name, and that \`actions/checkout\` runs first.`,
  );
}

/** What `${NAME}` in a config file can read: the job's variables, without the tokens that only an action is handed. */
const jobVariables = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|ACTIONS)_/.test(name)));

export function readInputs(): Inputs {
  const workspace = fs.realpathSync(process.env.GITHUB_WORKSPACE ?? '.');
  const cwd = workingDirectory(workspace);
  const place = ['working-directory', 'config', 'snapshot'].flatMap((name) => input(name) ?? []);
  return {
    options: {
      cwd,
      // A checkout may have no .git, and a repository around the runner's own folders is not ours.
      workspace: findWorkspace(cwd, workspace),
      environment: jobVariables(),
      config: input('config'),
      command: input('command'),
      url: input('url'),
      package: input('package'),
      args: lines('args'),
      bin: input('bin'),
      installScripts: input('install-scripts') === undefined ? undefined : flag('install-scripts', false),
      env: lines('env'),
      headers: lines('headers'),
      snapshot: input('snapshot'),
      previousSnapshot: input('previous-snapshot'),
      timeout: input('timeout'),
      failOn: input('fail-on'),
      onIncomplete: input('on-incomplete'),
    },
    base: input('base'),
    comment: flag('comment', true),
    reviewComments: flag('review-comments', flag('comment', true)),
    updateSnapshot: flag('update-snapshot', false),
    report: input('report'),
    key: input('key') ?? place.join(' '),
    token: input('github-token'),
  };
}
