// A cause in plain text, for formats that lay it out themselves.
import type { Finding } from '../model/finding.ts';
import { fold, type Line } from './fold.ts';
import { proofOf } from './overview.ts';

export function describeLine(line: Line): string {
  const { quote, fix, command } = line.lead;
  const proof = proofOf(line);
  // The longest parts come last, where a cut costs least.
  const parts = [
    `${line.headline} ${line.detail}`.trim(),
    fix,
    command,
    proof && `${proof.intro} ${proof.json}`,
    quote,
  ];
  return parts.filter(Boolean).join('\n');
}

export const describeFinding = (finding: Finding): string => fold([finding]).map(describeLine).join('\n');
