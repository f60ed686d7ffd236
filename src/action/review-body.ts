// The text of a review comment. Its first line says whose it is and which finding it sits on.
import { createHash } from 'node:crypto';
import type { Finding } from '../core/model/finding.ts';
import { code } from '../core/model/text.ts';
import { fold, type Line } from '../core/report/fold.ts';
import { inline } from '../core/report/gfm.ts';
import { inFull } from '../core/report/markdown.ts';
import { LONGEST_COMMENT } from './api.ts';

const SETTLED = '✅ **This no longer fails the check.** The comment stays for its replies.';

/** Whatever a saved report holds, this cannot end an HTML comment. */
const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

export const keyMarker = (key: string): string => `<!-- menulock-review${key && `:${encodeURIComponent(key)}`} `;

export const serverMarker = (key: string, server: string): string => `${keyMarker(key)}${digest(server)} `;

export const findingMarker = (key: string, { server, id }: Finding): string =>
  `${serverMarker(key, server)}${digest(id)} -->`;

export const markerIn = (body: string): string => body.slice(0, body.indexOf('-->') + '-->'.length);

/** Told from `finding`, so that the witness is that of the tool on whose line the comment sits. */
export function bodyOf(key: string, finding: Finding, { findings }: Line): string {
  const marker = findingMarker(key, finding);
  const text = fold([finding, ...findings.filter((other) => other !== finding)]).map(inFull);
  const footer = `<sub>menulock · ${inline(`${code(finding.rule)} · ${code(finding.id)}`)}</sub>`;
  const body = [marker, ...text, footer].join('\n\n');
  return body.length <= LONGEST_COMMENT ? body : [marker, 'This change fails the check.', footer].join('\n\n');
}

export function settled(body: string): string {
  const marker = markerIn(body);
  const heading = `${marker}\n\n${SETTLED}`;
  return body.startsWith(heading) ? body : heading + body.slice(marker.length);
}
