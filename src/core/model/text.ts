// A message is prose in which everything that a server or a user wrote stands between backticks.
// Build those parts with `code` or `literal`; every renderer then keeps them as text.
import type { Json } from './json.ts';

// Controls, and characters that take no space or reorder their neighbours: they hide text from reviewers.
const HIDDEN = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** V8 gathers all matches before it replaces one, and aborts the process at some tens of millions. */
const SLICE = /.{1,4096}/gsu;
const EMOJI_BEFORE = /(\p{Extended_Pictographic}\ufe0f?|\p{Emoji_Modifier})$/u;

function escaped(character: string): string {
  const units = Array.from({ length: character.length }, (_, i) => character.charCodeAt(i));
  return units.map((unit) => `\\u${unit.toString(16).padStart(4, '0')}`).join('');
}

/** Spells out hidden characters as JSON would. Line breaks, tabs and the joiners inside an emoji stay. */
export function visible(text: string): string {
  if (text.search(HIDDEN) < 0) return text;
  const escapes: Record<string, string> = {};
  return text.replace(SLICE, (slice, start: number) =>
    slice.replace(HIDDEN, (character, offset: number) => {
      const at = start + offset;
      const isJoiner = character === '\ufe0f' || character === '\u200d';
      const joinsEmoji = isJoiner && EMOJI_BEFORE.test(text.slice(Math.max(0, at - 3), at));
      return joinsEmoji ? character : (escapes[character] ??= escaped(character));
    }),
  );
}

export const oneLine = (text: string): string => visible(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t');

export const truncate = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** Text in which every character matters, such as JSON. A backtick would end the span, so it is escaped. */
export const exactCode = (text: string, length: number): string =>
  `\`${oneLine(truncate(text, length)).replaceAll('`', '\\u0060') || '""'}\``;

/** A name, path, command or error, for use in a message. In text of several words, backticks become quotes. */
export function code(text: string, length = 200): string {
  const shown = truncate(text, length);
  return exactCode(/\s/.test(shown) ? shown.replaceAll('`', "'") : shown, length);
}

/** A JSON value, for use in a message. */
export const literal = (value: Json | undefined): string =>
  value === undefined ? 'nothing' : exactCode(JSON.stringify(value), 80);

export const number = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${number(Math.abs(value))}`;

export const count = (value: number, noun: string, plural = `${noun}s`): string =>
  `${number(value)} ${value === 1 ? noun : plural}`;

/** "a, b and c", or "a, b and 5 more". */
export function formatList(items: readonly string[], most = 8, conjunction = 'and'): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${number(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1) ?? ''}`;
}
