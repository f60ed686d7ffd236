// Reads the values that a description quotes. They only make a witness easier to read, and never decide a verdict.
import { parseObjectOrArray, type Json } from '../../model/json.ts';

const MAX_DESCRIPTION_LENGTH = 1000;
/** An apostrophe inside a word does not open or close a quote. */
const QUOTED = /`([^`]{1,200})`|"([^"\n]{1,100})"|“([^”\n]{1,100})”|(?<!\w)'([^'\n]{1,100})'(?!\w)/g;
const NUMBER = /(?<![\w.-])-?\d{1,15}(\.\d{1,15})?(?![\w-]|\.\d)/g;
const EXAMPLE_MARKER = String.raw`\b(?:e\.?g\.?|examples?|such as|like|defaults?(?: to| is)?)[:,]?\s{1,3}`;
const AFTER_MARKER = new RegExp(`${EXAMPLE_MARKER}$`, 'i');
/** An unquoted example must have a digit or punctuation, or it cannot be told from the next word of the sentence. */
const UNQUOTED_EXAMPLE = new RegExp(
  String.raw`${EXAMPLE_MARKER}([\d-]{10} [\d:]{5,8}|[\w/#@*-][^\s,;()]{0,100}?)\.?(?=[\s,;)]|$)`,
  'gi',
);
/** A template such as `YYYY-MM-DD` or `<owner>/<repo>`, or a fragment such as `https://` or `,`. */
const NOT_A_VALUE = /YYYY|HH:?MM|<[\w -]+>|\{\w+\}|\.\.\.|…|[:=]$|:\/\/$|^\s|\s$|^[^\p{L}\p{N}]+$/iu;
/** Without a marker before it, such a word usually names a tool, and such a phrase a heading. */
const REFERENCE = /^[a-z]+(_[a-z]+|[A-Z][a-z]+)+$|^(true|false|null)$|^[A-Z][a-z]+( [a-z]+){2,}$/;

/** Text that is also JSON may be meant either way. */
function interpret(text: string): Json[] {
  const parsed = /^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : parseObjectOrArray(text);
  return [/^"([^"]*)"$/.exec(text)?.[1] ?? text, ...(parsed === undefined ? [] : [parsed])];
}

/** Lists the values that are given as examples, and then the other quoted ones that name no sibling. */
export function listQuotedValues(description: string, isSibling: (name: string) => boolean): Json[] {
  const text = description.slice(0, MAX_DESCRIPTION_LENGTH);
  const quotes = [...text.matchAll(QUOTED)].map(({ 0: quote, index }) => ({
    value: quote.slice(1, -1).replace(/\s*\n\s*/g, ' '),
    isExample: AFTER_MARKER.test(text.slice(Math.max(0, index - 20), index)),
  }));
  const unquoted = [...text.matchAll(UNQUOTED_EXAMPLE)].map(([, value = '']) => value);
  return [
    ...quotes.filter(({ isExample }) => isExample).map(({ value }) => value),
    ...unquoted.filter((value) => /[\d/.@#]/.test(value)),
    ...quotes
      .filter(({ isExample, value }) => !isExample && !REFERENCE.test(value) && !isSibling(value))
      .map(({ value }) => value),
  ]
    .filter((value) => !NOT_A_VALUE.test(value))
    .flatMap(interpret);
}

/** Lists every number in the text. These are weaker than quoted values, as "ISO 8601" shows. */
export const listMentionedNumbers = (description: string): number[] =>
  (description.slice(0, MAX_DESCRIPTION_LENGTH).match(NUMBER) ?? []).map(Number);
