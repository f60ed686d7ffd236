// `menulock lint`: finds the faults in one menu.
import { addLocationsInFile } from '../check/add-locations.ts';
import { buildReport } from '../check/build-report.ts';
import { getMenusByName, lintServer, lintServerMenu } from '../check/lint-servers.ts';
import { probeServers } from '../check/probe-servers.ts';
import { measureMenus } from '../core/menu/measure.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { describeRecordedFaults } from '../core/rules/existing-faults.ts';
import { readMenuFile } from './menu-file.ts';

export function reportMenu(menu: Menu, { policy, name, lint }: FileConfig): Report {
  const result = {
    name,
    ...measureMenus(undefined, menu),
    diagnostics: [...describeRecordedFaults(name, menu), ...lintServerMenu(menu, { name, lint })],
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
    ...measureMenus(undefined, menu),
    diagnostics: [...diagnostics, ...lintServer(server, servers, getMenusByName(probedServers))],
    notes,
  }));
  return buildReport('lint', policy, results);
}
