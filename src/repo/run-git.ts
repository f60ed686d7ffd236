import { execFile } from 'node:child_process';

export const TIMEOUT_MS = 60_000;
// A partial clone may go to the network for any object: that must fail rather than ask for a password.
const UNATTENDED = { GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'never', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };

export const unattended = (): NodeJS.ProcessEnv => ({ ...process.env, ...UNATTENDED });

/** Git's way of answering "no", as opposed to failing. */
class NoAnswer extends Error {}

/** With the first line of what git said. */
export function gitError(error: { message: string; code?: unknown; killed?: boolean }, stderr: string): Error {
  if (error.code === 'ENOENT') return new Error('git is not on PATH');
  if (error.killed) return new Error(`git gave no answer within ${TIMEOUT_MS / 1000} s`);
  return new (error.code === 1 ? NoAnswer : Error)(stderr.trim().split('\n')[0] || error.message);
}

/** Resolves to stdout. */
export function git(cwd: string, args: string[]): Promise<Buffer> {
  const options = { cwd, env: unattended(), encoding: 'buffer', maxBuffer: Infinity, timeout: TIMEOUT_MS } as const;
  return new Promise((resolve, reject) => {
    const child = execFile('git', args, options, (error, stdout, stderr) =>
      error ? reject(gitError(error, stderr.toString())) : resolve(stdout),
    );
    child.stdin?.destroy();
  });
}

/** For commands that exit with 1 when there is no answer. Any other failure throws. */
export async function ask(cwd: string, ...args: string[]): Promise<string | undefined> {
  try {
    return (await git(cwd, args)).toString().trim();
  } catch (error) {
    if (error instanceof NoAnswer) return undefined;
    throw error;
  }
}
