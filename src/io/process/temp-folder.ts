import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { registerCleanup } from './cleanup.ts';

export interface TempFolder {
  folder: string;
  remove: () => void;
}

/** A build may leave read-only folders, as Go does, whose files cannot be removed. */
function makeWritable(folder: string): void {
  fs.chmodSync(folder, 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(path.join(folder, entry.name));
}

/** Creates an empty folder that only this user can read. It is removed when this process exits. */
export function createTempFolder(): TempFolder {
  // Only the native function expands a short Windows name such as `RUNNER~1`, as git and Python do in the paths they print.
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-')));
  const unregisterCleanup = registerCleanup('files', remove);
  function remove(): void {
    unregisterCleanup();
    for (const isRetry of [false, true]) {
      try {
        if (isRetry) makeWritable(folder);
        fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
        return;
      } catch {
        // A leftover temporary folder does not affect the result.
      }
    }
  }
  return { folder, remove };
}
