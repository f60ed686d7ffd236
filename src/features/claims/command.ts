// Holds what a project says of its servers to what they serve.
import { buildReport } from '../../check/build-report.ts';
import { listsOnly, probeServers } from '../../check/probe-servers.ts';
import type { ProbedServer } from '../../check/types.ts';
import { measure } from '../../core/menu/tokens.ts';
import type { Config } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Report } from '../../core/model/report.ts';
import { getRule } from '../../core/rules/table.ts';
import { tryClaims } from './check-claims.ts';
import { involved } from './collect-evidence.ts';
import { fixCounts } from './fix.ts';

/** Faults are for `lint`. Here they only explain a missing menu, and make no claim false. */
const obstaclesOf = ({ menu, diagnostics: wire }: ProbedServer) =>
  wire.flatMap((seen) => {
    if (getRule(seen.rule).kind === 'incomplete') return seen;
    return menu ? [] : { ...seen, existing: true as const };
  });

export async function claims(config: Config, { fix = false }: { fix?: boolean } = {}): Promise<Report> {
  const servers = involved(config.servers);
  if (!servers.length) {
    throw new UsageError(
      'No claims to check. List them in menulock.yml under a server, as in `claims: [{ includes: [search] }]`.',
    );
  }
  // A document may name tools that only a scenario or a crawl shows. No other claim needs a tool to be called.
  const needsHidden = servers.some((server) => server.claims.list.some(({ kind }) => kind === 'mentions'));
  const probedServers = await probeServers(needsHidden ? servers : servers.map(listsOnly));
  const fixes = fix ? fixCounts(probedServers, config) : [];
  const trials = await tryClaims(probedServers, config);
  const outcomes = probedServers.map((live) => {
    const trial = trials.get(live.server.name);
    return {
      name: live.server.name,
      ...measure(undefined, live.menu),
      artifact: live.artifact,
      claims: trial?.claims,
      diagnostics: [...obstaclesOf(live), ...(trial?.diagnostics ?? [])],
      notes: [...live.notes, ...fixes],
    };
  });
  return buildReport('claims', config.policy, outcomes);
}
