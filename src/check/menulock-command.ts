// Works out the shell command that starts this copy of menulock, for the commands that reports print.
import fs from 'node:fs';
import path from 'node:path';
import { field, textField } from '../core/model/json.ts';
import { quoteShellWord } from '../core/model/shell.ts';
import { isInside, listFoldersUp } from '../io/files.ts';
import { buildNpxCommand } from '../io/npm/npx.ts';

/** Captures the project that installed a package, in the layout of npm or pnpm. */
const INSTALLED_PACKAGE = /^(.*?)[\\/]node_modules[\\/](?:\.pnpm[\\/][^\\/]+[\\/]node_modules[\\/])?[^\\/]+$/;
/** The pre-commit framework installs into its cache, which is on `PATH` only while a hook runs. */
const INSTALLED_BY_PRE_COMMIT = /[\\/]node_env-[^\\/]+[\\/](?:lib|Scripts)[\\/]node_modules[\\/][^\\/]+$/;

/** Returns `undefined` if the file cannot be read, which only affects how a command is printed. */
function readPackageJson(folder: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Whether a `package.json` from `folder` up to `root` has `devEngines`, which can make npx refuse to start. */
const hasDevEngines = (folder: string, root: string): boolean =>
  listFoldersUp(folder).some(
    (each) => isInside(root, each) && field(readPackageJson(each), 'devEngines') !== undefined,
  );

/** `installDir` is the folder of this copy. Only a global install puts `menulock` on the user's `PATH`. */
export function getMenulockCommand(cwd: string, installDir = path.dirname(__dirname)): string {
  if (INSTALLED_BY_PRE_COMMIT.test(installDir))
    // With forward slashes, most Windows paths need no quotes, which PowerShell does not accept around a program.
    return [process.execPath, path.join(installDir, 'dist', 'cli.cjs')]
      .map((file) => quoteShellWord(file.replaceAll(path.sep, '/')))
      .join(' ');
  const project = INSTALLED_PACKAGE.exec(installDir)?.[1];
  if (!project) return 'menulock';
  const manifest = readPackageJson(project);
  const spec = ['dependencies', 'devDependencies']
    .map((key) => textField(field(manifest, key), 'menulock'))
    .find(Boolean);
  if (!spec) return 'menulock';
  // Outside that project `npx menulock` would query the registry, where someone else may own the name.
  if (isInside(project, cwd)) return hasDevEngines(cwd, project) ? 'npx --force menulock' : 'npx menulock';
  const source = spec.startsWith('file:')
    ? `file:${path.resolve(project, spec.slice('file:'.length))}`
    : spec.replace(/(https?:\/\/)[^/]*@/, '$1'); // A URL may contain a token.
  return buildNpxCommand(source);
}
