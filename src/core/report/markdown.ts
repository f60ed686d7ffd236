// Renders the pull-request comment: a two-line summary, the serious findings, and then the rest in collapsed sections.
import type { Report } from '../model/report.ts';
import { code, count, formatList, formatNumber, formatSigned, toOneLine, truncate } from '../model/text.ts';
import { getDetailsTags, renderCodeBlock, renderInline, renderTableCell, renderWordDiff } from './gfm.ts';
import { listServers, type FindingGroup } from './group-findings.ts';
import { fitToLimit, type MarkdownPart } from './markdown-layout.ts';
import {
  countFindings,
  describeServer,
  describeWaiver,
  describeWitness,
  formatAcceptCommand,
  getStatus,
  getTitle,
  groupBySection,
  listAcceptableFindings,
  type Status,
} from './overview.ts';
import { REPORT_SECTIONS } from './sections.ts';
import { diffWords } from './word-diff.ts';

const STATUS_MARKS: Record<Status, string> = { failed: '❌', incomplete: '⚠️', warning: '⚠️', passed: '✅' };
const MAX_FINDINGS_TO_ACCEPT = 50;
const MAX_BLOCK_LENGTH = 3000;

const renderSentences = (...messages: (string | undefined)[]) => renderInline(messages.filter(Boolean).join(' '));

export function renderGroupInFull(group: FindingGroup): string {
  const { fix, quote, command, wording } = group.representative;
  const witness = describeWitness(group);
  const headline = `**${renderInline(group.headline)}**`;
  const evidence = [
    witness && renderCodeBlock(truncate(witness.json, MAX_BLOCK_LENGTH), 'json'),
    quote && renderCodeBlock(truncate(quote, MAX_BLOCK_LENGTH), 'text'),
    wording && renderWordDiff(diffWords(wording.before, wording.after)),
  ].filter(Boolean);
  const blocks = evidence.length
    ? [`${headline} ${renderSentences(group.detail, witness?.intro)}`.trimEnd(), ...evidence, renderInline(fix)]
    : [`${headline} ${renderSentences(group.detail, fix)}`];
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

function buildAcceptHelp(report: Report): MarkdownPart {
  const all = listAcceptableFindings(report);
  const findings = all.slice(0, MAX_FINDINGS_TO_ACCEPT);
  const { config = 'menulock.yml', label } = report.howToAccept ?? {};
  const hasBreaks = all.some(({ impact }) => impact === 'breaking');
  const entries = findings.map(({ id, rule, subject, path }) => {
    const description = toOneLine(truncate([rule, subject.name, path].filter(Boolean).join(' '), 100));
    return `  - id: '${id}' # ${description}\n    reason:`;
  });
  const which =
    all.length > findings.length
      ? `the first ${findings.length} findings`
      : findings.length > 1
        ? 'these findings'
        : 'this finding';
  const blocks = [
    label && hasBreaks && renderInline(`Add the label ${code(label)} to accept every break in this pull request.`),
    renderInline(`To accept ${which} and no later one, run this with your reason, and commit ${code(config)}:`),
    renderCodeBlock(formatAcceptCommand(report, findings), 'sh'),
    'Or add it by hand, with a reason for each:',
    renderCodeBlock(`accept:\n${entries.join('\n')}`, 'yaml'),
  ];
  return {
    ...getDetailsTags(`Meant to ${hasBreaks ? 'break' : 'do'} this? How to accept it`),
    items: findings.length ? [() => blocks.filter(Boolean).join('\n\n')] : [],
    hasPriority: true,
  };
}

export function renderMarkdown(report: Report, { maxLength = Infinity } = {}): string {
  const addServerNames = (group: FindingGroup) => {
    const servers = formatList(
      listServers(group).map((name) => code(name)),
      3,
    );
    return report.servers.length > 1 ? { ...group, headline: `${servers} › ${group.headline}` } : group;
  };
  const { serious, warnings, accepted, notices, safe, wording, hints, existing } = groupBySection(
    report,
    addServerNames,
  );
  const waiver = describeWaiver(report);
  const servers = report.servers.map((server) => () => {
    const line = describeServer(report, server, renderInline, (word) => `**${word}**`);
    return report.servers.length > 1 ? `- ${line}` : line;
  });
  const isBreak = ({ representative }: FindingGroup) => representative.impact === 'breaking';
  const toFullItems = (groups: FindingGroup[]) => groups.map((group) => () => renderGroupInFull(group));
  const existingTitle = `${count(countFindings(existing), 'fault')} ${report.command === 'snapshot' ? 'found' : 'that this change did not introduce'}`;

  const parts: MarkdownPart[] = [
    { items: [() => `### ${STATUS_MARKS[getStatus(report)]} ${renderInline(getTitle(report))}`], hasPriority: true },
    { items: servers, separator: '\n', hasPriority: true },
    { items: waiver ? [() => `> [!WARNING]\n> ${renderInline(waiver)}`] : [], hasPriority: true },
    ...REPORT_SECTIONS.flatMap((section) => section.markdown?.(report) ?? []),
    { items: toFullItems(serious.filter(isBreak)) },
    { items: toFullItems(serious.filter((group) => !isBreak(group))), hasPriority: true },
    {
      open: '**Accepted**',
      ...toBulletList(
        accepted,
        ({ representative }) => `Reason: ${truncate(representative.accepted?.reason ?? '', 500)}`,
      ),
    },
    {
      open: '**Worth a look**',
      ...toBulletList([...warnings, ...notices], ({ representative }) => representative.fix),
    },
    { ...getDetailsTags(count(countFindings(safe), 'safe change')), ...toBulletList(safe) },
    ...REPORT_SECTIONS.flatMap((section) => section.markdownDetails?.(report) ?? []),
    buildTokenTable(report),
    {
      ...getDetailsTags(`${count(countFindings(wording), 'description')} changed (word diff)`),
      items: wording.map((group) => () => renderWordingChange(group)),
    },
    {
      ...getDetailsTags(count(countFindings(hints), 'hint')),
      ...toBulletList(hints, ({ representative }) => representative.fix),
    },
    { ...getDetailsTags(existingTitle), ...toBulletList(existing, ({ representative }) => representative.fix) },
    buildAcceptHelp(report),
    { items: report.notes.map((note) => () => `<sub>${renderInline(note)}</sub>`), hasPriority: true },
  ];
  return fitToLimit(parts, maxLength);
}
