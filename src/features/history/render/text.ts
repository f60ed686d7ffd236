// A history for a terminal: a chart of every version, then what happened in each.
import { code, number, oneLine, visible } from '../../../core/model/text.ts';
import { logSafe } from '../../../core/report/log.ts';
import { painter, type Paint, type Style } from '../../../core/report/paint.ts';
import type { History, HistoryVersion } from '../types.ts';
import { eventsOf, type Event } from './events.ts';
import { dayOf, gistOf, notesOf, provenanceOf, summaryOf, tokenStep, zodOf } from './story.ts';

const BAR_WIDTH = 20;
const STYLES: Record<Event['label'], Style> = {
  failed: 'red',
  breaking: 'red',
  hollow: 'red',
  fault: 'red',
  bump: 'yellow',
  risky: 'yellow',
  additive: 'cyan',
  cosmetic: 'dim',
};

/** Before it is painted, since `logSafe` would spell out the colours too. */
const safe = (message: string) => logSafe(oneLine(message));

interface Column {
  title: string;
  of: (version: HistoryVersion) => string;
  isFigure?: true;
  style?: Style;
}

function chart(versions: HistoryVersion[], paint: Paint): string {
  const most = Math.max(...versions.map(({ tokens }) => tokens ?? 0));
  const bar = ({ tokens }: HistoryVersion) => (tokens ? '█'.repeat(Math.ceil((tokens / most) * BAR_WIDTH)) : '');
  const all: Column[] = [
    { title: 'version', of: ({ version }) => version },
    { title: 'published', of: ({ published }) => dayOf(published) },
    { title: 'zod', of: zodOf },
    { title: 'tools', of: ({ tools }) => (tools === null ? '' : number(tools)), isFigure: true },
    { title: 'tokens', of: ({ tokens }) => (tokens === null ? '' : `~${number(tokens)}`), isFigure: true },
    { title: '', of: tokenStep, isFigure: true, style: 'dim' },
    { title: '', of: bar, style: 'cyan' },
    { title: '', of: gistOf },
  ];
  const columns = all
    .filter(({ of }) => versions.some(of))
    .map(({ title, of, isFigure, style }) => {
      const cells = [title, ...versions.map((version) => safe(of(version)))];
      const width = Math.max(...cells.map(({ length }) => length));
      return cells.map((cell, row) => {
        const gap = ' '.repeat(width - cell.length);
        const tint = row ? style : 'bold';
        const text = tint && cell ? paint(tint, cell) : cell;
        return isFigure ? gap + text : text + gap;
      });
    });
  const rowAt = (row: number) => columns.map((cells) => cells[row]).join('  ');
  return Array.from({ length: versions.length + 1 }, (_, row) => rowAt(row).trimEnd()).join('\n');
}

function chapter(version: HistoryVersion, all: HistoryVersion[], paint: Paint, verbose: boolean): string {
  const lines = eventsOf(version, all, verbose).flatMap(({ label, message, rule, quote }) => [
    `  ${paint(STYLES[label], label.padEnd(8))} ${safe(message)}${rule ? ` ${paint('dim', `[${rule}]`)}` : ''}`,
    ...(quote ? [logSafe(visible(quote).replace(/^/gm, `${' '.repeat(11)}│ `))] : []),
  ]);
  if (!lines.length && !verbose) return '';
  const since = version.previous === undefined ? '' : `since ${version.previous} · `;
  return [
    `${paint('bold', safe(version.version))} ${paint('dim', safe(since + provenanceOf(version)))}`,
    ...lines,
  ].join('\n');
}

export function historyAsText(history: History, { colour = false, verbose = false } = {}): string {
  const paint = painter(colour);
  const blocks = [
    paint('bold', safe(`${code(history.package)}: ${summaryOf(history)}`)),
    chart(history.versions, paint),
    ...history.versions.map((version) => chapter(version, history.versions, paint, verbose)),
    notesOf(history).map(safe).join('\n'),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
