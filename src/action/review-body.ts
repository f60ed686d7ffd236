// Renders review comments. The first line is a hidden marker that identifies the job and the finding.
import { createHash } from 'node:crypto';
import type { Finding } from '../core/model/finding.ts';
import { code } from '../core/model/text.ts';
import { renderInline } from '../core/report/gfm.ts';
import { getAcceptId, groupFindings, type FindingGroup } from '../core/report/group-findings.ts';
import { renderGroupInFull } from '../core/report/markdown.ts';
import { MAX_COMMENT_LENGTH } from './github-api.ts';

const RESOLVED_NOTICE = '✅ **This no longer fails the check.** The comment stays for its replies.';

/** Hashing ensures that text from a saved report cannot close the HTML comment. */
const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

export const getKeyMarker = (key: string): string => `<!-- menulock-review${key && `:${encodeURIComponent(key)}`} `;

export const getServerMarker = (key: string, server: string): string => `${getKeyMarker(key)}${digest(server)} `;

export const getFindingMarker = (key: string, { server, id }: Finding): string =>
  `${getServerMarker(key, server)}${digest(id)} -->`;

export const readMarker = (body: string): string => body.slice(0, body.indexOf('-->') + '-->'.length);

/** Puts `finding` first in its group, so that the witness shown is for the tool that the comment is attached to. */
export function renderReviewComment(key: string, finding: Finding, { findings }: FindingGroup): string {
  const marker = getFindingMarker(key, finding);
  const text = groupFindings([finding, ...findings.filter((other) => other !== finding)]).map((group) =>
    renderGroupInFull(group),
  );
  const footer = `<sub>menulock · ${renderInline(`${code(finding.rule)} · ${code(getAcceptId(finding))}`)}</sub>`;
  const body = [marker, ...text, footer].join('\n\n');
  return body.length <= MAX_COMMENT_LENGTH ? body : [marker, 'This change fails the check.', footer].join('\n\n');
}

export function markResolved(body: string): string {
  const marker = readMarker(body);
  const heading = `${marker}\n\n${RESOLVED_NOTICE}`;
  return body.startsWith(heading) ? body : heading + body.slice(marker.length);
}
