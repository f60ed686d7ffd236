// Renders the ways to accept a report's failing findings, in Markdown.
import type { Finding } from '../model/finding.ts';
import type { Group } from '../model/group.ts';
import type { Report } from '../model/report.ts';
import { code, count, toOneLine, truncate } from '../model/text.ts';
import { getDetailsTags, renderCodeBlock, renderInline } from './gfm.ts';
import { getAcceptId } from './group-findings.ts';
import type { MarkdownPart } from './markdown-layout.ts';
import { formatAcceptCommand, listAcceptableCauses } from './overview.ts';

const MAX_IDS = 50;

function renderEntry(findings: Group<Finding>): string {
  const [{ rule, subject, path }] = findings;
  const words =
    findings.length > 1 ? [rule, path, `(${count(findings.length, 'finding')})`] : [rule, subject.name, path];
  const description = toOneLine(truncate(words.filter(Boolean).join(' '), 100));
  return `  - id: '${getAcceptId(findings[0])}' # ${description}\n    reason:`;
}

function renderHelp(report: Report, all: Group<Finding>[]): string {
  const causes = all.slice(0, MAX_IDS);
  const { config = 'menulock.yml', label } = report.howToAccept ?? {};
  const hasBreaks = all.some(([{ impact }]) => impact === 'breaking');
  const offersLabel = label !== undefined && hasBreaks;
  const total = causes.flat().length;
  const which =
    all.length > causes.length ? `${total} of these findings` : total > 1 ? 'these findings' : 'this finding';
  const ways = [
    offersLabel && `Add the label ${code(label)} to accept every break in this pull request.`,
    offersLabel && "Or raise the server's major version (the minor one in 0.x) in this pull request.",
    `${offersLabel ? 'Or run' : 'Run'} this with your reason, and commit ${code(config)}. It accepts ${which} and no later one:`,
  ];
  const { open, close } = getDetailsTags('The entries that this command adds');
  return [
    `**Meant to ${hasBreaks ? 'break' : 'do'} this? How to accept it**`,
    ways.flatMap((way) => (way ? [`${offersLabel ? '- ' : ''}${renderInline(way)}`] : [])).join('\n'),
    renderCodeBlock(formatAcceptCommand(report, causes), 'sh'),
    open,
    renderCodeBlock(`accept:\n${causes.map(renderEntry).join('\n')}`, 'yaml'),
    close,
  ].join('\n\n');
}

export function buildAcceptHelp(report: Report): MarkdownPart {
  const causes = listAcceptableCauses(report);
  return { items: causes.length ? [() => renderHelp(report, causes)] : [], hasPriority: true };
}
