// A document as sentences, each with its line, however the author wrapped them.
import { sentencesOf } from '../../../core/rules/agents/words.ts';

/** A paragraph, a list item or a row of a table. */
export interface Block {
  lines: string[];
  /** Of its first line, from 1. */
  line: number;
  /** The headings and list items that it stands under, the nearest last. */
  under: string[];
}

interface Sentence {
  text: string;
  line: number;
}

const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^ {0,3}(#{1,6})\s|^\s*<(summary)>/;
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})\s*$/;
const ITEM = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+/;
const blank = (text: string) => text.replace(/[^\r\n]/g, '');

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Leaves out code and comments. A heading is no block. */
export function blocksOf(text: string): Block[] {
  const lines = linesOf(text.replace(/<!--[^]*?(?:-->|$)/g, blank));
  const blocks: Block[] = [];
  // A list item is deeper than any heading, and deeper the further it is indented.
  let parents: { depth: number; text: string }[] = [];
  const leave = (depth: number) => (parents = parents.filter((parent) => parent.depth < depth));
  let open: Block | undefined;
  let fence: string | undefined;

  for (const [index, raw] of lines.entries()) {
    const line = raw.replace(/^(?: {0,3}> ?){1,8}/, '');
    const isUnderline = UNDERLINE.test(line) && (open !== undefined || !line.startsWith('~'));
    const mark = isUnderline && !fence ? undefined : FENCE.exec(line)?.[1];
    if (fence ?? mark) {
      fence = fence ? (mark?.startsWith(fence) ? undefined : fence) : mark;
      open = undefined;
      continue;
    }
    const heading = HEADING.exec(line);
    if (heading ?? (isUnderline && open?.lines.length === 1)) {
      const depth = heading ? (heading[1]?.length ?? 7) : line.startsWith('=') ? 1 : 2;
      leave(depth).push({ depth, text: heading ? line : (blocks.pop()?.lines[0] ?? '') });
    }
    if (line.includes('</details>')) leave(7);
    if (heading || isUnderline || !line.trim()) {
      open = undefined;
      continue;
    }
    const item = ITEM.exec(line)?.[0];
    const isRow = line.trimStart().startsWith('|');
    const words = line.slice(item?.length).trim();
    if (open && item === undefined && !isRow) {
      open.lines.push(words);
      continue;
    }
    const depth = 8 + line.search(/\S/);
    open = { lines: [words], line: index + 1, under: leave(depth).map((parent) => parent.text) };
    blocks.push(open);
    if (item !== undefined) parents.push({ depth, text: words });
    if (isRow) open = undefined;
  }
  return blocks;
}

export function sentencesIn({ lines, line }: Block): Sentence[] {
  let [offset, index, end] = [0, 0, (lines[0]?.length ?? 0) + 1];
  return sentencesOf(lines.join(' ')).map((text) => {
    while (offset >= end && index < lines.length - 1) end += (lines[++index]?.length ?? 0) + 1;
    offset += text.length;
    return { text: text.trim().replace(/\s+/g, ' '), line: line + index };
  });
}
