import type { Sizes } from '../core/menu/tokens.ts';
import type { Policy } from '../core/model/config.ts';
import type { Report, ServerReport } from '../core/model/report.ts';
import { artifactNote } from '../core/report/artifact.ts';
import { bumpOf, inOrder, judge, verdictOf } from '../core/rules/policy.ts';
import type { Observation } from '../core/rules/rule.ts';
import type { RuleId } from '../core/rules/table.ts';

/** All that a job found out about one server. */
export interface Outcome
  extends
    Sizes,
    Pick<ServerReport, 'name' | 'snapshot' | 'baseline' | 'release' | 'costs' | 'audit' | 'artifact' | 'oldArtifact'> {
  observations: Observation<RuleId>[];
  notes?: string[];
}

export function conclude(
  command: Report['command'],
  policy: Policy,
  outcomes: Outcome[],
  base?: Report['base'],
): Report {
  const findings = inOrder(outcomes.flatMap(({ name, observations }) => judge(name, observations, policy)));
  const artifacts = outcomes.flatMap(({ oldArtifact, artifact }) => [oldArtifact ?? [], artifact ?? []].flat());
  return {
    report: 1,
    command,
    verdict: verdictOf(findings),
    gate: { failOn: policy.failOn, onIncomplete: policy.onIncomplete },
    base,
    servers: outcomes.map(({ observations, notes, ...server }) => ({ ...server, bump: bumpOf(observations) })),
    findings,
    notes: [...new Set([...artifacts.map(artifactNote), ...outcomes.flatMap(({ notes = [] }) => notes)])],
  };
}

/** Whatever the config allows a check, a menu that was not recorded is no success. */
export const concludeRecording = (policy: Policy, outcomes: Outcome[]): Report =>
  conclude('snapshot', { ...policy, failOn: 'error', onIncomplete: 'fail', accept: [] }, outcomes);
