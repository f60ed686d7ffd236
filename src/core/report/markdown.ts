// The pull-request comment: the answer in two lines, then the proof, then everything else folded away.
import type { Report } from '../model/report.ts';
import { code, count, formatList, number, oneLine, signed, truncate } from '../model/text.ts';
import { fit, type MarkdownPart } from './fit.ts';
import { serversOf, type Line } from './fold.ts';
import { cell, collapsed, editBlock, fence, inline } from './gfm.ts';
import {
  acceptable,
  acceptLine,
  describeServer,
  moodOf,
  proofOf,
  sectionsOf,
  sizeOf,
  titleOf,
  waiverOf,
  type Mood,
} from './overview.ts';
import { REPORT_SECTIONS } from './sections.ts';
import { wordDiff } from './words.ts';

const MARKS: Record<Mood, string> = { failed: '❌', unchecked: '⚠️', doubtful: '⚠️', clear: '✅' };
const MOST_TO_ACCEPT = 50;
const LONGEST_BLOCK = 3000;

const sentences = (...messages: (string | undefined)[]) => inline(messages.filter(Boolean).join(' '));

export function inFull(line: Line): string {
  const { fix, quote, command, wording } = line.lead;
  const proof = proofOf(line);
  const headline = `**${inline(line.headline)}**`;
  const evidence = [
    proof && fence(truncate(proof.json, LONGEST_BLOCK), 'json'),
    quote && fence(truncate(quote, LONGEST_BLOCK), 'text'),
    wording && editBlock(wordDiff(wording.before, wording.after)),
  ].filter(Boolean);
  const blocks = evidence.length
    ? [`${headline} ${sentences(line.detail, proof?.intro)}`.trimEnd(), ...evidence, inline(fix)]
    : [`${headline} ${sentences(line.detail, fix)}`];
  return [...blocks, ...(command ? [fence(command, 'sh')] : [])].join('\n\n');
}

function bullet(line: Line, ending?: string): string {
  const { quote, command } = line.lead;
  const blocks = [quote && fence(truncate(quote, LONGEST_BLOCK), 'text'), command && fence(command, 'sh')];
  const indented = blocks.flatMap((block) => (block ? [block.replace(/^/gm, '  ')] : []));
  return [`- ${sentences(line.headline, line.detail, ending)}`, ...indented].join('\n');
}

const bullets = (lines: Line[], ending: (line: Line) => string | undefined = () => undefined) => ({
  items: lines.map((line) => () => bullet(line, ending(line))),
  gap: '\n',
});

function wordingItem({ headline, detail, lead: { wording } }: Line): string {
  return [sentences(headline, detail), wording && editBlock(wordDiff(wording.before, wording.after))].join('\n\n');
}

function tokenTable({ servers }: Report): MarkdownPart {
  const figure = (tokens: number | null) => (tokens === null ? '–' : number(tokens));
  const rows = servers.flatMap((server) =>
    server.tokensByTool
      .filter(({ before, after }) => before !== after && server.tokens.after !== null)
      .map(({ name, before, after }) => {
        const cells = [
          cell(servers.length > 1 ? `${server.name}: ${name}` : name),
          figure(before),
          figure(after),
          signed((after ?? 0) - (before ?? 0)),
        ];
        return `| ${cells.join(' | ')} |`;
      }),
  );
  const header = '| Tool | Before | After | Change |\n| :-- | --: | --: | --: |\n';
  return {
    ...collapsed(
      'Tokens by tool',
      'Estimated with `o200k_base`, over names, descriptions, input schemas and the instructions.',
    ),
    items: rows.map((row, index) => () => (index ? row : header + row)),
    gap: '\n',
  };
}

function howToAccept(report: Report): MarkdownPart {
  const all = acceptable(report);
  const findings = all.slice(0, MOST_TO_ACCEPT);
  const { config = 'menulock.yml', label } = report.howToAccept ?? {};
  const hasBreaks = all.some(({ impact }) => impact === 'breaking');
  const entries = findings.map(({ id, rule, subject, path }) => {
    const about = oneLine(truncate([rule, subject.name, path].filter(Boolean).join(' '), 100));
    return `  - id: '${id}' # ${about}\n    reason:`;
  });
  const which =
    all.length > findings.length
      ? `the first ${findings.length} findings`
      : findings.length > 1
        ? 'these findings'
        : 'this finding';
  const blocks = [
    label && hasBreaks && inline(`Add the label ${code(label)} to accept every break in this pull request.`),
    inline(`To accept ${which} and no later one, run this with your reason, and commit ${code(config)}:`),
    fence(acceptLine(report, findings), 'sh'),
    'Or add it by hand, with a reason for each:',
    fence(`accept:\n${entries.join('\n')}`, 'yaml'),
  ];
  return {
    ...collapsed(`Meant to ${hasBreaks ? 'break' : 'do'} this? How to accept it`),
    items: findings.length ? [() => blocks.filter(Boolean).join('\n\n')] : [],
    first: true,
  };
}

export function renderMarkdown(report: Report, { maxLength = Infinity } = {}): string {
  const withServer = (line: Line) => {
    const servers = formatList(
      serversOf(line).map((name) => code(name)),
      3,
    );
    return report.servers.length > 1 ? { ...line, headline: `${servers} › ${line.headline}` } : line;
  };
  const { serious, warnings, accepted, remarks, safe, wording, hints, existing } = sectionsOf(report, withServer);
  const waiver = waiverOf(report);
  const servers = report.servers.map((server) => () => {
    const line = describeServer(report, server, inline, (word) => `**${word}**`);
    return report.servers.length > 1 ? `- ${line}` : line;
  });
  const isBreak = ({ lead }: Line) => lead.impact === 'breaking';
  const full = (lines: Line[]) => lines.map((line) => () => inFull(line));
  const existingTitle = `${count(sizeOf(existing), 'fault')} ${report.command === 'snapshot' ? 'seen' : 'that this change did not bring'}`;

  const parts: MarkdownPart[] = [
    { items: [() => `### ${MARKS[moodOf(report)]} ${inline(titleOf(report))}`], first: true },
    { items: servers, gap: '\n', first: true },
    { items: waiver ? [() => `> [!WARNING]\n> ${inline(waiver)}`] : [], first: true },
    ...REPORT_SECTIONS.flatMap((section) => section.markdown?.(report) ?? []),
    { items: full(serious.filter(isBreak)) },
    { items: full(serious.filter((line) => !isBreak(line))), first: true },
    {
      open: '**Accepted**',
      ...bullets(accepted, ({ lead }) => `Reason: ${truncate(lead.accepted?.reason ?? '', 500)}`),
    },
    { open: '**Worth a look**', ...bullets([...warnings, ...remarks], ({ lead }) => lead.fix) },
    { ...collapsed(count(sizeOf(safe), 'safe change')), ...bullets(safe) },
    ...REPORT_SECTIONS.flatMap((section) => section.markdownDetails?.(report) ?? []),
    tokenTable(report),
    {
      ...collapsed(`${count(sizeOf(wording), 'description')} changed (word diff)`),
      items: wording.map((line) => () => wordingItem(line)),
    },
    { ...collapsed(count(sizeOf(hints), 'hint')), ...bullets(hints, ({ lead }) => lead.fix) },
    { ...collapsed(existingTitle), ...bullets(existing, ({ lead }) => lead.fix) },
    howToAccept(report),
    { items: report.notes.map((note) => () => `<sub>${inline(note)}</sub>`), first: true },
  ];
  return fit(parts, maxLength);
}
