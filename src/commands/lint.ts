// `menulock lint`: finds the faults in one menu.
import { buildReport } from '../check/build-report.ts';
import { lintServer, lintServerMenu, menusByName } from '../check/lint-servers.ts';
import { addLocationsInFile } from '../check/locate.ts';
import { probeServers } from '../check/probe-servers.ts';
import { measure } from '../core/menu/tokens.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { recordedFaults } from '../core/rules/faults.ts';
import { readMenuFile } from './menu-file.ts';

export function reportMenu(menu: Menu, { policy, name, lint }: FileConfig): Report {
  const result = {
    name,
    ...measure(undefined, menu),
    diagnostics: [...recordedFaults(name, menu), ...lintServerMenu(menu, { name, lint })],
  };
  return buildReport('lint', policy, [result]);
}

export const reportFile = async (file: string, config: FileConfig): Promise<Report> =>
  addLocationsInFile(reportMenu(await readMenuFile(file, config.cwd), config), file, config.cwd);

export async function reportServers({ servers, policy }: Config): Promise<Report> {
  const probedServers = await probeServers(servers);
  const results = probedServers.map(({ server, menu, artifact, diagnostics, notes }) => ({
    name: server.name,
    artifact,
    ...measure(undefined, menu),
    diagnostics: [...diagnostics, ...lintServer(server, servers, menusByName(probedServers))],
    notes,
  }));
  return buildReport('lint', policy, results);
}
