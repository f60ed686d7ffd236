// Parses and formats numbers as documents write them: `21`, `1,200`, `twenty-one`, `Twenty One`.
import { formatNumber } from '../../../core/model/text.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];

const UNIT = `(?:${SMALL.slice(1, 10).join('|')})`;
/** A number may wrap onto the next line, even in a quote or a comment. A blank line or a heading's end stops it. */
const WRAP = '(?=\\s)(?<!(?:^|\\n)#.*)[ \\t]*(?:\\r\\n?|\\n)[ \\t]*(?:(?:>|//)[ \\t]*)?';
const SPACE = `(?:${WRAP}|[ \\u00a0\\u202f]+)`;
const DASH = '[-\\u2010\\u2011]';
// "twenty one-click tools" means 20, not 21.
const BELOW_100 = `(?:(?:${TENS.join('|')})(?:${DASH}(?:${WRAP})?${UNIT}|${SPACE}${UNIT}(?!${DASH}))?|${SMALL.join('|')})`;
const WORDS = `${UNIT}${SPACE}hundred(?:(?:${SPACE}and)?${SPACE}${BELOW_100})?|${BELOW_100}`;
const NUMERAL = `(?<![a-z\\d])(?:\\d{1,3}(?:,\\d{3})+|\\d+|${WORDS})(?![a-z\\d])`;
/** These detect a part of a decimal, a range or a larger number, which is not a count and must not be rewritten. */
const CONTINUES_BEFORE = new RegExp(`(?:\\d[.–-]|\\b(?:hundred|thousand)(?:${SPACE}and)?${SPACE})$`, 'i');
const CONTINUES_AFTER = new RegExp(`^(?:[.–-]\\d|${SPACE}(?:hundred|thousand)\\b)`, 'i');
/** How far to search on each side of a match. This is longer than any numeral. */
const SEARCH_RADIUS = 96;

interface Numeral {
  start: number;
  text: string;
  value: number;
}

function parseNumeral(text: string): number {
  if (/\d/.test(text)) return Number(text.replaceAll(',', ''));
  const add = (sum: number, word: string) => {
    if (word === 'hundred') return sum * 100;
    return sum + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, SMALL.indexOf(word)));
  };
  return text.toLowerCase().split(/\W+/).reduce(add, 0);
}

/** Finds the complete number at a span, because `(\w+)` captures only the end of "twenty-one" or "1,200". */
export function findNumeralAt(document: string, start: number, end: number): Numeral | undefined {
  const from = Math.max(0, start - SEARCH_RADIUS);
  for (const { 0: text, index } of document.slice(from, end + SEARCH_RADIUS).matchAll(new RegExp(NUMERAL, 'gi'))) {
    const [first, last] = [from + index, from + index + text.length];
    if (last <= start || first >= end) continue;
    const isAlone = !/[\p{L}\p{N}]/u.test(document.slice(start, first) + document.slice(last, end));
    const isPart =
      CONTINUES_BEFORE.test(document.slice(from, first)) ||
      CONTINUES_AFTER.test(document.slice(last, last + SEARCH_RADIUS));
    return isAlone && !isPart ? { start: first, text, value: parseNumeral(text) } : undefined;
  }
  return undefined;
}

function toEnglishWords(value: number, separator: string): string {
  if (value < 20) return SMALL[value] ?? '';
  const [unit, head, between] =
    value < 100
      ? [10, TENS[Math.floor(value / 10) - 2], separator]
      : [100, `${SMALL[Math.floor(value / 100)] ?? ''} hundred`, ' and '];
  return (head ?? '') + (value % unit ? between + toEnglishWords(value % unit, separator) : '');
}

/** Formats `value` in the style of `example`: digits or words, with the same capitalization. */
export function formatNumeralLike(example: string, value: number): string {
  if (/\d/.test(example) || value > 999) return example.includes(',') ? formatNumber(value) : String(value);
  const words = toEnglishWords(value, /ty\s/i.test(example) ? ' ' : '-');
  if (example === example.toUpperCase()) return words.toUpperCase();
  const capitals = /\W[A-Z]/.test(example) ? /\b(?!and)[a-z]/g : /^[a-z]/;
  return /^[A-Z]/.test(example) ? words.replace(capitals, (letter) => letter.toUpperCase()) : words;
}
