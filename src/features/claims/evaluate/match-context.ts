// Finds the context of each match in a Markdown document: what it is nested under, and which list it is in.
import { isTableRow, parseOutline, type OutlineLine } from '../../../core/model/markdown.ts';
import type { DocMatch } from './doc-matches.ts';

export interface MatchInContext extends DocMatch {
  line: OutlineLine;
  /** The text of the line on each side of the match, truncated. */
  before: string;
  after: string;
  /** The lines that it is nested under, nearest first. */
  ancestors: OutlineLine[];
  columnHeader?: string;
  /** Equal for names that start the items of one list, fill one table column or are in sibling headings. */
  listId?: string;
}

const MAX_CONTEXT_LENGTH = 400;

/** Returns the markup before a name that is in a heading, or that starts a list item, a cell or a bold paragraph. */
function getLeadingMarkup(before: string): string | undefined {
  if (/^#{1,6} /.test(before)) return before.replace(/[^#`*(]/g, '');
  const opening = /^\s*(?:(?:[-*+]|\d+[.)])\s|(?=\*\*)|\|(?:.*\|)?)((?:<\w+>|[^\p{L}\p{N}|])*)$/u.exec(before);
  return opening?.[1]?.replace(/[^`*<]/g, '');
}

/** `matches` must be in document order. */
export function addMatchContext(matches: DocMatch[], document: string): MatchInContext[] {
  const lines = parseOutline(document);
  let index = 0;
  return matches.map(({ start, text }) => {
    while ((lines[index + 1]?.start ?? Infinity) <= start) index++;
    const line = lines[index] ?? { start, text };
    const [from, to] = [start - line.start, start - line.start + text.length];
    const before = line.text.slice(Math.max(0, from - MAX_CONTEXT_LENGTH), from);
    const after = line.text.slice(to, to + MAX_CONTEXT_LENGTH);
    const ancestors: OutlineLine[] = [];
    for (let parent = line.parent; parent; parent = parent.parent) ancestors.push(parent);
    const cell = isTableRow(before) ? before.split('|').length - 1 : 0;
    const markup = line.depth === undefined || from > MAX_CONTEXT_LENGTH ? undefined : getLeadingMarkup(before);
    const listId = markup === undefined ? undefined : [line.parent?.start, line.depth, cell, markup].join();
    const columnHeader = cell ? line.parent?.text.split('|', cell + 1)[cell] : undefined;
    return { start, text, line, before, after, ancestors, columnHeader, listId };
  });
}
