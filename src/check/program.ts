// How the reader of a printed command starts this copy of menulock from their own shell.
import fs from 'node:fs';
import path from 'node:path';
import { field, textField } from '../core/model/json.ts';
import { foldersUp, isInside } from '../io/files.ts';
import { npxCommand } from '../io/npm/npx.ts';

/** Captures the project that installed a package, in the layout of npm or pnpm. */
const INSTALLED = /^(.*?)[\\/]node_modules[\\/](?:\.pnpm[\\/][^\\/]+[\\/]node_modules[\\/])?[^\\/]+$/;

/** Nothing if it cannot be read. That changes only how a command is printed. */
function readManifest(folder: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Whether a `package.json` from `folder` up to `root` has `devEngines`, which can make npx refuse to start. */
const hasDevEngines = (folder: string, root: string): boolean =>
  foldersUp(folder).some((each) => isInside(root, each) && field(readManifest(each), 'devEngines') !== undefined);

/** `home` is the folder of this copy. Only a global install puts `menulock` on the reader's `PATH`. */
export function localProgram(cwd: string, home = path.dirname(__dirname)): string {
  const owner = INSTALLED.exec(home)?.[1];
  if (!owner) return 'menulock';
  const manifest = readManifest(owner);
  const spec = ['dependencies', 'devDependencies']
    .map((key) => textField(field(manifest, key), 'menulock'))
    .find(Boolean);
  if (!spec) return 'menulock';
  // Anywhere else `npx menulock` would ask the registry, where the name may be a stranger's.
  if (isInside(owner, cwd)) return hasDevEngines(cwd, owner) ? 'npx --force menulock' : 'npx menulock';
  const source = spec.startsWith('file:')
    ? `file:${path.resolve(owner, spec.slice('file:'.length))}`
    : spec.replace(/(https?:\/\/)[^/]*@/, '$1'); // An address may hold a token.
  return npxCommand(source);
}
