import type { Policy } from '../core/model/config.ts';
import type { Report } from '../core/model/report.ts';
import { artifactNote } from '../core/report/artifact.ts';
import { applyPolicy, getVerdict, sortFindings, suggestBump } from '../core/rules/policy.ts';
import type { ServerResult } from './types.ts';

export function buildReport(
  command: Report['command'],
  policy: Policy,
  outcomes: ServerResult[],
  base?: Report['base'],
): Report {
  const findings = sortFindings(
    outcomes.flatMap(({ name, diagnostics: diagnostics }) => applyPolicy(name, diagnostics, policy)),
  );
  const artifacts = outcomes.flatMap(({ oldArtifact, artifact }) => [oldArtifact ?? [], artifact ?? []].flat());
  return {
    report: 1,
    command,
    verdict: getVerdict(findings),
    gate: { failOn: policy.failOn, onIncomplete: policy.onIncomplete },
    base,
    servers: outcomes.map(({ diagnostics: diagnostics, notes, ...server }) => ({
      ...server,
      bump: suggestBump(diagnostics),
    })),
    findings,
    notes: [...new Set([...artifacts.map(artifactNote), ...outcomes.flatMap(({ notes = [] }) => notes)])],
  };
}

/** Whatever the config allows a check, a menu that was not recorded is no success. */
export const buildSnapshotReport = (policy: Policy, outcomes: ServerResult[]): Report =>
  buildReport('snapshot', { ...policy, failOn: 'error', onIncomplete: 'fail', accept: [] }, outcomes);
