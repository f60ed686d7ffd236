// The faults in one menu.
import { measure } from '../menu/tokens.ts';
import type { Config, FileConfig } from '../model/config.ts';
import type { Menu } from '../model/menu.ts';
import type { Report } from '../model/report.ts';
import { recordedFaults } from '../rules/faults.ts';
import { conclude } from './conclude.ts';
import { faultsAmong, faultsOf } from './faults.ts';
import { menusOf, observeAll } from './live.ts';
import { locateInFile } from './locate.ts';
import { readMenuFile } from './menu-file.ts';

export function ofMenu(menu: Menu, { policy, name, lint }: FileConfig): Report {
  const outcome = {
    name,
    ...measure(undefined, menu),
    observations: [...recordedFaults(name, menu), ...faultsOf(menu, { name, lint })],
  };
  return conclude('lint', policy, [outcome]);
}

export const ofFile = async (file: string, config: FileConfig): Promise<Report> =>
  locateInFile(ofMenu(await readMenuFile(file, config.cwd), config), file, config.cwd);

export async function ofServers({ servers, policy }: Config): Promise<Report> {
  const lives = await observeAll(servers);
  const outcomes = lives.map(({ server, menu, artifact, wire, notes }) => ({
    name: server.name,
    artifact,
    ...measure(undefined, menu),
    observations: [...wire, ...faultsAmong(server, servers, menusOf(lives))],
    notes,
  }));
  return conclude('lint', policy, outcomes);
}
