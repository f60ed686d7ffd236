import fs from 'node:fs';
import { errorMessage, UsageError } from '../../core/model/errors.ts';

const STDOUT = 1;

export const toPrintError = (error: unknown): UsageError =>
  new UsageError(`cannot write the report (${errorMessage(error)}). Check the free disk space.`);

/** Writes to a file directly, because `process.stdout` ignores the partial write that a full disk causes. */
export function print(text: string): void {
  try {
    if (fs.fstatSync(STDOUT).isFile()) fs.writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error) {
    throw toPrintError(error);
  }
}
