// How a workflow names the Action.
import fs from 'node:fs';
import path from 'node:path';
import { findWorkspace } from '../../config/load.ts';
import { UsageError } from '../../core/model/errors.ts';
import { field, textField } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { relativePath } from '../../io/files.ts';
import { hasRepository, resolveCommit } from '../../io/git/git.ts';
import { ask } from '../../io/git/run-git.ts';
import type { Checkout } from './project.ts';

const USES = /^([\w.-]+(\/[\w.-]+)+@[\w./+-]+|\.\/[\w./ @-]*)$/;
const ON_GITHUB =
  /^(?:[\w+]+:\/\/)?(?:[^/]*@)?github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?#([\w./+-]+)(?:::path:\/?([\w./-]+))?$/;

/** From a git address that ends in `#REF`, or in `#REF::path:FOLDER` as npm writes a subfolder. */
function fromAddress(address = ''): string | undefined {
  const [, repository, ref = '', folder = '.'] = ON_GITHUB.exec(address) ?? [];
  return repository && `${path.posix.join(repository, folder)}@${ref}`;
}

/** npm, and so npx, notes beside a package where it came from. */
function installedFrom(home: string): string | undefined {
  try {
    const lock: unknown = JSON.parse(fs.readFileSync(path.join(home, '../.package-lock.json'), 'utf8'));
    return fromAddress(textField(field(field(lock, 'packages'), `node_modules/${path.basename(home)}`), 'resolved'));
  } catch {
    return undefined;
  }
}

async function clonedFrom(home: string): Promise<string | undefined> {
  if (!hasRepository(findWorkspace(home)) || !fs.existsSync(path.join(home, 'action.yml'))) return undefined;
  const [origin, commit] = await Promise.all([ask(home, 'config', 'remote.origin.url'), resolveCommit(home, 'HEAD')]);
  // An untracked copy, such as one in node_modules, is not part of the repository around it.
  const manifest = await ask(home, 'ls-files', '--full-name', 'action.yml');
  return origin && commit && manifest && fromAddress(`${origin}#${commit}::path:${path.posix.dirname(manifest)}`);
}

/** `home` is the folder that holds this copy's `action.yml` and `dist/`. */
export async function usesOf(given: string | undefined, home: string, root: string, { files }: Checkout) {
  if (given !== undefined) {
    if (USES.test(given)) return given;
    throw new UsageError(`\`--uses\` cannot be ${code(given)}. Write it as \`OWNER/REPO@REF\` or \`./folder\`.`);
  }
  const folder = relativePath(root, home);
  const isCopied = ['action.yml', 'dist/action.cjs'].every((file) => files.includes(path.posix.join(folder, file)));
  const found = isCopied ? `./${folder}` : (installedFrom(home) ?? (await clonedFrom(home)));
  if (found) return found;
  throw new UsageError(
    'This copy of menulock is not known to come from github.com, so nothing was written. Pass `--uses OWNER/REPO@REF` to name the repository that holds the Action.',
  );
}
