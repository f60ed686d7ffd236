// Renders a description. Its paragraphs, lists and code are written anew, so that none of them can stay open.
import { expandTabs } from '../../../core/menu/prose.ts';
import { isTableRow, parseFence, splitLines } from '../../../core/model/markdown.ts';
import { renderCodeBlock } from '../../../core/report/gfm.ts';
import { neutralize, renderText } from './inline.ts';

const HEADING = /^#{1,6} +(.+)/;
const RULE = /^[-=_*][-=_* ]{2,}$/;
const LIST_ITEM = /^(?:[-*+•]|(\d{1,3})[.)]) +(.+)/;
/** Such as `query (str): …` in a docstring, or `Example: …`. */
const LABEL = /^[\w`*-]{1,40}(?: \([^()]{1,80}\))?:\**(?: |$)/;
const MAX_LIST_DEPTH = 6;
const MIN_WRAPPED_LENGTH = 50;

type Part =
  | { kind: 'paragraph' | 'heading'; text: string; indent: number }
  | { kind: 'item'; text: string; indent: number; marker: string }
  | { kind: 'code'; text: string; language: string };

const getIndent = (line: string) => line.search(/[^ ]|$/);

function dedent(lines: string[]): string[] {
  const margin = lines.reduce((min, line) => (line ? Math.min(min, getIndent(line)) : min), Infinity);
  return lines.map((line) => line.slice(margin));
}

/** Removes a docstring's indentation as Python 3.13 does, so that older versions give the same lines. */
function toLines(description: string): string[] {
  const [first = '', ...rest] = splitLines(description).map((line) => expandTabs(line).trimEnd());
  return [first.trimStart(), ...dedent(rest)];
}

function parseParts(description: string): Part[] {
  const lines = toLines(description);
  const parts: Part[] = [];
  for (let index = 0; index < lines.length; index++) {
    const [line = '', previous = ''] = [lines[index], lines[index - 1]];
    const [text, indent] = [line.trimStart(), getIndent(line)];
    const fence = parseFence(text);
    const start = index;
    if (fence && !fence.prefix) {
      const language = /^ *([\w+-]*)/.exec(fence.info)?.[1] ?? '';
      const isClosing = (each: string) => each.trim().startsWith(fence.marker) && /^(?:`+|~+)$/.test(each.trim());
      while (++index < lines.length && !isClosing(lines[index] ?? ''));
      parts.push({ kind: 'code', text: dedent(lines.slice(start + 1, index)).join('\n'), language });
      continue;
    }
    if (isTableRow(text)) {
      while (isTableRow(lines[index + 1])) index++;
      parts.push({ kind: 'code', text: dedent(lines.slice(start, index + 1)).join('\n'), language: '' });
      continue;
    }
    if (!text || RULE.test(text)) continue;
    const last = parts.at(-1);
    const open = previous && !RULE.test(previous.trim()) && last?.kind !== 'code' && last?.kind !== 'heading' && last;
    const [heading, item] = [HEADING.exec(text), LIST_ITEM.exec(text)];
    const isLabeled = LABEL.test(text);
    // Markdown would join all these lines. Only those that were wrapped are joined here.
    const followsShortLine = previous.trim().length < MIN_WRAPPED_LENGTH && /^\p{Lu}/u.test(text);
    const isWrapped = !isLabeled && !followsShortLine && !/[.:!?>]\**$/.test(previous) && !/^(?:<|\*\*)/.test(text);
    const isInItem = open && open.kind === 'item' && indent > open.indent;
    if (heading) parts.push({ kind: 'heading', text: heading[1] ?? '', indent });
    else if (item) parts.push({ kind: 'item', text: item[2] ?? '', indent, marker: item[1] ? `${item[1]}.` : '-' });
    else if (isLabeled && indent && !isInItem) parts.push({ kind: 'item', text, indent, marker: '-' });
    else if (open && (isInItem || (isWrapped && (open.kind !== 'item' || !/^\p{Lu}/u.test(text)))))
      open.text += ` ${text}`;
    else parts.push({ kind: 'paragraph', text, indent });
  }
  return parts.filter(({ text }) => text.trim());
}

function joinParagraphs(parts: Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (last?.kind === 'paragraph' && part.kind === 'paragraph') last.text += ` ${part.text}`;
    else joined.push(part);
  }
  return joined;
}

/** Returns lines of Markdown. `startsWithText` is true if the first line can continue another. */
export function renderDescription(description: string, { joinsParagraphs = false } = {}) {
  const parts = joinsParagraphs ? joinParagraphs(parseParts(description)) : parseParts(description);
  const blocks: string[] = [];
  let parents: Extract<Part, { kind: 'item' }>[] = [];
  for (const part of parts) {
    if (part.kind !== 'item') {
      parents = [];
      // A heading would change the outline of the page.
      const text = part.kind === 'heading' ? `**${part.text.replaceAll('**', '')}**` : part.text;
      blocks.push('', part.kind === 'code' ? renderCodeBlock(neutralize(text), part.language) : renderText(text));
      continue;
    }
    const isFirst = !parents.length;
    // Bullets below a numbered step that ends with a colon belong to it, even if they are not indented.
    const isParent = ({ indent, marker, text }: typeof part) =>
      indent + 1 < part.indent ||
      (indent <= part.indent && marker !== '-' && part.marker === '-' && text.endsWith(':'));
    const sibling = parents.find((parent) => !isParent(parent));
    parents = parents.filter(isParent).slice(0, MAX_LIST_DEPTH);
    // A list that starts with another number than 1 cannot interrupt a paragraph.
    if (isFirst || (!['-', '1.'].includes(part.marker) && (sibling?.marker ?? '-') === '-')) blocks.push('');
    const margin = parents.reduce((width, { marker }) => width + marker.length + 1, 0);
    blocks.push(`${' '.repeat(margin)}${part.marker} ${renderText(part.text)}`);
    parents.push(part);
  }
  const lines = blocks.slice(1).flatMap((block) => block.split('\n'));
  return { lines, startsWithText: parts[0]?.kind === 'paragraph' };
}

function toInlineSource(part: Part): string {
  if (part.kind === 'code') return `\`${part.text.replaceAll('`', "'")}\``;
  return part.kind === 'item' ? `${part.marker} ${part.text}` : part.text;
}

export const renderOnOneLine = (description: string): string =>
  renderText(parseParts(description).map(toInlineSource).join(' '));

/** The first sentence. */
export function renderSummary(description: string): string {
  const parts = parseParts(description);
  const isProse = ({ kind, text }: Part) => kind === 'paragraph' && !/^<[^<>]*>$/.test(text);
  const [sentence = ''] = ((parts.find(isProse) ?? parts[0])?.text ?? '').split(
    /(?<=[.!?])(?<!\b\w\.\w\.) +(?=\p{Lu})|(?<=。)/u,
  );
  return renderText(sentence);
}
