// Lets one process at a time read, change and write a file.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, UsageError } from '../core/model/errors.ts';
import { hasExited } from './files.ts';

const WAIT_MS = 60_000;

/** Lists the locks on `target` that belong to running processes, and removes the stale ones. */
function listActiveLocks(target: string): string[] {
  const folder = path.dirname(target);
  return fs.readdirSync(folder).flatMap((name) => {
    const [, locked, pid] = /^\.(.+)\.(\d+)-[\da-f]+\.lock$/.exec(name) ?? [];
    if (locked !== path.basename(target)) return [];
    const lock = path.join(folder, name);
    if (!hasExited(Number(pid))) return [lock];
    fs.rmSync(lock, { force: true });
    return [];
  });
}

/**
 * Each process writes its own lock file, and continues only if it then finds no other.
 * With one shared lock file, two processes that clear a stale lock could remove each other's new lock.
 */
async function acquire(target: string, ownLock: string): Promise<void> {
  const deadline = Date.now() + WAIT_MS;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  for (;;) {
    fs.writeFileSync(ownLock, '');
    const other = listActiveLocks(target).find((lock) => lock !== ownLock);
    if (other === undefined) return;
    fs.rmSync(ownLock);
    if (Date.now() > deadline) throw new Error(`another process holds ${other}; delete that file if none is running`);
    await sleep(10 + Math.random() * 90);
  }
}

/** `shownAs` is the file's name in error messages. */
export async function withFileLock<T>(file: string, shownAs: string, work: () => Promise<T>): Promise<T> {
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const name = `.${path.basename(target)}.${process.pid}-${randomBytes(4).toString('hex')}.lock`;
  const ownLock = path.join(path.dirname(target), name);
  try {
    await acquire(target, ownLock).catch((error: unknown) => {
      throw new UsageError(`${shownAs}: cannot write it (${errorMessage(error)}). Nothing was changed.`);
    });
    return await work();
  } finally {
    if (fs.existsSync(ownLock)) fs.rmSync(ownLock);
  }
}
