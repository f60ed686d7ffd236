// Where a menu's tokens go.
import { measure } from '../menu/tokens.ts';
import type { Config, FileConfig } from '../model/config.ts';
import type { Menu } from '../model/menu.ts';
import type { Report } from '../model/report.ts';
import { costsOf } from '../rules/costs.ts';
import { conclude, type Outcome } from './conclude.ts';
import { listsOnly, observeAll } from './live.ts';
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
