// Prose as words and sentences. Patterns that read prose bound their repetitions, so that no text makes one slow.
import { code } from '../../model/text.ts';

/** In lower case, with identifiers split: `getHTTPStatus` is `get`, `http` and `status`. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]{1,64}/gu) ?? [];

/** One spelling for `entry` and `entries`, or `search` and `searches`. It need not be a word. */
export const stem = (word: string): string =>
  word.length > 2
    ? word
        .replace(/(?<!s)s$/, '')
        .replace(/ie$/, 'y')
        .replace(/(?<=[sxh])e$/, '')
    : word;

export const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Words that say nothing about a tool. */
export const FILLERS = wordSet('a all an and are as at be by for from i in is it me my of on or that the this to with');

/** Sentences, list items and lines, with nothing lost between them. */
export const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?]\s|\n)(?!\n)(?<!\b(?:e\.g|i\.e)\.\s)/);

/** A stretch of prose, for use in a message. */
export const excerpt = (text: string): string => code(text.slice(0, 400).split(/\s+/).join(' ').trim(), 100);
