// Renders an audit. All text except quotations uses the message format of `core/model/text.ts`.
import type { Report } from '../../core/model/report.ts';
import { code, count, escapeInvisible, formatList, formatNumber, toOneLine } from '../../core/model/text.ts';
import { renderCodeBlock, renderInline } from '../../core/report/gfm.ts';
import type { MarkdownPart } from '../../core/report/markdown-layout.ts';
import type { AuditReport } from './types.ts';

const LIMITS = { tools: 60, documents: 15, names: 8, lines: 25 };
const WRAPPED_LINE = /.{1,96}(?: |$)|.{1,96}|^$/gu;

/** A line of the report, optionally followed by a list or a quotation. */
interface AuditItem {
  text: string;
  details?: string[];
  quote?: string[];
}

function truncateList(lines: string[], max: number): string[] {
  return lines.length > max ? [...lines.slice(0, max), `… and ${formatNumber(lines.length - max)} more`] : lines;
}

/** Keeps the author's line breaks, and wraps long lines. */
const wrapQuotation = (text: string): string[] =>
  escapeInvisible(text.trim().replace(/\r\n?/g, '\n').replaceAll('\t', '  '))
    .split('\n')
    .flatMap((line) => line.match(WRAPPED_LINE) ?? [])
    .map((line) => line.trimEnd());

function describeInstructions({ instructions, gives }: AuditReport, limits: typeof LIMITS): AuditItem {
  if (!gives) return { text: 'Instructions: not in this file' };
  if (!instructions?.trim()) return { text: 'Instructions: none' };
  const yesNo = (part: boolean) => (part ? 'yes' : 'no');
  const lines = wrapQuotation(instructions);
  const truncation =
    lines.length > limits.lines ? ` (the first ${limits.lines} of ${formatNumber(lines.length)} lines)` : '';
  return {
    text: `Instructions: purpose ${yesNo(gives.purpose)}, entry point ${yesNo(gives.entryPoint)}, limits ${yesNo(gives.limits)}${truncation}`,
    quote: lines.slice(0, limits.lines),
  };
}

function describeServer(audit: AuditReport, tokens: number | null, limits: typeof LIMITS): AuditItem[] {
  const describeNames = (label: string, names: string[]): AuditItem => {
    const codeSpans = names.map((name) => code(name));
    return { text: `${label}: ${formatList(codeSpans, limits.names) || 'none'}` };
  };
  // A backtick in a code span would be shown as an escape sequence.
  const tools = audit.tools.map(
    ({ name, summary }) => `${code(name)}: ${summary ? code(summary.replaceAll('`', "'"), 100) : 'no description'}`,
  );
  return [
    { text: `Name: ${audit.ownName === undefined ? 'unknown' : code(audit.ownName)}` },
    describeInstructions(audit, limits),
    { text: tools.length ? 'Tools, in served order:' : 'Tools: none', details: truncateList(tools, limits.tools) },
    describeNames('Resources', [...audit.resources.map(({ uri }) => uri), ...audit.resourceTemplates]),
    describeNames('Prompts', audit.prompts),
    { text: `Tokens: ~${formatNumber(tokens ?? 0)}` },
  ];
}

function describeDocs({ documents, guidance }: AuditReport, limits: typeof LIMITS): AuditItem[] {
  if (!documents.length) return [{ text: 'No documents for agents' }];
  const total = (key: 'lines' | 'reachable') => documents.reduce((sum, document) => sum + document[key], 0);
  const share = Math.floor((100 * total('reachable')) / total('lines'));
  const files = documents.map(
    ({ file, lines, reachable }) => `${code(file)}: ${formatNumber(reachable)} of ${count(lines, 'line')}`,
  );
  const filterGuidance = (wire: string) => guidance.filter((each) => each.wire === wire);
  const unknown = filterGuidance('unknown').map(
    ({ location, text }) => `${code(`${location.file}:${location.line}`)}: ${code(text.replaceAll('`', "'"))}`,
  );
  const summary = `${filterGuidance('on').length} sent to agents, ${filterGuidance('off').length} only in the docs`;
  return [
    {
      text: `${count(documents.length, 'file')}, ${count(total('lines'), 'line')}, ${share}% sent to agents:`,
      details: truncateList(files, limits.documents),
    },
    {
      text: `Ordering rules and caveats: ${guidance.length ? summary : 'none found'}${unknown.length ? `, ${unknown.length} unknown:` : ''}`,
      details: truncateList(unknown, limits.documents),
    },
  ];
}

function buildSections({ servers }: Report, verbose: boolean): { title: string; items: AuditItem[] }[] {
  const limits = verbose ? { tools: Infinity, documents: Infinity, names: Infinity, lines: Infinity } : LIMITS;
  return servers.flatMap(({ name, audit, tokens }) => {
    if (!audit) return [];
    const [from, to] = servers.length > 1 ? [` from ${code(name)}`, ` of ${code(name)}`] : ['', ''];
    return [
      { title: `What an agent receives${from}`, items: describeServer(audit, tokens.after, limits) },
      { title: `What the repository documents for agents${to}`, items: describeDocs(audit, limits) },
    ];
  });
}

const renderItemText = ({ text, details = [], quote = [] }: AuditItem): string[] => [
  `  ${text}`,
  ...details.map((detail) => `    ${detail}`),
  ...quote.map((line) => `    │ ${line}`.trimEnd()),
];

const renderItemMarkdown = ({ text, details = [], quote }: AuditItem): string =>
  [
    `- ${renderInline(text)}`,
    ...details.map((detail) => `- ${renderInline(detail)}`),
    ...(quote ? renderCodeBlock(quote.join('\n'), 'text').split('\n') : []),
  ].join('\n  ');

export const renderAuditText = (report: Report, verbose: boolean): string[] =>
  buildSections(report, verbose).map(({ title, items }) =>
    [title, ...items.flatMap(renderItemText)].map(toOneLine).join('\n'),
  );

export const renderAuditMarkdown = (report: Report): MarkdownPart[] =>
  buildSections(report, false).map(({ title, items }) => ({
    open: `**${renderInline(title)}**`,
    items: items.map((item) => () => renderItemMarkdown(item)),
    separator: '\n',
  }));
