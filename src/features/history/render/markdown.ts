// A history for an issue, a job summary or a page.
import { code, number } from '../../../core/model/text.ts';
import { cell, fence, inline } from '../../../core/report/gfm.ts';
import type { History, HistoryVersion } from '../types.ts';
import { eventsOf } from './events.ts';
import { dayOf, gistOf, notesOf, provenanceOf, summaryOf, tokenStep, zodOf } from './story.ts';

const HEAD = [
  '| Version | Published | zod | Tools | Tokens | Change | |',
  '| --- | --- | --- | --: | --: | --: | --- |',
];

function row(version: HistoryVersion): string {
  const { tools, tokens } = version;
  const zod = zodOf(version);
  const cells = [
    cell(version.version),
    dayOf(version.published),
    zod && cell(zod),
    tools === null ? '' : number(tools),
    tokens === null ? '' : `~${number(tokens)}`,
    tokenStep(version),
    gistOf(version),
  ];
  return `| ${cells.join(' | ')} |`;
}

function chapter(version: HistoryVersion, all: HistoryVersion[], verbose: boolean): string[] {
  const items = eventsOf(version, all, verbose).flatMap(({ label, message, quote }) => [
    `- **${label}** ${inline(message)}`,
    ...(quote ? [fence(quote).replace(/^/gm, '  ')] : []),
  ]);
  if (!items.length && !verbose) return [];
  const since = version.previous === undefined ? '' : `since ${code(version.previous)} · `;
  return [`### ${cell(version.version)}`, inline(since + provenanceOf(version)), items.join('\n')];
}

export function historyAsMarkdown(history: History, verbose = false): string {
  const blocks = [
    `## ${inline(`${code(history.package)}: ${summaryOf(history)}`)}`,
    [...HEAD, ...history.versions.map(row)].join('\n'),
    ...history.versions.flatMap((version) => chapter(version, history.versions, verbose)),
    ...notesOf(history).map(inline),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
