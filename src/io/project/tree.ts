// The files of a folder that are not ignored, and their text.
import fs from 'node:fs';
import path from 'node:path';
import { errorMessage } from '../../core/model/errors.ts';
import { MEGABYTE } from '../../core/model/limits.ts';
import { code } from '../../core/model/text.ts';
import { isInside, relativePath } from '../files.ts';
import { unignoredFiles } from '../git/git.ts';
import { scratchFolder } from '../process/scratch.ts';
import { openDocument } from './document.ts';

const MOST_MEGABYTES = 2;
const NEVER_WALKED = ['.git', 'node_modules', '.venv', 'venv'];

/** Git reads `.gitignore` files for a folder that has no repository too, once it is lent an empty one. */
function withoutRepository(folder: string): Promise<string[]> {
  const { folder: gitDir, remove } = scratchFolder();
  return unignoredFiles(folder, gitDir).finally(remove);
}

function walk(root: string, folder = root): string[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (!entry.isDirectory()) return relativePath(root, file);
      return NEVER_WALKED.includes(entry.name) ? [] : walk(root, file);
    });
  } catch {
    return [];
  }
}

/** Named from `folder`, with `/`. A folder that its repository ignores as a whole is listed as if it had none. */
export async function listFolder(folder: string): Promise<{ files: string[]; note?: string }> {
  const files = await unignoredFiles(folder).catch(() => []);
  try {
    return { files: files.length ? files : await withoutRepository(folder) };
  } catch (error) {
    const note = `Git could not list the files, so \`.gitignore\` was not applied: ${code(errorMessage(error))}.`;
    return { files: walk(folder), note };
  }
}

export function textFrom(bytes: Uint8Array): { text: string } | { skipped: string } {
  const { text } = openDocument(bytes);
  return text.includes('\0') ? { skipped: 'it is not text' } : { text };
}

/** `bounds` are the real paths of the folders that a link may lead into. Nothing, for a file that is gone. */
export function readText(
  file: string,
  bounds: string[],
): { text: string; real: string } | { skipped: string } | undefined {
  try {
    const real = fs.realpathSync.native(file);
    if (!bounds.some((folder) => isInside(folder, real))) return { skipped: 'it is a link that leaves the project' };
    const stats = fs.statSync(real);
    if (!stats.isFile()) return undefined;
    if (stats.size > MOST_MEGABYTES * MEGABYTE) return { skipped: `it is over ${MOST_MEGABYTES} MB` };
    return { ...textFrom(fs.readFileSync(real)), real };
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code;
    return cause === 'ENOENT' ? undefined : { skipped: `it cannot be read (${cause ?? 'no cause given'})` };
  }
}
