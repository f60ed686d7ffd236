// Lets one process at a time read, change and write a file.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, UsageError } from '../core/model/errors.ts';
import { isGone } from './files.ts';

const WAIT_MS = 60_000;

/** The locks on `target` that running processes hold. Those of dead processes are removed. */
function liveLocks(target: string): string[] {
  const folder = path.dirname(target);
  return fs.readdirSync(folder).flatMap((name) => {
    const [, locked, pid] = /^\.(.+)\.(\d+)-[\da-f]+\.lock$/.exec(name) ?? [];
    if (locked !== path.basename(target)) return [];
    const lock = path.join(folder, name);
    if (!isGone(Number(pid))) return [lock];
    fs.rmSync(lock, { force: true });
    return [];
  });
}

/**
 * Each contender writes a lock file of its own and goes ahead only if it then sees no other.
 * With one shared file, two processes that clear a stale lock could remove each other's new one.
 */
async function acquire(target: string, own: string): Promise<void> {
  const deadline = Date.now() + WAIT_MS;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  for (;;) {
    fs.writeFileSync(own, '');
    const other = liveLocks(target).find((lock) => lock !== own);
    if (other === undefined) return;
    fs.rmSync(own);
    if (Date.now() > deadline) throw new Error(`another process holds ${other}; delete that file if none is running`);
    await sleep(10 + Math.random() * 90);
  }
}

/** `shownAs` is the name that an error gives the file. */
export async function withFileLock<T>(file: string, shownAs: string, work: () => Promise<T>): Promise<T> {
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const name = `.${path.basename(target)}.${process.pid}-${randomBytes(4).toString('hex')}.lock`;
  const own = path.join(path.dirname(target), name);
  try {
    await acquire(target, own).catch((error: unknown) => {
      throw new UsageError(`${shownAs}: cannot write it (${errorMessage(error)}). Nothing was changed.`);
    });
    return await work();
  } finally {
    if (fs.existsSync(own)) fs.rmSync(own);
  }
}
