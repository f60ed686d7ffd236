// Where a menu's tokens go.
import { measure } from '../core/menu/tokens.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { costsOf } from '../core/rules/costs.ts';
import { conclude, type Outcome } from '../check/build-report.ts';
import { listsOnly, observeAll } from '../check/probe-servers.ts';
import { readMenuFile } from './menu-file.ts';

const outcomeOf = (name: string, menu: Menu | undefined): Outcome => ({
  name,
  ...measure(undefined, menu),
  costs: menu && costsOf(menu),
  observations: [],
});

export async function ofFile(file: string, { cwd, name, policy }: FileConfig): Promise<Report> {
  return conclude('tokens', policy, [outcomeOf(name, await readMenuFile(file, cwd))]);
}

export async function ofServers({ servers, policy }: Config): Promise<Report> {
  // What a scenario or a crawl would add costs no tokens, so neither runs.
  const lives = await observeAll(servers.map(listsOnly));
  // Faults are `lint`'s business, unless they left no menu to count.
  const outcomes = lives.map(({ server, menu, artifact, wire }) => ({
    ...outcomeOf(server.name, menu),
    artifact,
    observations: menu ? [] : wire,
  }));
  return conclude('tokens', policy, outcomes);
}
