// `menulock tokens`: counts the tokens of a menu.
import { buildReport } from '../check/build-report.ts';
import { probeServers, withListsOnly } from '../check/probe-servers.ts';
import type { ServerResult } from '../check/types.ts';
import { measureMenus } from '../core/menu/measure.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { getTokenCosts } from '../core/rules/token-costs.ts';
import { readMenuFile } from './menu-file.ts';

const toServerResult = (name: string, menu: Menu | undefined): ServerResult => ({
  name,
  ...measureMenus(undefined, menu),
  costs: menu && getTokenCosts(menu),
  diagnostics: [],
});

export async function reportFile(file: string, { cwd, name, policy }: FileConfig): Promise<Report> {
  return buildReport('tokens', policy, [toServerResult(name, await readMenuFile(file, cwd))]);
}

export async function reportServers({ servers, policy }: Config): Promise<Report> {
  // Tools that only a scenario or a catalog crawl finds cost no tokens up front, so neither runs.
  const probedServers = await probeServers(servers.map(withListsOnly));
  // Faults are left to `lint`, unless they prevented the menu from being read.
  const results = probedServers.map(({ server, menu, artifact, diagnostics }) => ({
    ...toServerResult(server.name, menu),
    artifact,
    diagnostics: menu ? [] : diagnostics,
  }));
  return buildReport('tokens', policy, results);
}
