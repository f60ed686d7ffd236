import fs from 'node:fs';
import path from 'node:path';
import { errorMessage, UsageError } from '../core/model/errors.ts';
import { MAX_FILE_MEGABYTES, MEGABYTE } from '../core/model/menu-limits.ts';

/** A relative path with forward slashes, as git and GitHub write it. */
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

/** Lists `folder` and its ancestors, up to `top` or the root. For a relative path, the last one is `.`. */
export function listFoldersUp(folder: string, top?: string): string[] {
  const parent = path.dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...listFoldersUp(parent, top)];
}

/** Returns `undefined` for a file over the limit. A pipe or a device has no size and may never end. */
function readWithinLimit(descriptor: number): Buffer | undefined {
  const maxBytes = MAX_FILE_MEGABYTES * MEGABYTE;
  const stats = fs.fstatSync(descriptor);
  if (stats.isFile()) return stats.size > maxBytes ? undefined : fs.readFileSync(descriptor);
  const [chunks, buffer] = [[] as Buffer[], Buffer.alloc(MEGABYTE)];
  for (let total = 0, length; (length = fs.readSync(descriptor, buffer)) > 0;) {
    if ((total += length) > maxBytes) return undefined;
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(chunks);
}

/** `shownAs` is the file's name in error messages. */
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
  throw new UsageError(
    `${shownAs}: the file contains more than ${MAX_FILE_MEGABYTES} MB. Check the path, or split it.`,
  );
}

export function hasExited(pid: number): boolean {
  try {
    // Signal 0 only tests whether the process exists.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A process that was killed while writing leaves its temporary file, which wastes space and could be committed. */
function removeStaleTempFiles(target: string): void {
  const folder = path.dirname(target);
  for (const name of fs.readdirSync(folder)) {
    const [, targetName, pid] = /^\.(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
    if (targetName === path.basename(target) && hasExited(Number(pid)))
      fs.rmSync(path.join(folder, name), { force: true });
  }
}

/** Writes through a temporary file, so that the file is never partly written, even after a crash. */
export function writeAtomically(file: string, content: string | Uint8Array, shownAs: string): void {
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const tempFile = path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    removeStaleTempFiles(target);
    fs.writeFileSync(tempFile, content, { flush: true, mode: fs.statSync(target, { throwIfNoEntry: false })?.mode });
    fs.renameSync(tempFile, target);
  } catch (error) {
    if (fs.existsSync(tempFile)) fs.rmSync(tempFile);
    throw new UsageError(
      `${shownAs}: cannot write it (${errorMessage(error)}). Nothing was changed. Check the folder and the free space.`,
    );
  }
}
