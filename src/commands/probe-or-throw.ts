import { buildSnapshotReport } from '../check/build-report.ts';
import { probeServers } from '../check/probe-servers.ts';
import type { ProbedServer } from '../check/types.ts';
import { measure } from '../core/menu/tokens.ts';
import type { Config } from '../core/model/config.ts';
import { UsageError } from '../core/model/errors.ts';
import { renderText } from '../core/report/text.ts';

/** For work that has no report to say it in: throws `refusal` and the reasons, unless each server gives a whole menu. */
export async function probeAllOrThrow({ servers, policy }: Config, refusal: string): Promise<ProbedServer[]> {
  const probedServers = await probeServers(servers);
  const failed = probedServers.filter(({ menu, isPartial }) => !menu || isPartial);
  if (!failed.length) return probedServers;
  const outcomes = failed.map(({ server, diagnostics: wire }) => ({
    name: server.name,
    ...measure(undefined, undefined),
    diagnostics: wire,
  }));
  const report = buildSnapshotReport(policy, outcomes);
  throw new UsageError(`${refusal}\n\n${renderText(report).trimEnd()}`);
}
