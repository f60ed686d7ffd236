// Describes findings in plain text, for annotations, SARIF and JUnit.
import type { Finding } from '../model/finding.ts';
import { fold, type Line } from './fold.ts';
import { proofOf } from './overview.ts';

export function describeGroup(group: Line): string {
  const { quote, fix, command } = group.lead;
  const witness = proofOf(group);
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

export const describeFinding = (finding: Finding): string => fold([finding]).map(describeGroup).join('\n');
