// Renders the pull-request comment: the Markdown report, without the faults that a reviewer need not read there.
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { count } from '../model/text.ts';
import { renderAdvice, renderMarkdown } from './markdown.ts';
import { groupBySection, isFault } from './overview.ts';

/** The space for new faults that do not fail the check. One new tool can have dozens, which would hide the change. */
const MAX_ADVICE_LENGTH = 750;

export interface CommentOptions {
  /** In UTF-8 bytes. */
  maxLength?: number;
  /** The page that shows the job summary, which has the whole report. */
  summaryUrl?: string;
}

/** Warnings get the space before hints do. */
function listOverflow(report: Report): Finding[] {
  const { warnings, hints } = groupBySection(report);
  let remaining = MAX_ADVICE_LENGTH;
  return [...warnings, ...hints].flatMap((group) => {
    if (!isFault(group.representative)) return [];
    const { length } = renderAdvice(group);
    if (length > remaining) return group.findings;
    remaining -= length;
    return [];
  });
}

function describeOmitted(overflow: Finding[], existing: Finding[], summaryUrl?: string): string | undefined {
  const warnings = overflow.filter(({ severity }) => severity === 'warning').length;
  const hints = overflow.length - warnings;
  const counts = [
    warnings && count(warnings, 'new warning'),
    hints && count(hints, 'new hint'),
    existing.length && `${count(existing.length, 'fault')} that this change did not introduce`,
  ].filter(Boolean);
  const summary = summaryUrl ? `[job summary](${summaryUrl})` : 'job summary';
  return counts.length ? `Also in the ${summary}: ${counts.join(', ')}.` : undefined;
}

export function renderComment(report: Report, { maxLength, summaryUrl }: CommentOptions = {}): string {
  const existing = report.findings.filter((finding) => finding.existing && !finding.fails);
  const overflow = listOverflow(report);
  return renderMarkdown(report, {
    maxLength,
    omitted: new Set([...existing, ...overflow]),
    footer: describeOmitted(overflow, existing, summaryUrl),
  });
}
