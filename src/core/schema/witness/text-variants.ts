// Adapts a plausible string to a length, a pattern or a place in a list, and keeps what kind of text it is.

/** Above this length, nobody reads the text. */
const MAX_STRETCHED_LENGTH = 10_000;
const SHORT_LENGTHS = [8, 4, 3, 2];

/** Splits text at the point where it can grow: before the domain of an email address or the extension of a file. */
function splitSuffix(text: string): [string, string] {
  const index = text.includes('://') ? -1 : text.search(/@|\.[a-z]+$/);
  return index > 0 ? [text.slice(0, index), text.slice(index)] : [text, ''];
}

/** Repeats the words of the text until it has this length. */
export function stretch(text: string, length: number): string[] {
  if (length <= text.length || length > MAX_STRETCHED_LENGTH) return [];
  const [stem, suffix] = splitSuffix(text);
  const filler = text.includes('://') ? 'docs/' : `${stem.includes(' ') ? ' ' : '-'}${stem}`;
  return [stem.padEnd(length - suffix.length, filler).replace(/[ .-]$/, 's') + suffix];
}

/** Lists spellings that a pattern or a `maxLength` may need. */
export function respell(text: string): string[] {
  const spellings = [text.replace(/\W+/g, '_'), text.replace(/\W+/g, ''), text.toUpperCase()];
  return [...spellings, ...SHORT_LENGTHS.map((length) => text.slice(0, length).trim())].filter(Boolean);
}

/** Makes the items of a list distinct: `notes.txt`, `notes2.txt`, and so on. */
export function numberText(text: string, index: number): string {
  const [stem, suffix] = splitSuffix(text);
  return index ? `${stem}${index + 1}${suffix}` : text;
}
