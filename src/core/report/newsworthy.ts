import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

const QUIET = ['list/reordered', 'policy/accept-obsolete'];

export const isNews = ({ rule, existing, fails }: Finding): boolean => fails || (!existing && !QUIET.includes(rule));

/** Whether a reviewer has anything to read. A pull request that never touched the menu gets no comment. */
export const isNewsworthy = ({ findings, servers }: Report): boolean =>
  findings.some(isNews) || servers.some(({ baseline }) => baseline === 'none');
