// The two sides of an audit, for people. All text but a quotation is messages (`model/text.ts`).
import type { Report } from '../../core/model/report.ts';
import { code, count, formatList, number, oneLine, visible } from '../../core/model/text.ts';
import type { MarkdownPart } from '../../core/report/fit.ts';
import { fence, inline } from '../../core/report/gfm.ts';
import type { AuditReport } from './types.ts';

const MOST = { tools: 60, documents: 15, names: 8, lines: 25 };
const WRAPPED = /.{1,96}(?: |$)|.{1,96}|^$/gu;

/** A line, and under it a list or the lines of a quotation. */
interface Entry {
  text: string;
  details?: string[];
  quote?: string[];
}

function some(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `… and ${number(lines.length - most)} more`] : lines;
}

/** The author's own lines, with the long ones wrapped. */
const linesOf = (text: string): string[] =>
  visible(text.trim().replace(/\r\n?/g, '\n').replaceAll('\t', '  '))
    .split('\n')
    .flatMap((line) => line.match(WRAPPED) ?? [])
    .map((line) => line.trimEnd());

function instructionsOf({ instructions, gives }: AuditReport, most: typeof MOST): Entry {
  if (!gives) return { text: 'Instructions: not in this file' };
  if (!instructions?.trim()) return { text: 'Instructions: none' };
  const has = (part: boolean) => (part ? 'yes' : 'no');
  const lines = linesOf(instructions);
  const cut = lines.length > most.lines ? ` (the first ${most.lines} of ${number(lines.length)} lines)` : '';
  return {
    text: `Instructions: purpose ${has(gives.purpose)}, entry point ${has(gives.entryPoint)}, limits ${has(gives.limits)}${cut}`,
    quote: lines.slice(0, most.lines),
  };
}

function received(audit: AuditReport, tokens: number | null, most: typeof MOST): Entry[] {
  const named = (label: string, names: string[]): Entry => {
    const written = names.map((name) => code(name));
    return { text: `${label}: ${formatList(written, most.names) || 'none'}` };
  };
  // A backtick in a code span would be spelt out as an escape.
  const tools = audit.tools.map(
    ({ name, summary }) => `${code(name)}: ${summary ? code(summary.replaceAll('`', "'"), 100) : 'no description'}`,
  );
  return [
    { text: `Name: ${audit.ownName === undefined ? 'not known' : code(audit.ownName)}` },
    instructionsOf(audit, most),
    { text: tools.length ? 'Tools, in served order:' : 'Tools: none', details: some(tools, most.tools) },
    named('Resources', [...audit.resources.map(({ uri }) => uri), ...audit.resourceTemplates]),
    named('Prompts', audit.prompts),
    { text: `Tokens: ~${number(tokens ?? 0)}` },
  ];
}

function held({ documents, guidance }: AuditReport, most: typeof MOST): Entry[] {
  if (!documents.length) return [{ text: 'No documents for agents' }];
  const total = (key: 'lines' | 'reachable') => documents.reduce((sum, document) => sum + document[key], 0);
  const share = Math.floor((100 * total('reachable')) / total('lines'));
  const files = documents.map(
    ({ file, lines, reachable }) => `${code(file)}: ${number(reachable)} of ${count(lines, 'line')}`,
  );
  const where = (wire: string) => guidance.filter((each) => each.wire === wire);
  const unknown = where('unknown').map(
    ({ location, text }) => `${code(`${location.file}:${location.line}`)}: ${code(text.replaceAll('`', "'"))}`,
  );
  const tally = `${where('on').length} on the wire, ${where('off').length} off it`;
  return [
    {
      text: `${count(documents.length, 'file')}, ${count(total('lines'), 'line')}, ${share}% reachable from the wire:`,
      details: some(files, most.documents),
    },
    {
      text: `Ordering rules and caveats: ${guidance.length ? tally : 'none found'}${unknown.length ? `, ${unknown.length} not known:` : ''}`,
      details: some(unknown, most.documents),
    },
  ];
}

function sides({ servers }: Report, verbose: boolean): { title: string; entries: Entry[] }[] {
  const most = verbose ? { tools: Infinity, documents: Infinity, names: Infinity, lines: Infinity } : MOST;
  return servers.flatMap(({ name, audit, tokens }) => {
    if (!audit) return [];
    const [from, to] = servers.length > 1 ? [` from ${code(name)}`, ` of ${code(name)}`] : ['', ''];
    return [
      { title: `What a cold caller receives${from}`, entries: received(audit, tokens.after, most) },
      { title: `What the repository holds for agents${to}`, entries: held(audit, most) },
    ];
  });
}

const entryAsText = ({ text, details = [], quote = [] }: Entry): string[] => [
  `  ${text}`,
  ...details.map((detail) => `    ${detail}`),
  ...quote.map((line) => `    │ ${line}`.trimEnd()),
];

const entryAsMarkdown = ({ text, details = [], quote }: Entry): string =>
  [
    `- ${inline(text)}`,
    ...details.map((detail) => `- ${inline(detail)}`),
    ...(quote ? fence(quote.join('\n'), 'text').split('\n') : []),
  ].join('\n  ');

export const auditAsText = (report: Report, verbose: boolean): string[] =>
  sides(report, verbose).map(({ title, entries }) => [title, ...entries.flatMap(entryAsText)].map(oneLine).join('\n'));

export const auditAsMarkdown = (report: Report): MarkdownPart[] =>
  sides(report, false).map(({ title, entries }) => ({
    open: `**${inline(title)}**`,
    items: entries.map((entry) => () => entryAsMarkdown(entry)),
    gap: '\n',
  }));
