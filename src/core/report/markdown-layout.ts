// Lays out a Markdown document within a size limit. It drops complete items, so that the Markdown stays valid.
import { formatNumber } from '../model/text.ts';

export interface MarkdownPart {
  /** Written around the items when at least one fits. */
  open?: string;
  close?: string;
  /** These are functions so that items that do not fit are never rendered. */
  items: (() => string)[];
  /** Written between items. The default is a blank line. */
  separator?: string;
  /** True if this part gets its space before the others, wherever it appears in the document. */
  hasPriority?: boolean;
}

const BLANK_LINE = '\n\n';
const countBytes = (text: string) => Buffer.byteLength(text);
const describeOmitted = (items: number) =>
  `_${formatNumber(items)} more left out for length. The JSON report has everything._`;

function renderPart(
  { open = '', close = '', items, separator: gap = BLANK_LINE }: MarkdownPart,
  available: number,
): string {
  let remaining =
    available - countBytes([open, describeOmitted(items.length), close, ''].join(BLANK_LINE + BLANK_LINE));
  if (!items.length || remaining < 0) return '';
  const shown: string[] = [];
  for (const render of items) {
    const item = render();
    remaining -= countBytes(item + gap);
    if (remaining < 0) break;
    shown.push(item);
  }
  const omitted = shown.length < items.length && describeOmitted(items.length - shown.length);
  return [open, shown.join(gap), omitted, close].filter(Boolean).join(BLANK_LINE);
}

/**
 * Earlier parts get space first, but each later part keeps enough to say how many items it omits. `limit` is in UTF-8
 * bytes.
 */
export function fitToLimit(parts: MarkdownPart[], limit: number): string {
  const present = parts.filter(({ items }) => items.length);
  const getMinimumSize = ({ open = '', close = '' }: MarkdownPart) => countBytes(open + close) + 120;
  let available = limit - present.reduce((sum, part) => sum + getMinimumSize(part), 0);
  const texts = new Map<MarkdownPart, string>();
  for (const part of present.toSorted((a, b) => Number(b.hasPriority ?? false) - Number(a.hasPriority ?? false))) {
    available += getMinimumSize(part);
    const text = renderPart(part, part.hasPriority ? Math.min(available, limit / 4) : available);
    texts.set(part, text);
    available -= countBytes(text + BLANK_LINE);
  }
  return `${present
    .map((part) => texts.get(part))
    .filter(Boolean)
    .join(BLANK_LINE)}\n`;
}
