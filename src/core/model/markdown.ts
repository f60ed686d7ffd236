// Reads the structure of a Markdown document, either line by line (`parseOutline`) or as prose (`parseBlocks`).

/** A non-empty line of a document. */
export interface OutlineLine {
  /** The line's offset in the document. */
  start: number;
  text: string;
  /** The heading, `<summary>`, paragraph, list item or table header that this line is nested under. */
  parent?: OutlineLine;
  /** Greater than the parent's depth. Undefined for code and comments. */
  depth?: number;
}

/** A paragraph, a list item or a table row. */
export interface MarkdownBlock {
  lines: string[];
  /** The number of its first line, counting from 1. */
  line: number;
  /** The text of the headings and list items that it is nested under, outermost first. */
  ancestors: string[];
}

type Fence = Record<'prefix' | 'marker' | 'info', string>;

const FENCE = /^(\s*(?:(?:[-*+]|\d{1,9}[.)]) +){0,8})(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const HEADING = /^ {0,3}(#{1,6})\s|^\s*<(summary)>/;
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})\s*$/;
const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+/;

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

export const isTableRow = (line = ''): boolean => /^\s*\|/.test(line);

/** Splits a code fence into its indentation and list markers, its backticks or tildes, and the text after them. */
export function parseFence(line: string): Fence | undefined {
  const match = FENCE.exec(line);
  return match ? { prefix: match[1] ?? '', marker: match[2] ?? '', info: match[3] ?? '' } : undefined;
}

const closesFence = ({ prefix, marker, info }: Fence, open: Fence) =>
  marker.startsWith(open.marker) && !(prefix + info).trim() && prefix.length < open.prefix.length + 4;

/** A block that starts a list item ends with that item, even if it has no closing fence. */
const endsListItem = (line: string, { prefix }: Fence) =>
  /\S/.test(prefix) && /^ *\S/.test(line) && line.search(/\S/) < prefix.length;

/** Returns a function that takes each line in order and says whether it belongs to a fenced code block. */
export function trackFences(): (line: string, canOpen?: boolean) => boolean {
  let open: Fence | undefined;
  return (line, canOpen = true) => {
    if (open && endsListItem(line, open)) open = undefined;
    const fence = parseFence(line);
    if (!open) return canOpen && (open = fence) !== undefined;
    if (fence && closesFence(fence, open)) open = undefined;
    return true;
  };
}

/** From the outside in: headings, `<summary>`, paragraphs, table headers, and then rows and list items by indent. */
function getDepth(line: string, previousLine: string | undefined): number | undefined {
  if (/^\s*(?:<!--|$)/.test(line)) return undefined;
  const level = /^#{1,6}(?= )/.exec(line)?.[0].length;
  if (level) return level - 10;
  if (/<summary|<\/details/.test(line)) return -3;
  if (isTableRow(line)) return isTableRow(previousLine) ? 0 : -1;
  const indent = line.search(/\S/);
  return indent || /^(?:[-*+]|\d+[.)])\s/.test(line) ? Math.min(indent, 40) : -2;
}

/** Keeps code, comments and markup, so that an offset in the document can be mapped to its line. */
export function parseOutline(document: string): OutlineLine[] {
  const lines: OutlineLine[] = [];
  const isCode = trackFences();
  let parent: OutlineLine | undefined;
  for (const { 0: text, index: start } of document.matchAll(/^.*$/gm)) {
    if (!text) continue;
    const depth = isCode(text) ? undefined : getDepth(text, lines.at(-1)?.text);
    while (depth !== undefined && parent && (parent.depth ?? 0) >= depth) parent = parent.parent;
    const line = { start, text, parent, depth };
    lines.push(line);
    if (depth !== undefined) parent = line;
  }
  return lines;
}

/** Skips code and comments, and strips quote and list markers. Headings appear only in `ancestors`. */
export function parseBlocks(document: string): MarkdownBlock[] {
  const lines = splitLines(document.replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, '')));
  const blocks: MarkdownBlock[] = [];
  const isCode = trackFences();
  // Headings have depths 1 to 6, `<summary>` has 7, and list items have 8 plus their indent.
  let parents: { depth: number; text: string }[] = [];
  const popTo = (depth: number) => (parents = parents.filter((parent) => parent.depth < depth));
  let current: MarkdownBlock | undefined;

  for (const [index, rawLine] of lines.entries()) {
    const line = rawLine.replace(/^(?: {0,3}> ?){1,8}/, '');
    // Directly below text, `~~~` underlines a heading and does not open a code block.
    const isUnderline = UNDERLINE.test(line) && (current !== undefined || !line.startsWith('~'));
    if (isCode(line, !isUnderline)) {
      current = undefined;
      continue;
    }
    const heading = HEADING.exec(line);
    if (heading ?? (isUnderline && current?.lines.length === 1)) {
      const depth = heading ? (heading[1]?.length ?? 7) : line.startsWith('=') ? 1 : 2;
      popTo(depth).push({ depth, text: heading ? line : (blocks.pop()?.lines[0] ?? '') });
    }
    if (line.includes('</details>')) popTo(7);
    if (heading || isUnderline || !line.trim()) {
      current = undefined;
      continue;
    }
    const listMarker = LIST_MARKER.exec(line)?.[0];
    const isRow = isTableRow(line);
    const text = line.slice(listMarker?.length).trim();
    if (current && listMarker === undefined && !isRow) {
      current.lines.push(text);
      continue;
    }
    const depth = 8 + line.search(/\S/);
    current = { lines: [text], line: index + 1, ancestors: popTo(depth).map((parent) => parent.text) };
    blocks.push(current);
    if (listMarker !== undefined) parents.push({ depth, text });
    if (isRow) current = undefined;
  }
  return blocks;
}
