// Works out the `uses:` value that refers to this copy of the Action.
import fs from 'node:fs';
import path from 'node:path';
import { findWorkspace } from '../../config/load.ts';
import { UsageError } from '../../core/model/errors.ts';
import { field, textField } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { relativePath } from '../../io/files.ts';
import { hasRepository, resolveCommit } from '../../io/git/git.ts';
import { queryGit } from '../../io/git/run-git.ts';
import type { Checkout } from './toolchain.ts';

const USES = /^([\w.-]+(\/[\w.-]+)+@[\w./+-]+|\.\/[\w./ @-]*)$/;
const ON_GITHUB =
  /^(?:[\w+]+:\/\/)?(?:[^/]*@)?github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?#([\w./+-]+)(?:::path:\/?([\w./-]+))?$/;

/** Converts a git URL that ends in `#REF`, or in `#REF::path:FOLDER`, which is npm's syntax for a subfolder. */
function parseGitUrl(url = ''): string | undefined {
  const [, repository, ref = '', folder = '.'] = ON_GITHUB.exec(url) ?? [];
  return repository && `${path.posix.join(repository, folder)}@${ref}`;
}

/** npm and npx record the source of each package in `node_modules/.package-lock.json`. */
function findInstallSource(installDir: string): string | undefined {
  try {
    const lock: unknown = JSON.parse(fs.readFileSync(path.join(installDir, '../.package-lock.json'), 'utf8'));
    return parseGitUrl(
      textField(field(field(lock, 'packages'), `node_modules/${path.basename(installDir)}`), 'resolved'),
    );
  } catch {
    return undefined;
  }
}

async function findCloneSource(installDir: string): Promise<string | undefined> {
  if (!hasRepository(findWorkspace(installDir)) || !fs.existsSync(path.join(installDir, 'action.yml')))
    return undefined;
  const [origin, commit] = await Promise.all([
    queryGit(installDir, 'config', 'remote.origin.url'),
    resolveCommit(installDir, 'HEAD'),
  ]);
  // An untracked copy, such as one in node_modules, is not part of the repository around it.
  const manifest = await queryGit(installDir, 'ls-files', '--full-name', 'action.yml');
  return origin && commit && manifest && parseGitUrl(`${origin}#${commit}::path:${path.posix.dirname(manifest)}`);
}

/** `installDir` is the folder that contains this copy's `action.yml` and `dist/`. */
export async function resolveActionReference(
  given: string | undefined,
  installDir: string,
  root: string,
  { files }: Checkout,
) {
  if (given !== undefined) {
    if (USES.test(given)) return given;
    throw new UsageError(`\`--uses\` cannot be ${code(given)}. Write it as \`OWNER/REPO@REF\` or \`./folder\`.`);
  }
  const folder = relativePath(root, installDir);
  const isCopied = ['action.yml', 'dist/action.cjs'].every((file) => files.includes(path.posix.join(folder, file)));
  const found = isCopied ? `./${folder}` : (findInstallSource(installDir) ?? (await findCloneSource(installDir)));
  if (found) return found;
  throw new UsageError(
    'This copy of menulock is not known to come from github.com, so nothing was written. Pass `--uses OWNER/REPO@REF` to name the repository that contains the Action.',
  );
}
