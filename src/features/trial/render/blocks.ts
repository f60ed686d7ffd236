// Renders the blocks of a trial's report as text or Markdown. Lines and cells are messages (see `model/text.ts`).
import { escapeInvisible, toOneLine } from '../../../core/model/text.ts';
import { renderCodeBlock, renderInline } from '../../../core/report/gfm.ts';
import { createPainter } from '../../../core/report/paint.ts';

export type ReportBlock =
  { heading: string } | { line: string } | { items: string[] } | { quote: string } | { table: string[][] };

function alignColumns(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((text, column) => text.padEnd(width(column))).join('  '));
  return lines.map((line) => `  ${line.trimEnd()}`).join('\n');
}

export function renderBlocksAsText(blocks: ReportBlock[], color: boolean): string {
  const parts = blocks.map((block) => {
    if ('heading' in block) return `\n${createPainter(color)('bold', toOneLine(block.heading))}`;
    if ('line' in block) return toOneLine(block.line);
    if ('items' in block) return block.items.map((item) => `  ${toOneLine(item)}`).join('\n');
    if ('quote' in block) return escapeInvisible(block.quote).replace(/^/gm, '  │ ');
    return alignColumns(block.table.map((row) => row.map(toOneLine)));
  });
  // A CI runner treats `##[` anywhere in a line as a command.
  return `${parts.join('\n').trimStart().replaceAll('##[', '#\\u0023[')}\n`;
}

export function renderBlocksAsMarkdown(blocks: ReportBlock[]): string {
  const row = (cells: string[]) =>
    `| ${cells.map((text) => renderInline(text.replaceAll('|', '\\u007c'))).join(' | ')} |`;
  const parts = blocks.map((block) => {
    if ('heading' in block) return `### ${renderInline(block.heading)}`;
    if ('line' in block) return renderInline(block.line);
    if ('items' in block) return block.items.map((item) => `- ${renderInline(item)}`).join('\n');
    if ('quote' in block) return renderCodeBlock(block.quote);
    const [head = [], ...rest] = block.table;
    return [row(head), `|${' --- |'.repeat(head.length)}`, ...rest.map(row)].join('\n');
  });
  return `${parts.join('\n\n')}\n`;
}
