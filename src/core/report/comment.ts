// Renders the pull-request comment: the Markdown report, without what a reviewer need not read there.
import type { Finding } from '../model/finding.ts';
import type { Report, ServerReport } from '../model/report.ts';
import { count } from '../model/text.ts';
import { renderAdvice, renderMarkdown } from './markdown.ts';
import { groupBySection, isFault } from './overview.ts';

/** The space for new faults that do not fail the check. One new tool can have dozens, which would hide the change. */
const MAX_ADVICE_LENGTH = 750;
const MAX_SERVERS = 3;

interface CommentOptions {
  /** In UTF-8 bytes. */
  maxLength?: number;
  /** The page that shows the job summary, which has the whole report. */
  summaryUrl?: string;
  /** Where the whole report is, if that is not the job summary. */
  summaryName?: string;
}

interface Omitted {
  hasPatch?: boolean;
  overflow: Finding[];
  existing: Finding[];
  servers: ServerReport[];
}

const isOld = ({ existing, fails }: Finding) => existing && !fails;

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

/** In a long list of servers, those that this change did not touch. */
function listUnchangedServers({ servers, findings }: Report): ServerReport[] {
  const touched = new Set(findings.filter((finding) => !isOld(finding)).map(({ server }) => server));
  const isUnchanged = ({ name, baseline, bump, release }: ServerReport) =>
    !touched.has(name) && baseline === 'base' && bump === 'none' && !release;
  return servers.length > MAX_SERVERS ? servers.filter(isUnchanged) : [];
}

function describeOmitted(
  { hasPatch, overflow, existing, servers }: Omitted,
  { summaryName = 'job summary', summaryUrl }: CommentOptions,
): string | undefined {
  const warnings = overflow.filter(({ severity }) => severity === 'warning').length;
  const hints = overflow.length - warnings;
  const counts = [
    hasPatch && 'the patch',
    warnings && count(warnings, 'new warning'),
    hints && count(hints, 'new hint'),
    servers.length && count(servers.length, 'unchanged server'),
    existing.length && `${count(existing.length, 'fault')} that this change did not introduce`,
  ].filter(Boolean);
  const summary = summaryUrl ? `[${summaryName}](${summaryUrl})` : summaryName;
  return counts.length ? `Also in the ${summary}: ${counts.join(', ')}.` : undefined;
}

export function renderComment(report: Report, options: CommentOptions = {}): string {
  const existing = report.findings.filter(isOld);
  const overflow = listOverflow(report);
  const servers = listUnchangedServers(report);
  return renderMarkdown(report, {
    maxLength: options.maxLength,
    omitted: new Set([...existing, ...overflow, ...servers]),
    withoutFeatureDetails: true,
    footer: describeOmitted({ hasPatch: report.hasPatch, overflow, existing, servers }, options),
  });
}
