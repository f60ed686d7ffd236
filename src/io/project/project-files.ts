// Lists the files in a folder that git does not ignore, and reads their text.
import fs from 'node:fs';
import path from 'node:path';
import { errorMessage } from '../../core/model/errors.ts';
import { MEGABYTE } from '../../core/model/menu-limits.ts';
import { code } from '../../core/model/text.ts';
import { isInside, relativePath } from '../files.ts';
import { listUnignoredFiles } from '../git/git.ts';
import { createTempFolder } from '../process/temp-folder.ts';
import { decodeTextFile } from './text-file.ts';

const MAX_MEGABYTES = 2;
const SKIPPED_FOLDERS = ['.git', 'node_modules', '.venv', 'venv'];

/** Git applies `.gitignore` outside a repository too, if it is given an empty git directory. */
function listWithoutRepository(folder: string): Promise<string[]> {
  const { folder: gitDir, remove } = createTempFolder();
  return listUnignoredFiles(folder, gitDir).finally(remove);
}

function walk(root: string, folder = root): string[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (!entry.isDirectory()) return relativePath(root, file);
      return SKIPPED_FOLDERS.includes(entry.name) ? [] : walk(root, file);
    });
  } catch {
    return [];
  }
}

/** Returns POSIX paths relative to `folder`. An ignored folder is listed as if it were outside the repository. */
export async function listFolder(folder: string): Promise<{ files: string[]; note?: string }> {
  const files = await listUnignoredFiles(folder).catch(() => []);
  try {
    return { files: files.length ? files : await listWithoutRepository(folder) };
  } catch (error) {
    const note = `Git could not list the files, so \`.gitignore\` was not applied: ${code(errorMessage(error))}.`;
    return { files: walk(folder), note };
  }
}

export function decodeIfText(bytes: Uint8Array): { text: string } | { skipped: string } {
  const { text } = decodeTextFile(bytes);
  return text.includes('\0') ? { skipped: 'it is not text' } : { text };
}

/** A symlink must point into `allowedFolders`, which are real paths. Returns undefined if the file does not exist. */
export function readProjectText(
  file: string,
  allowedFolders: string[],
): { text: string; realPath: string } | { skipped: string } | undefined {
  try {
    const realPath = fs.realpathSync.native(file);
    if (!allowedFolders.some((folder) => isInside(folder, realPath)))
      return { skipped: 'it is a symlink to a file outside the project' };
    const stats = fs.statSync(realPath);
    if (!stats.isFile()) return undefined;
    if (stats.size > MAX_MEGABYTES * MEGABYTE) return { skipped: `it is over ${MAX_MEGABYTES} MB` };
    return { ...decodeIfText(fs.readFileSync(realPath)), realPath };
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code;
    return cause === 'ENOENT' ? undefined : { skipped: `it cannot be read (${cause ?? 'unknown error'})` };
  }
}
