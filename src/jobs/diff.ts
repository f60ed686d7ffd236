// The changes between two menu files.
import { measure } from '../menu/tokens.ts';
import type { FileConfig } from '../model/config.ts';
import type { Report } from '../model/report.ts';
import { menuChanges } from '../rules/change/compare.ts';
import { underContract } from '../rules/release/contract.ts';
import { conclude } from './conclude.ts';
import { locateInFile } from './locate.ts';
import { readMenuFile } from './menu-file.ts';

export async function diff(old: string, now: string, { cwd, policy, name, unstable }: FileConfig): Promise<Report> {
  const before = await readMenuFile(old, cwd);
  const after = await readMenuFile(now, cwd);
  const observations = underContract(menuChanges(name, before, after), before, after, unstable, policy);
  const report = conclude('diff', policy, [{ name, baseline: 'file', ...measure(before, after), observations }], {
    name: old,
  });
  return locateInFile(report, now, cwd);
}
