// The faults in one menu.
import { measure } from '../core/menu/tokens.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { recordedFaults } from '../core/rules/faults.ts';
import { conclude } from '../check/build-report.ts';
import { faultsAmong, faultsOf } from '../check/lint-servers.ts';
import { menusOf, observeAll } from '../check/probe-servers.ts';
import { locateInFile } from '../check/locate.ts';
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
