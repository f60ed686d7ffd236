// Finds the version of Python that a server ran with.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type { ServerTarget } from '../../core/model/evidence.ts';
import { isFile, listFoldersUp, readIfPresent } from '../../io/files.ts';
import { IN_VENV } from './python.ts';
import type { ServerCommand } from './toolchain.ts';

const TIMEOUT_MS = 10_000;
const MAX_SHEBANG_LENGTH = 500;

/** The interpreter that an installed script names in its first line. */
function readShebangInterpreter(script: string): string | undefined {
  const file = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, script));
  const found = file.find(isFile);
  const start = found && readIfPresent(found, script)?.toString('utf8', 0, MAX_SHEBANG_LENGTH);
  return /^#!(?:\S*env )?(\S*python[\d.]*)/.exec(start ?? '')?.[1];
}

/** Commands that print the version, the most exact first. */
function listQueries({ cwd, words, paths }: ServerCommand, workspace: string): string[][] {
  if (words.some((word) => /^uvx?$/.test(word))) {
    const getFlag = (flag: string) =>
      words.flatMap((word, index) =>
        word === flag || word.startsWith(`${flag}=`) ? (word.split('=')[1] ?? words[index + 1] ?? []) : [],
      );
    const folders = ['--directory', '--project'].flatMap((flag) => getFlag(flag).flatMap((value) => [flag, value]));
    // With `--no-sync`, uv uses the project's environment even if `.python-version` asks for another.
    const environments = words.includes('--no-sync')
      ? listFoldersUp(path.resolve(workspace, cwd, folders[1] ?? '.'), workspace)
      : [];
    const programs = process.platform === 'win32' ? 'Scripts' : 'bin';
    return [
      ...environments.map((folder) => [path.join(folder, '.venv', programs, 'python'), '--version']),
      ['uv', 'python', 'find', '--show-version', ...folders, ...getFlag('--python'), ...getFlag('-p')],
    ];
  }
  const inVenv = paths.find((file) => IN_VENV.test(file));
  const own = inVenv
    ? path.join(workspace, inVenv, '../python')
    : (words.find((word) => /(^|\/)python[\d.]*$/.test(word)) ?? readShebangInterpreter(words[0] ?? ''));
  return (own ? [own] : ['python3', 'python']).map((program) => [program, '--version']);
}

/** Such as `3.13`, or `undefined` if no interpreter says. */
export function findPythonVersion(command: ServerCommand, { cwd, workspace, env }: ServerTarget): string | undefined {
  for (const [program = '', ...args] of listQueries(command, workspace)) {
    const options = { cwd, env: { ...process.env, ...env }, timeout: TIMEOUT_MS };
    const { status, stdout } = spawnSync(program, args, { ...options, encoding: 'utf8' });
    if (status === 0) return /\b3\.\d+/.exec(stdout)?.[0];
  }
  return undefined;
}
