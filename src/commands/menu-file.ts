import path from 'node:path';
import { parseMenu } from '../core/menu/parse-menu.ts';
import { UsageError } from '../core/model/errors.ts';
import type { Menu } from '../core/model/menu.ts';
import { readIfPresent } from '../io/files.ts';
import { readAtRef } from '../io/git/git.ts';

/** `source` is a file, or `REF:FILE` for a file in git. */
export async function readMenuFile(source: string, cwd: string): Promise<Menu> {
  const bytes = readIfPresent(path.resolve(cwd, source), source);
  if (bytes) return parseMenu(bytes, source);
  const [, ref, file] = /^([^:]{2,}|@):(.+)$/.exec(source) ?? [];
  if (ref === undefined || file === undefined) {
    throw new UsageError(`${source}: no such file. Give a menu file, or \`REF:FILE\` for one in git.`);
  }
  return parseMenu(await readAtRef(cwd, ref, file), source);
}
