// Adds a server's catalog to its live menu.
import type { KnownSnapshots, ProbedServer } from '../../check/types.ts';
import { canonicalMenu } from '../../core/menu/canonical.ts';
import type { Json } from '../../core/model/json.ts';
import { entryName, protocolEra, type Menu } from '../../core/model/menu.ts';
import { code, count } from '../../core/model/text.ts';
import type { DiagnosticDetails } from '../../core/rules/diagnostic.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { converse } from '../../io/probe/conversation.ts';
import { crawl } from './crawl.ts';
import { budgetSpent, noSearchTool, nothingFound, searchFailed } from './diagnostics.ts';
import { planCrawl } from './plan.ts';
import { searchToolOf } from './search-tool.ts';

const namesOf = (...shelves: (Json[] | undefined)[]) =>
  shelves.flatMap((shelf) => shelf ?? []).map((tool) => entryName('tools', tool));

/** The tools of a snapshot that the live menu lacks, and that may so be in the catalog. */
function absentFrom(live: Menu, old: Menu = {}): string[] {
  const present = new Set(namesOf(live.tools, live.unlocked));
  return namesOf(old.tools, live.unlocked && old.unlocked, old.catalog).filter((name) => !present.has(name));
}

function stopped(live: ProbedServer, obstacle: DiagnosticDetails, unconfirmed?: string[]): ProbedServer {
  const subject = { kind: 'server', name: live.server.name } as const;
  return { ...live, isPartial: true, unconfirmed, diagnostics: [...live.diagnostics, { subject, ...obstacle }] };
}

export async function withCatalog(live: ProbedServer, { committed, base }: KnownSnapshots): Promise<ProbedServer> {
  const { menu, server } = live;
  if (!menu || !server.catalog) return live;
  const tool = searchToolOf(menu.tools ?? [], server.catalog);
  if ('problem' in tool) return stopped(live, noSearchTool(tool.problem));

  const { budget } = server.catalog;
  const own = new Set(absentFrom(menu, committed));
  const recorded = [...new Set([...own, ...absentFrom(menu, await base?.())])];
  const plan = planCrawl(menu, tool.name, recorded, budget);
  const outcome = await converse(server.target, protocolEra(menu.protocols?.[0] ?? ''), (connect) =>
    crawl(connect, tool, plan, server.target.timeoutMs),
  );
  if ('failure' in outcome) return stopped(live, describeFailure(outcome.failure), recorded);
  if ('query' in outcome.value) return stopped(live, searchFailed(tool.name, outcome.value), recorded);

  const { found, byName, searches, isCut, unconfirmed } = outcome.value;
  if (unconfirmed.length) return stopped(live, budgetSpent(budget, unconfirmed), recorded);
  if (!found.size) return stopped(live, nothingFound(tool.name, searches), recorded);

  const { catalog } = canonicalMenu({ catalog: [...found.values()] });
  const spent = `${count(searches, 'search', 'searches')} of a budget of ${budget}`;
  const caveat = isCut ? ' It stopped with words left to try, so there may be more: raise `catalog.budget`.' : '';
  return {
    ...live,
    menu: { ...menu, catalog },
    foundThroughBase: byName.filter((name) => !own.has(name)),
    notes: [...live.notes, `${code(tool.name)} found ${count(found.size, 'operation')} in ${spent}.${caveat}`],
  };
}
