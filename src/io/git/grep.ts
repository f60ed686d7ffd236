// Searches the project's files for text. A failed search finds nothing, so rely only on a match, never on its absence.
import { spawnSync } from 'node:child_process';
import { MEGABYTE } from '../../core/model/menu-limits.ts';

const TIMEOUT_MS = 5000;
const results = new Map<string, string[]>();

/** In a `container:` job the checkout belongs to another user, and git refuses to open it unless told to. */
const getTrustFlags = (cwd: string): string[] => (process.env.GITHUB_ACTIONS ? ['-c', `safe.directory=${cwd}`] : []);

/** The texts go through stdin, because they may be secret. */
function grep(cwd: string, texts: string[], flags: string[]): string[] {
  const input = texts.filter((text) => text.trim() && !/[\r\n\0]/.test(text)).join('\n');
  if (!input) return [];
  const key = JSON.stringify([cwd, flags, input]);
  let lines = results.get(key);
  if (!lines) {
    const plain = ['-h', '-I', '--no-color', '--no-line-number', '--no-column'];
    const args = [...getTrustFlags(cwd), 'grep', ...plain, '--fixed-strings', '-f', '-', ...flags];
    const { status, stdout } = spawnSync('git', args, {
      cwd,
      input,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_NO_LAZY_FETCH: '1' },
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
      maxBuffer: 64 * MEGABYTE,
    });
    results.set(key, (lines = status === 0 ? stdout.split('\n') : []));
  }
  return lines;
}

/** Returns the `texts` that appear as whole words in a file of the current commit. */
export const findCommitted = (workspace: string, texts: string[]): Set<string> =>
  new Set(grep(workspace, texts, ['--only-matching', '--word-regexp', 'HEAD', '--']));

/** The lines that contain `text`, in the files under `folder` that git does not ignore. */
export const findLines = (folder: string, text: string): string[] =>
  grep(folder, [text], ['--no-index', '--exclude-standard']);
