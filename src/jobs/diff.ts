// The changes between two menu files.
import { measure } from '../menu/tokens.ts';
import { DEFAULT_SERVER, type Policy } from '../model/config.ts';
import type { Report } from '../model/report.ts';
import { menuChanges } from '../rules/change/compare.ts';
import { conclude } from './conclude.ts';
import { readMenuFile } from './menu-file.ts';

export async function diff(
  old: string,
  now: string,
  cwd: string,
  policy: Policy,
  name = DEFAULT_SERVER,
): Promise<Report> {
  const before = await readMenuFile(old, cwd);
  const after = await readMenuFile(now, cwd);
  const observations = menuChanges(name, before, after);
  return conclude('diff', policy, [{ name, baseline: 'file', ...measure(before, after), observations }], { name: old });
}
