// Splits text into words and sentences. Regular expressions for prose use bounded quantifiers, so no input is slow.
import { code } from '../../model/text.ts';

/** Returns lowercase words, and splits identifiers: `getHTTPStatus` becomes `get`, `http` and `status`. */
export const toLowercaseWords = (text: string): string[] =>
  text
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]{1,64}/gu) ?? [];

/** Maps a singular and its plural, such as `entry` and `entries`, to one string. The result may not be a real word. */
export const stem = (word: string): string =>
  word.length > 2 && (word.endsWith('s') || word.endsWith('e'))
    ? word
        .replace(/(?<!s)s$/, '')
        .replace(/ie$/, 'y')
        .replace(/(?<=[sxh])e$/, '')
    : word;

export const toWordStems = (text: string): string[] => toLowercaseWords(text).map(stem);

export const parseWordList = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Words that say nothing about a tool. */
export const FILLER_WORDS = parseWordList(
  'a all an and are as at be by for from i in is it me my of on or that the this to with',
);

/** Splits text into sentences, list items and lines. Joining the parts restores the text. */
export const splitIntoSentences = (text: string): string[] =>
  text.split(/(?<=[.!?]\s|\n)(?!\n)(?<!\b(?:e\.g|i\.e)\.\s)/);

/** Shortens and quotes text for use in a message. */
export const quoteExcerpt = (text: string): string => code(text.slice(0, 400).split(/\s+/).join(' ').trim(), 100);
