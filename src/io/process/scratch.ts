import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { beforeEnding } from './ending.ts';

export interface Scratch {
  folder: string;
  remove: () => void;
}

/** An empty folder that only this user can read, and that does not outlive this process. */
export function scratchFolder(): Scratch {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-')));
  const withdraw = beforeEnding('files', remove);
  function remove(): void {
    withdraw();
    try {
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A temporary folder that is left behind changes no verdict.
    }
  }
  return { folder, remove };
}
