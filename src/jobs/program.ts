// How the reader of a printed command starts this copy of menulock from their own shell.
import fs from 'node:fs';
import path from 'node:path';
import { field, textField } from '../model/json.ts';
import { shellWord } from '../model/shell.ts';
import { isInside } from '../repo/files.ts';

/** What the `package.json` in `folder` asks for as menulock. */
function specIn(folder: string): string | undefined {
  try {
    const manifest: unknown = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    return ['dependencies', 'devDependencies'].map((key) => textField(field(manifest, key), 'menulock')).find(Boolean);
  } catch {
    return undefined;
  }
}

/** `home` is the folder of this copy. Only a global install puts `menulock` on the reader's `PATH`. */
export function localProgram(cwd: string, home = path.dirname(__dirname)): string {
  const owner = path.resolve(home, '../..');
  const spec = path.basename(path.dirname(home)) === 'node_modules' && specIn(owner);
  if (!spec) return 'menulock';
  // Anywhere else `npx menulock` would ask the registry, where the name may be a stranger's.
  if (isInside(owner, cwd)) return 'npx menulock';
  const source = spec.startsWith('file:')
    ? `file:${path.resolve(owner, spec.slice('file:'.length))}`
    : spec.replace(/(https?:\/\/)[^/]*@/, '$1'); // An address may hold a token.
  return `npx ${shellWord(source)}`;
}
