// The faults in one menu.
import { measure } from '../menu/tokens.ts';
import type { Config, FileConfig } from '../model/config.ts';
import type { Report } from '../model/report.ts';
import { recordedFaults } from '../rules/faults.ts';
import { conclude } from './conclude.ts';
import { observeAll } from './live.ts';
import { locateInFile } from './locate.ts';
import { readMenuFile } from './menu-file.ts';

export async function lintFile(file: string, { cwd, policy, name }: FileConfig): Promise<Report> {
  const menu = await readMenuFile(file, cwd);
  const outcome = { name, ...measure(undefined, menu), observations: recordedFaults(name, menu) };
  return locateInFile(conclude('lint', policy, [outcome]), file, cwd);
}

export async function lintServers({ servers, policy }: Config): Promise<Report> {
  const outcomes = (await observeAll(servers)).map(({ server, menu, wire, notes }) => ({
    name: server.name,
    ...measure(undefined, menu),
    observations: wire,
    notes,
  }));
  return conclude('lint', policy, outcomes);
}
