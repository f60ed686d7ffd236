// Lays out a Markdown document within a size limit, dropping whole items so that it stays valid.
import { number } from '../model/text.ts';

export interface MarkdownPart {
  /** Written around the items when at least one fits. */
  open?: string;
  close?: string;
  /** Rendered only while there is room. */
  items: (() => string)[];
  /** Between items. */
  gap?: string;
  /** Given room before the other parts, wherever it stands. */
  first?: boolean;
}

const BREAK = '\n\n';
const sizeOf = (text: string) => Buffer.byteLength(text);
const leftOut = (items: number) => `_${number(items)} more left out for length. The JSON report has everything._`;

function fill({ open = '', close = '', items, gap = BREAK }: MarkdownPart, room: number): string {
  let free = room - sizeOf([open, leftOut(items.length), close, ''].join(BREAK + BREAK));
  if (!items.length || free < 0) return '';
  const shown: string[] = [];
  for (const render of items) {
    const item = render();
    free -= sizeOf(item + gap);
    if (free < 0) break;
    shown.push(item);
  }
  const rest = shown.length < items.length && leftOut(items.length - shown.length);
  return [open, shown.join(gap), rest, close].filter(Boolean).join(BREAK);
}

/** Earlier parts are served first, and each later one keeps enough room to say what it lost. `limit` is in UTF-8 bytes. */
export function fit(parts: MarkdownPart[], limit: number): string {
  const present = parts.filter(({ items }) => items.length);
  const reserve = ({ open = '', close = '' }: MarkdownPart) => sizeOf(open + close) + 120;
  let room = limit - present.reduce((sum, part) => sum + reserve(part), 0);
  const texts = new Map<MarkdownPart, string>();
  for (const part of present.toSorted((a, b) => Number(b.first ?? false) - Number(a.first ?? false))) {
    room += reserve(part);
    const text = fill(part, part.first ? Math.min(room, limit / 4) : room);
    texts.set(part, text);
    room -= sizeOf(text + BREAK);
  }
  return `${present
    .map((part) => texts.get(part))
    .filter(Boolean)
    .join(BREAK)}\n`;
}
