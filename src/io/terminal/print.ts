import fs from 'node:fs';
import { errorMessage, UsageError } from '../../core/model/errors.ts';

const STDOUT = 1;

export const cannotPrint = (error: unknown): UsageError =>
  new UsageError(`cannot write the report (${errorMessage(error)}). Check the free space where it goes.`);

/** To a file, Node's own stream makes one write and ignores a short one, which is how a disk that fills up answers. */
export function print(text: string): void {
  try {
    if (fs.fstatSync(STDOUT).isFile()) fs.writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error) {
    throw cannotPrint(error);
  }
}
