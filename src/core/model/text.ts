// The message convention: any text from a server or a user goes between backticks.
// Build those parts with `code` or `jsonLiteral`, so that every renderer treats them as plain text.
import type { Json } from './json.ts';

// Control, zero-width and bidirectional characters, which can hide text from reviewers.
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Text is processed in slices, because V8 collects all matches before replacing and aborts at tens of millions. */
const SLICE = /.{1,4096}/gsu;
const EMOJI_BEFORE = /(\p{Extended_Pictographic}\ufe0f?|\p{Emoji_Modifier})$/u;

/** Skips plain ASCII, because Unicode classes are slow to compile and to run. */
function mayHaveInvisible(text: string): boolean {
  const candidates = /[^\n\t -~].{0,200}/gs;
  for (let match = candidates.exec(text); match; match = candidates.exec(text))
    if (match[0].search(INVISIBLE) >= 0) return true;
  return false;
}

function escapeCharacter(character: string): string {
  const units = Array.from({ length: character.length }, (_, i) => character.charCodeAt(i));
  return units.map((unit) => `\\u${unit.toString(16).padStart(4, '0')}`).join('');
}

/** Replaces invisible characters with JSON escapes. Keeps line breaks, tabs and the joiners inside an emoji. */
export function escapeInvisible(text: string): string {
  if (!mayHaveInvisible(text)) return text;
  const escapes: Record<string, string> = {};
  return text.replace(SLICE, (slice, start: number) =>
    slice.replace(INVISIBLE, (character, offset: number) => {
      const at = start + offset;
      const isJoiner = character === '\ufe0f' || character === '\u200d';
      const joinsEmoji = isJoiner && EMOJI_BEFORE.test(text.slice(Math.max(0, at - 3), at));
      return joinsEmoji ? character : (escapes[character] ??= escapeCharacter(character));
    }),
  );
}

export const toOneLine = (text: string): string =>
  /[^ -~]/.test(text) ? escapeInvisible(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t') : text;

export const truncate = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** Quotes text in which every character matters, such as JSON. A backtick would end the span, so it is escaped. */
export const exactCode = (text: string, length: number): string =>
  `\`${toOneLine(truncate(text, length)).replaceAll('`', '\\u0060') || '""'}\``;

/** Quotes a name, path, command or error for a message. In text of several words, backticks become quotes. */
export function code(text: string, length = 200): string {
  const shown = truncate(text, length);
  return exactCode(/\s/.test(shown) ? shown.replaceAll('`', "'") : shown, length);
}

/** Quotes a JSON value for a message. */
export const jsonLiteral = (value: Json | undefined): string =>
  value === undefined ? 'nothing' : exactCode(JSON.stringify(value), 80);

export const formatNumber = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const formatSigned = (value: number): string => `${value < 0 ? '−' : '+'}${formatNumber(Math.abs(value))}`;

/** Returns "1 tool" or "2 tools". */
export const count = (value: number, noun: string, plural = `${noun}s`): string =>
  `${formatNumber(value)} ${value === 1 ? noun : plural}`;

/** Returns "a, b and c", or "a, b and 5 more". */
export function formatList(items: readonly string[], max = 8, conjunction = 'and'): string {
  const shown = items.length > max + 1 ? [...items.slice(0, max), `${formatNumber(items.length - max)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1) ?? ''}`;
}
