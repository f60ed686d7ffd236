import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

const QUIET_RULES = ['list/reordered', 'policy/accept-obsolete'];

export const isNoteworthy = ({ rule, existing, fails }: Finding): boolean =>
  fails || (!existing && !QUIET_RULES.includes(rule));

/**
 * True if the report has anything for a reviewer to read. A pull request that leaves the menu alone gets no comment.
 */
export const needsComment = ({ findings, servers }: Report): boolean =>
  findings.some(isNoteworthy) || servers.some(({ baseline }) => baseline === 'none');
