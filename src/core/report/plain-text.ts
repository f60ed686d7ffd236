// Describes findings in plain text, for annotations, SARIF and JUnit.
import type { Finding } from '../model/finding.ts';
import { groupFindings, type FindingGroup } from './group-findings.ts';
import { describeWitness } from './overview.ts';

export function describeGroup(group: FindingGroup): string {
  const { quote, fix, command } = group.representative;
  const witness = describeWitness(group);
  // The longest parts come last, so that truncation loses the least.
  const parts = [
    `${group.headline} ${group.detail}`.trim(),
    fix,
    command,
    witness && `${witness.intro} ${witness.json}`,
    quote,
  ];
  return parts.filter(Boolean).join('\n');
}

export const describeFinding = (finding: Finding): string => groupFindings([finding]).map(describeGroup).join('\n');
