import crossSpawn from 'cross-spawn';
import { spawn, type ChildProcess, type ChildProcessByStdio, type SpawnOptions } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

export type PipedProcess = ChildProcessByStdio<Writable | null, Readable, Readable>;

const children = new Set<ChildProcess>();

/** The process that `spawnCommand` started with this id, unless it has exited and the id may belong to another. */
export const findRunningChild = (pid: number): ChildProcess | undefined =>
  [...children].find((child) => child.pid === pid && child.exitCode === null && child.signalCode === null);

/**
 * Starts a command in its own process group, with stdout and stderr piped.
 * A string is run by a shell. An array is a program and its arguments.
 */
export function spawnCommand(
  command: string | string[],
  { cwd, env, stdin }: { cwd: string; env: Record<string, string>; stdin: 'pipe' | 'ignore' },
): PipedProcess {
  const isWindows = process.platform === 'win32';
  const shell = typeof command === 'string';
  const [file = '', ...args] = shell ? [command.trim()] : command;
  const stdio = [stdin, 'pipe' as const, 'pipe' as const];
  const options: SpawnOptions = { cwd, env, shell, stdio, detached: !isWindows, windowsHide: true };
  // On Windows, programs such as `npx` are batch files, which need `cmd.exe` and its quoting rules.
  // Other platforms skip cross-spawn, because loading it takes time.
  const child = isWindows && !shell ? crossSpawn(file, args, options) : spawn(file, args, options);
  children.add(child.on('close', () => children.delete(child)));
  return child as PipedProcess;
}

/** The command as a person would type it. */
export function formatCommandLine(command: string | string[]): string {
  if (typeof command === 'string') return command.trim();
  return command.map((word) => (/^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}
