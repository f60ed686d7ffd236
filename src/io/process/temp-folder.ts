import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { registerCleanup } from './cleanup.ts';

export interface TempFolder {
  folder: string;
  remove: () => void;
}

/** Creates an empty folder that only this user can read. It is removed when this process exits. */
export function createTempFolder(): TempFolder {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-')));
  const unregisterCleanup = registerCleanup('files', remove);
  function remove(): void {
    unregisterCleanup();
    try {
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A leftover temporary folder does not affect the result.
    }
  }
  return { folder, remove };
}
