// Renders a history as Markdown.
import { code, number } from '../../../core/model/text.ts';
import { cell, fence, inline } from '../../../core/report/gfm.ts';
import type { HistoryReport, HistoryVersion } from '../types.ts';
import { listEvents } from './events.ts';
import {
  formatDay,
  summarizeVersion,
  listNotes,
  describeInstall,
  summarizeHistory,
  formatTokenDelta,
  getZodVersions,
} from './story.ts';

const TABLE_HEADER = [
  '| Version | Published | zod | Tools | Tokens | Change | |',
  '| --- | --- | --- | --: | --: | --: | --- |',
];

function renderRow(version: HistoryVersion): string {
  const { tools, tokens } = version;
  const zod = getZodVersions(version);
  const cells = [
    cell(version.version),
    formatDay(version.published),
    zod && cell(zod),
    tools === null ? '' : number(tools),
    tokens === null ? '' : `~${number(tokens)}`,
    formatTokenDelta(version),
    summarizeVersion(version),
  ];
  return `| ${cells.join(' | ')} |`;
}

function renderVersionDetails(version: HistoryVersion, all: HistoryVersion[], verbose: boolean): string[] {
  const items = listEvents(version, all, verbose).flatMap(({ label, message, quote }) => [
    `- **${label}** ${inline(message)}`,
    ...(quote ? [fence(quote).replace(/^/gm, '  ')] : []),
  ]);
  if (!items.length && !verbose) return [];
  const since = version.previous === undefined ? '' : `since ${code(version.previous)} · `;
  return [`### ${cell(version.version)}`, inline(since + describeInstall(version)), items.join('\n')];
}

export function renderHistoryAsMarkdown(history: HistoryReport, verbose = false): string {
  const blocks = [
    `## ${inline(`${code(history.package)}: ${summarizeHistory(history)}`)}`,
    [...TABLE_HEADER, ...history.versions.map(renderRow)].join('\n'),
    ...history.versions.flatMap((version) => renderVersionDetails(version, history.versions, verbose)),
    ...listNotes(history).map(inline),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
