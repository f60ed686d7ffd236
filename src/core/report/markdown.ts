// Renders a report in Markdown: a two-line summary, the serious findings, and then the rest in collapsed sections.
import type { Finding } from '../model/finding.ts';
import type { Report, ServerReport } from '../model/report.ts';
import { code, count, formatList, formatNumber, formatSigned, truncate } from '../model/text.ts';
import { buildAcceptHelp } from './accept-help.ts';
import { getDetailsTags, renderCodeBlock, renderInline, renderTableCell, renderWordDiff } from './gfm.ts';
import { getSharedId, listServers, type FindingGroup } from './group-findings.ts';
import { fitToLimit, type MarkdownPart } from './markdown-layout.ts';
import {
  countFindings,
  describeServer,
  describeWaiver,
  describeWitness,
  getStatus,
  getTitle,
  groupBySection,
  isAcceptable,
  type Status,
} from './overview.ts';
import { REPORT_SECTIONS } from './sections.ts';
import { diffWords } from './word-diff.ts';

const STATUS_MARKS: Record<Status, string> = { failed: '❌', incomplete: '⚠️', warning: '⚠️', passed: '✅' };
const MAX_BLOCK_LENGTH = 3000;

const renderSentences = (...messages: (string | undefined)[]) => renderInline(messages.filter(Boolean).join(' '));

/** `id` is shown after the fix. */
export function renderGroupInFull(group: FindingGroup, id?: string): string {
  const { fix, quote, command, wording } = group.representative;
  const witness = describeWitness(group);
  const headline = `**${renderInline(group.headline)}**`;
  const suffix = id ? ` <sub>${renderInline(code(id))}</sub>` : '';
  const evidence = [
    witness && renderCodeBlock(truncate(witness.json, MAX_BLOCK_LENGTH), 'json'),
    quote && renderCodeBlock(truncate(quote, MAX_BLOCK_LENGTH), 'text'),
    wording && renderWordDiff(diffWords(wording.before, wording.after)),
  ].filter(Boolean);
  const blocks = evidence.length
    ? [
        `${headline} ${renderSentences(group.detail, witness?.intro)}`.trimEnd(),
        ...evidence,
        renderInline(fix) + suffix,
      ]
    : [`${headline} ${renderSentences(group.detail, fix)}${suffix}`];
  return [...blocks, ...(command ? [renderCodeBlock(command, 'sh')] : [])].join('\n\n');
}

function renderBullet(group: FindingGroup, ending?: string): string {
  const { quote, command } = group.representative;
  const blocks = [
    quote && renderCodeBlock(truncate(quote, MAX_BLOCK_LENGTH), 'text'),
    command && renderCodeBlock(command, 'sh'),
  ];
  const indented = blocks.flatMap((block) => (block ? [block.replace(/^/gm, '  ')] : []));
  return [`- ${renderSentences(group.headline, group.detail, ending)}`, ...indented].join('\n');
}

export const renderAdvice = (group: FindingGroup): string => renderBullet(group, group.representative.fix);

const toAdviceList = (groups: FindingGroup[]) => ({
  items: groups.map((group) => () => renderAdvice(group)),
  separator: '\n',
});

const toBulletList = (
  groups: FindingGroup[],
  ending: (group: FindingGroup) => string | undefined = () => undefined,
) => ({
  items: groups.map((group) => () => renderBullet(group, ending(group))),
  separator: '\n',
});

function renderWordingChange({ headline, detail, representative: { wording } }: FindingGroup): string {
  return [renderSentences(headline, detail), wording && renderWordDiff(diffWords(wording.before, wording.after))].join(
    '\n\n',
  );
}

function buildTokenTable({ servers }: Report): MarkdownPart {
  const formatTokens = (tokens: number | null) => (tokens === null ? '–' : formatNumber(tokens));
  const rows = servers.flatMap((server) =>
    server.tokensByTool
      .filter(({ before, after }) => before !== after && server.tokens.after !== null)
      .map(({ name, before, after }) => {
        const cells = [
          renderTableCell(servers.length > 1 ? `${server.name}: ${name}` : name),
          formatTokens(before),
          formatTokens(after),
          formatSigned((after ?? 0) - (before ?? 0)),
        ];
        return `| ${cells.join(' | ')} |`;
      }),
  );
  const header = '| Tool | Before | After | Change |\n| :-- | --: | --: | --: |\n';
  return {
    ...getDetailsTags(
      'Tokens by tool',
      'Estimated with `o200k_base`, over names, descriptions, input schemas and the instructions.',
    ),
    items: rows.map((row, index) => () => (index ? row : header + row)),
    separator: '\n',
  };
}

interface MarkdownOptions {
  /** In UTF-8 bytes. */
  maxLength?: number;
  /** Findings and servers that are not listed. The title still counts them. */
  omitted?: ReadonlySet<Finding | ServerReport>;
  /** Leaves out the folded sections of features, which describe the server and not the change. */
  withoutFeatureDetails?: boolean;
  /** A line of Markdown that goes above the notes. */
  footer?: string;
}

export function renderMarkdown(
  report: Report,
  { maxLength = Infinity, omitted, withoutFeatureDetails, footer }: MarkdownOptions = {},
): string {
  const addServerNames = (group: FindingGroup) => {
    const servers = formatList(
      listServers(group).map((name) => code(name)),
      3,
    );
    return report.servers.length > 1 ? { ...group, headline: `${servers} › ${group.headline}` } : group;
  };
  const { serious, warnings, accepted, notices, safe, wording, hints, existing } = groupBySection(
    { ...report, findings: report.findings.filter((finding) => !omitted?.has(finding)) },
    addServerNames,
  );
  const waiver = describeWaiver(report);
  const servers = report.servers
    .filter((server) => !omitted?.has(server))
    .map((server) => () => {
      const line = describeServer(report, server, renderInline, (word) => `**${word}**`);
      return report.servers.length > 1 ? `- ${line}` : line;
    });
  const isBreak = ({ representative }: FindingGroup) => representative.impact === 'breaking';
  const toFullItems = (groups: FindingGroup[]) =>
    groups.map(
      (group) => () => renderGroupInFull(group, isAcceptable(group.representative) ? getSharedId(group) : undefined),
    );
  const existingTitle = `${count(countFindings(existing), 'fault')} ${report.command === 'snapshot' ? 'found' : 'that this change did not introduce'}`;

  const parts: MarkdownPart[] = [
    { items: [() => `### ${STATUS_MARKS[getStatus(report)]} ${renderInline(getTitle(report))}`], hasPriority: true },
    { items: servers, separator: '\n', hasPriority: true },
    { items: waiver ? [() => `> [!WARNING]\n> ${renderInline(waiver)}`] : [], hasPriority: true },
    ...REPORT_SECTIONS.flatMap((section) => section.markdown?.(report) ?? []),
    { items: toFullItems(serious.filter(isBreak)) },
    { items: toFullItems(serious.filter((group) => !isBreak(group))), hasPriority: true },
    buildAcceptHelp(report),
    {
      open: '**Accepted**',
      ...toBulletList(
        accepted,
        ({ representative }) => `Reason: ${truncate(representative.accepted?.reason ?? '', 500)}`,
      ),
    },
    {
      open: '**Worth a look**',
      ...toAdviceList([...warnings, ...notices]),
    },
    { ...getDetailsTags(count(countFindings(safe), 'safe change')), ...toBulletList(safe) },
    ...(withoutFeatureDetails ? [] : REPORT_SECTIONS.flatMap((section) => section.markdownDetails?.(report) ?? [])),
    buildTokenTable(report),
    {
      ...getDetailsTags(`${count(countFindings(wording), 'description')} changed (word diff)`),
      items: wording.map((group) => () => renderWordingChange(group)),
    },
    {
      ...getDetailsTags(count(countFindings(hints), 'hint')),
      ...toAdviceList(hints),
    },
    { ...getDetailsTags(existingTitle), ...toAdviceList(existing) },
    { items: footer ? [() => footer] : [], hasPriority: true },
    { items: report.notes.map((note) => () => `<sub>${renderInline(note)}</sub>`), hasPriority: true },
  ];
  return fitToLimit(parts, maxLength);
}
