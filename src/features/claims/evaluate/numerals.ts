// Numbers as documents write them: `21`, `1,200`, `twenty-one`, `Twenty One`.
import { number } from '../../../core/model/text.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];

const UNIT = `(?:${SMALL.slice(1, 10).join('|')})`;
/** Text wraps, in a quote or a comment too. A blank line or the end of a heading ends a number. */
const WRAP = '(?=\\s)(?<!(?:^|\\n)#.*)[ \\t]*(?:\\r\\n?|\\n)[ \\t]*(?:(?:>|//)[ \\t]*)?';
const SPACE = `(?:${WRAP}|[ \\u00a0\\u202f]+)`;
const DASH = '[-\\u2010\\u2011]';
// "twenty one-click tools" are twenty.
const BELOW_100 = `(?:(?:${TENS.join('|')})(?:${DASH}(?:${WRAP})?${UNIT}|${SPACE}${UNIT}(?!${DASH}))?|${SMALL.join('|')})`;
const WORDS = `${UNIT}${SPACE}hundred(?:(?:${SPACE}and)?${SPACE}${BELOW_100})?|${BELOW_100}`;
const NUMERAL = `(?<![a-z\\d])(?:\\d{1,3}(?:,\\d{3})+|\\d+|${WORDS})(?![a-z\\d])`;
/** Around a piece of a decimal, a range or a greater number, which is no count and must not be rewritten as one. */
const LEADS_IN = new RegExp(`(?:\\d[.–-]|\\b(?:hundred|thousand)(?:${SPACE}and)?${SPACE})$`, 'i');
const GOES_ON = new RegExp(`^(?:[.–-]\\d|${SPACE}(?:hundred|thousand)\\b)`, 'i');
/** More than the longest numeral. */
const REACH = 96;

interface Numeral {
  start: number;
  text: string;
  value: number;
}

function valueOf(text: string): number {
  if (/\d/.test(text)) return Number(text.replaceAll(',', ''));
  const add = (sum: number, word: string) => {
    if (word === 'hundred') return sum * 100;
    return sum + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, SMALL.indexOf(word)));
  };
  return text.toLowerCase().split(/\W+/).reduce(add, 0);
}

/** The whole number that a span is, or is a part of: `(\w+)` catches only the end of "twenty-one" or "1,200". */
export function numeralAt(document: string, start: number, end: number): Numeral | undefined {
  const from = Math.max(0, start - REACH);
  for (const { 0: text, index } of document.slice(from, end + REACH).matchAll(new RegExp(NUMERAL, 'gi'))) {
    const [first, last] = [from + index, from + index + text.length];
    if (last <= start || first >= end) continue;
    const isAlone = !/[\p{L}\p{N}]/u.test(document.slice(start, first) + document.slice(last, end));
    const isPart = LEADS_IN.test(document.slice(from, first)) || GOES_ON.test(document.slice(last, last + REACH));
    return isAlone && !isPart ? { start: first, text, value: valueOf(text) } : undefined;
  }
  return undefined;
}

function inWords(value: number, joint: string): string {
  if (value < 20) return SMALL[value] ?? '';
  const [unit, head, between] =
    value < 100
      ? [10, TENS[Math.floor(value / 10) - 2], joint]
      : [100, `${SMALL[Math.floor(value / 100)] ?? ''} hundred`, ' and '];
  return (head ?? '') + (value % unit ? between + inWords(value % unit, joint) : '');
}

/** `value`, written the way that `model` is. */
export function spellLike(model: string, value: number): string {
  if (/\d/.test(model) || value > 999) return model.includes(',') ? number(value) : String(value);
  const words = inWords(value, /ty\s/i.test(model) ? ' ' : '-');
  if (model === model.toUpperCase()) return words.toUpperCase();
  const capitals = /\W[A-Z]/.test(model) ? /\b(?!and)[a-z]/g : /^[a-z]/;
  return /^[A-Z]/.test(model) ? words.replace(capitals, (letter) => letter.toUpperCase()) : words;
}
