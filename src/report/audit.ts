// The two sides of an audit, for people. All text here is messages (`model/text.ts`).
import type { AuditReport } from '../model/audit.ts';
import type { Report } from '../model/report.ts';
import { code, count, listed, number, oneLine } from '../model/text.ts';
import type { Part } from './fit.ts';
import { inline } from './gfm.ts';

const MOST = { tools: 60, documents: 15, names: 8, characters: 400 };

/** A line, and the lines under it. */
type Entry = [text: string, ...details: string[]];

function some(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `… and ${number(lines.length - most)} more`] : lines;
}

function instructionsOf({ instructions, gives }: AuditReport, most: typeof MOST): Entry {
  if (!gives) return ['Instructions: not in this file'];
  if (!instructions?.trim()) return ['Instructions: none'];
  const has = (part: boolean) => (part ? 'yes' : 'no');
  return [
    `Instructions: purpose ${has(gives.purpose)}, entry point ${has(gives.entryPoint)}, limits ${has(gives.limits)}`,
    code(instructions.trim().replace(/\s+/g, ' '), most.characters),
  ];
}

function received(audit: AuditReport, tokens: number | null, most: typeof MOST): Entry[] {
  const named = (label: string, names: string[]): Entry => [
    `${label}: ${
      listed(
        names.map((name) => code(name)),
        most.names,
      ) || 'none'
    }`,
  ];
  const tools = audit.tools.map(
    ({ name, summary }) => `${code(name)}: ${summary ? code(summary, 100) : 'no description'}`,
  );
  return [
    [`Name: ${audit.ownName === undefined ? 'not known' : code(audit.ownName)}`],
    instructionsOf(audit, most),
    [tools.length ? 'Tools, in served order:' : 'Tools: none', ...some(tools, most.tools)],
    named('Resources', [...audit.resources.map(({ uri }) => uri), ...audit.resourceTemplates]),
    named('Prompts', audit.prompts),
    [`Tokens: ~${number(tokens ?? 0)}`],
  ];
}

function held({ documents, guidance }: AuditReport, most: typeof MOST): Entry[] {
  if (!documents.length) return [['No documents for agents']];
  const total = (key: 'lines' | 'reachable') => documents.reduce((sum, document) => sum + document[key], 0);
  const share = Math.floor((100 * total('reachable')) / total('lines'));
  const files = documents.map(
    ({ file, lines, reachable }) => `${code(file)}: ${number(reachable)} of ${count(lines, 'line')}`,
  );
  const where = (wire: string) => guidance.filter((each) => each.wire === wire);
  const unknown = where('unknown').map(
    ({ location, text }) => `${code(`${location.file}:${location.line}`)}: ${code(text)}`,
  );
  const tally = `${where('on').length} on the wire, ${where('off').length} off it`;
  return [
    [
      `${count(documents.length, 'file')}, ${count(total('lines'), 'line')}, ${share}% reachable from the wire:`,
      ...some(files, most.documents),
    ],
    [
      `Ordering rules and caveats: ${guidance.length ? tally : 'none found'}${unknown.length ? `, ${unknown.length} not known:` : ''}`,
      ...some(unknown, most.documents),
    ],
  ];
}

function sides({ servers }: Report, verbose: boolean): { title: string; entries: Entry[] }[] {
  const most = verbose ? { tools: Infinity, documents: Infinity, names: Infinity, characters: Infinity } : MOST;
  return servers.flatMap(({ name, audit, tokens }) => {
    if (!audit) return [];
    const [from, to] = servers.length > 1 ? [` from ${code(name)}`, ` of ${code(name)}`] : ['', ''];
    return [
      { title: `What a cold caller receives${from}`, entries: received(audit, tokens.after, most) },
      { title: `What the repository holds for agents${to}`, entries: held(audit, most) },
    ];
  });
}

export const auditAsText = (report: Report, verbose: boolean): string[] =>
  sides(report, verbose).map(({ title, entries }) =>
    [title, ...entries.flatMap(([text, ...details]) => [`  ${text}`, ...details.map((detail) => `    ${detail}`)])]
      .map(oneLine)
      .join('\n'),
  );

export const auditAsMarkdown = (report: Report): Part[] =>
  sides(report, false).map(({ title, entries }) => ({
    open: `**${inline(title)}**`,
    items: entries.map((entry) => () => entry.map((text, index) => `${index ? '  ' : ''}- ${inline(text)}`).join('\n')),
    gap: '\n',
  }));
