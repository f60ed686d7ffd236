import { buildSnapshotReport } from '../check/build-report.ts';
import { probeServers } from '../check/probe-servers.ts';
import type { ProbedServer } from '../check/types.ts';
import { measureMenus } from '../core/menu/measure.ts';
import type { Config } from '../core/model/config.ts';
import { UsageError } from '../core/model/errors.ts';
import { renderText } from '../core/report/text-report.ts';

/** For callers that produce no report. Throws `message` and the reasons unless every server gives a complete menu. */
export async function probeAllOrThrow({ servers, policy }: Config, message: string): Promise<ProbedServer[]> {
  const probedServers = await probeServers(servers);
  const failed = probedServers.filter(({ menu, isPartial }) => !menu || isPartial);
  if (!failed.length) return probedServers;
  const results = failed.map(({ server, diagnostics }) => ({
    name: server.name,
    ...measureMenus(undefined, undefined),
    diagnostics,
  }));
  const report = buildSnapshotReport(policy, results);
  throw new UsageError(`${message}\n\n${renderText(report).trimEnd()}`);
}
