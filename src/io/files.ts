import fs from 'node:fs';
import path from 'node:path';
import { errorMessage, UsageError } from '../core/model/errors.ts';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../core/model/limits.ts';

/** As git and GitHub name it. */
export const relativePath = (folder: string, file: string): string =>
  path.relative(folder, file).split(path.sep).join('/');

export function isInside(folder: string, file: string): boolean {
  const relative = relativePath(folder, file);
  // On Windows, the path to another drive is absolute.
  return relative.split('/')[0] !== '..' && !path.isAbsolute(relative);
}

export function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** From `folder` up to `top`, or as far as it goes. */
export function foldersUp(folder: string, top?: string): string[] {
  const parent = path.dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...foldersUp(parent, top)];
}

/** Nothing for a file past the limit. A pipe or a device tells no size, and may never end. */
function readWithinLimit(descriptor: number): Buffer | undefined {
  const most = MAX_FILE_MEGABYTES * MEGABYTE;
  const stats = fs.fstatSync(descriptor);
  if (stats.isFile()) return stats.size > most ? undefined : fs.readFileSync(descriptor);
  const [chunks, buffer] = [[] as Buffer[], Buffer.alloc(MEGABYTE)];
  for (let total = 0, length; (length = fs.readSync(descriptor, buffer)) > 0;) {
    if ((total += length) > most) return undefined;
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(chunks);
}

/** `shownAs` is the name that an error gives the file. */
export function readIfPresent(file: string, shownAs: string): Buffer | undefined {
  let descriptor;
  try {
    const bytes = readWithinLimit((descriptor = fs.openSync(file, 'r')));
    if (bytes) return bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new UsageError(`${shownAs}: cannot read it (${errorMessage(error)}). Check the path and its permissions.`);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
  throw new UsageError(`${shownAs}: the file holds more than ${MAX_FILE_MEGABYTES} MB. Check the path, or split it.`);
}

export function isGone(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A run that was killed as it wrote has left its draft, which takes space and could be committed. */
function removeDeadDrafts(target: string): void {
  const folder = path.dirname(target);
  for (const name of fs.readdirSync(folder)) {
    const [, of, pid] = /^\.(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
    if (of === path.basename(target) && isGone(Number(pid))) fs.rmSync(path.join(folder, name), { force: true });
  }
}

/** A reader, or a crash, finds the old file or the new one and never a part. */
export function writeAtomically(file: string, content: string | Uint8Array, shownAs: string): void {
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    removeDeadDrafts(target);
    fs.writeFileSync(draft, content, { flush: true, mode: fs.statSync(target, { throwIfNoEntry: false })?.mode });
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw new UsageError(
      `${shownAs}: cannot write it (${errorMessage(error)}). Nothing was changed. Check the folder and the free space.`,
    );
  }
}
