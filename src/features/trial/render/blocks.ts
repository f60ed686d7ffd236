// Renders the blocks of a trial's report as text or Markdown. Lines and cells are messages (see `model/text.ts`).
import { oneLine, visible } from '../../../core/model/text.ts';
import { fence, inline } from '../../../core/report/gfm.ts';
import { painter } from '../../../core/report/paint.ts';

export type ReportBlock =
  { heading: string } | { line: string } | { items: string[] } | { quote: string } | { table: string[][] };

function alignColumns(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) => row.map((text, column) => text.padEnd(width(column))).join('  '));
  return lines.map((line) => `  ${line.trimEnd()}`).join('\n');
}

export function renderBlocksAsText(blocks: ReportBlock[], color: boolean): string {
  const parts = blocks.map((block) => {
    if ('heading' in block) return `\n${painter(color)('bold', oneLine(block.heading))}`;
    if ('line' in block) return oneLine(block.line);
    if ('items' in block) return block.items.map((item) => `  ${oneLine(item)}`).join('\n');
    if ('quote' in block) return visible(block.quote).replace(/^/gm, '  │ ');
    return alignColumns(block.table.map((row) => row.map(oneLine)));
  });
  // A CI runner treats `##[` anywhere in a line as a command.
  return `${parts.join('\n').trimStart().replaceAll('##[', '#\\u0023[')}\n`;
}

export function renderBlocksAsMarkdown(blocks: ReportBlock[]): string {
  const row = (cells: string[]) => `| ${cells.map((text) => inline(text.replaceAll('|', '\\u007c'))).join(' | ')} |`;
  const parts = blocks.map((block) => {
    if ('heading' in block) return `### ${inline(block.heading)}`;
    if ('line' in block) return inline(block.line);
    if ('items' in block) return block.items.map((item) => `- ${inline(item)}`).join('\n');
    if ('quote' in block) return fence(block.quote);
    const [head = [], ...rest] = block.table;
    return [row(head), `|${' --- |'.repeat(head.length)}`, ...rest.map(row)].join('\n');
  });
  return `${parts.join('\n\n')}\n`;
}
