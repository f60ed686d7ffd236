import type { Policy } from '../core/model/config.ts';
import type { Report } from '../core/model/report.ts';
import { describeInstalledArtifact } from '../core/report/describe-artifact.ts';
import { applyPolicyToServers, getVerdict, sortFindings, suggestBump } from '../core/rules/policy.ts';
import type { ServerResult } from './types.ts';

export function buildReport(
  command: Report['command'],
  policy: Policy,
  results: ServerResult[],
  base?: Report['base'],
): Report {
  const findings = sortFindings(applyPolicyToServers(results, policy).findings);
  const artifacts = results.flatMap(({ oldArtifact, artifact }) => [oldArtifact ?? [], artifact ?? []].flat());
  return {
    report: 1,
    command,
    verdict: getVerdict(findings),
    gate: { failOn: policy.failOn, onIncomplete: policy.onIncomplete },
    base,
    servers: results.map(({ diagnostics, notes, ...server }) => ({
      ...server,
      bump: suggestBump(diagnostics),
    })),
    findings,
    notes: [...new Set([...artifacts.map(describeInstalledArtifact), ...results.flatMap(({ notes = [] }) => notes)])],
  };
}

/** Ignores the config's `failOn`, `onIncomplete` and `accept`, because a menu that was not recorded must not pass. */
export const buildSnapshotReport = (policy: Policy, results: ServerResult[]): Report =>
  buildReport('snapshot', { ...policy, failOn: 'error', onIncomplete: 'fail', accept: [] }, results);
