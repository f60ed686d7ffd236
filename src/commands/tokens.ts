// Where a menu's tokens go.
import { buildReport } from '../check/build-report.ts';
import { listsOnly, probeServers } from '../check/probe-servers.ts';
import type { ServerResult } from '../check/types.ts';
import { measure } from '../core/menu/tokens.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { costsOf } from '../core/rules/costs.ts';
import { readMenuFile } from './menu-file.ts';

const outcomeOf = (name: string, menu: Menu | undefined): ServerResult => ({
  name,
  ...measure(undefined, menu),
  costs: menu && costsOf(menu),
  diagnostics: [],
});

export async function reportFile(file: string, { cwd, name, policy }: FileConfig): Promise<Report> {
  return buildReport('tokens', policy, [outcomeOf(name, await readMenuFile(file, cwd))]);
}

export async function reportServers({ servers, policy }: Config): Promise<Report> {
  // What a scenario or a crawl would add costs no tokens, so neither runs.
  const probedServers = await probeServers(servers.map(listsOnly));
  // Faults are `lint`'s business, unless they left no menu to count.
  const outcomes = probedServers.map(({ server, menu, artifact, diagnostics: wire }) => ({
    ...outcomeOf(server.name, menu),
    artifact,
    diagnostics: menu ? [] : wire,
  }));
  return buildReport('tokens', policy, outcomes);
}
