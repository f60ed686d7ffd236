import fs from 'node:fs';
import path from 'node:path';
import { messageOf, UsageError } from '../model/errors.ts';

/** As git and GitHub name it. */
export const pathFrom = (folder: string, file: string): string => path.relative(folder, file).split(path.sep).join('/');

/** `shownAs` is the name that an error gives the file. */
export function readIfPresent(file: string, shownAs: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new UsageError(`${shownAs}: cannot read it (${messageOf(error)}). Check the path and its permissions.`);
  }
}

/** A reader, or a crash, finds the old file or the new one and never a part. */
export function writeAtomically(file: string, content: string | Uint8Array, shownAs: string): void {
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file;
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(draft, content, { flush: true, mode: fs.statSync(target, { throwIfNoEntry: false })?.mode });
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw new UsageError(
      `${shownAs}: cannot write it (${messageOf(error)}). Nothing was changed. Check the folder and the free space.`,
    );
  }
}
