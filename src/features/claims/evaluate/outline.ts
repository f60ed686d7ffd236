// Where a name stands in a Markdown document: under what, and in which list.
import type { Passage } from './passages.ts';

export interface Line {
  start: number;
  text: string;
  /** The heading, summary, paragraph, list item or table head that it stands under. */
  parent?: Line;
  /** Less than that of the lines under it. Code has none. */
  depth?: number;
}

export interface Place extends Passage {
  line: Line;
  /** The line's text on either side, as far as it bears on the name. */
  before: string;
  after: string;
  /** What stands over it, nearest first. */
  above: Line[];
  /** The head of its column, in a table. */
  column?: string;
  /** The same for names that open the items of one list, fill one column or are sibling headings. */
  list?: string;
}

const REACH = 400;
const isRow = (text = '') => /^\s*\|/.test(text);

function depthOf(text: string, previous: string | undefined): number | undefined {
  if (/^\s*(?:<!--|$)/.test(text)) return undefined;
  const level = /^#{1,6}(?= )/.exec(text)?.[0].length;
  if (level) return level - 10;
  if (/<summary|<\/details/.test(text)) return -3;
  if (isRow(text)) return isRow(previous) ? 0 : -1;
  const indent = text.search(/\S/);
  return indent || /^(?:[-*+]|\d+[.)])\s/.test(text) ? Math.min(indent, 40) : -2;
}

function linesOf(document: string): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  let fence: string | undefined;
  for (const { 0: text, index: start } of document.matchAll(/^.*$/gm)) {
    if (!text) continue;
    const mark = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[1];
    const depth = (fence ?? mark) ? undefined : depthOf(text, lines.at(-1)?.text);
    if (mark?.startsWith(fence ?? '')) fence = fence ? undefined : mark;
    while (depth !== undefined && open && (open.depth ?? 0) >= depth) open = open.parent;
    const line = { start, text, parent: open, depth };
    lines.push(line);
    if (depth !== undefined) open = line;
  }
  return lines;
}

/** How a name is set, if it opens a list item, a cell or a bold paragraph, or is in a heading. */
function formOf(before: string): string | undefined {
  if (/^#{1,6} /.test(before)) return before.replace(/[^#`*(]/g, '');
  const opening = /^\s*(?:(?:[-*+]|\d+[.)])\s|(?=\*\*)|\|(?:.*\|)?)((?:<\w+>|[^\p{L}\p{N}|])*)$/u.exec(before);
  return opening?.[1]?.replace(/[^`*<]/g, '');
}

/** `passages` are in the document's order. */
export function placesOf(passages: Passage[], document: string): Place[] {
  const lines = linesOf(document);
  let index = 0;
  return passages.map(({ start, text }) => {
    while ((lines[index + 1]?.start ?? Infinity) <= start) index++;
    const line = lines[index] ?? { start, text };
    const [from, to] = [start - line.start, start - line.start + text.length];
    const [before, after] = [line.text.slice(Math.max(0, from - REACH), from), line.text.slice(to, to + REACH)];
    const above: Line[] = [];
    for (let over = line.parent; over; over = over.parent) above.push(over);
    const cell = isRow(before) ? before.split('|').length - 1 : 0;
    const form = line.depth === undefined || from > REACH ? undefined : formOf(before);
    const list = form === undefined ? undefined : [line.parent?.start, line.depth, cell, form].join();
    const column = cell ? line.parent?.text.split('|', cell + 1)[cell] : undefined;
    return { start, text, line, before, after, above, column, list };
  });
}
