// Finds numbers, ids and addresses in the final answer that appear nowhere else in the transcript.
import { code } from '../../../core/model/text.ts';
import type { ConfusionSignal, Transcript } from '../types.ts';
import { containsValue, flattenToText } from './agent-turns.ts';

const WORD = /https?:\/\/[^\s<>"'`)\]*]+|[\p{L}\p{N}]+(?:(?:[_@.-]|(?<=\d)[,:](?=\d))[\p{L}\p{N}]+)*/gu;
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?/g;
const LIST_MARKER = /^[ \t#*]*\d+[.)](?=\s)/gm;
/** Ordinary terms that look like ids. */
const COMMON_TERM = /^((utf|iso|rfc|sha|md|base|ipv|oauth|top|step)-?\d+|q[1-4]|h[12])$/i;

const findNumbers = (text: string): number[] => (text.match(NUMBER) ?? []).map((n) => Number(n.replaceAll(',', '')));

const findWords = (text: string): string[] => (text.match(WORD) ?? []).map((word) => word.replace(/[.,;:!?]+$/, ''));
const getIdPattern = (word: string): string => word.replace(/\p{L}/gu, 'a').replace(/\d+/g, '9');

export function findUnsupportedFacts({ task, answer, exchanges }: Transcript, turn: number): ConfusionSignal[] {
  // Arguments count as known, because repeating them is not a claim about the server.
  const used = exchanges.flatMap(({ turn, params, result, error }) =>
    turn === undefined ? [] : flattenToText([params, result ?? error ?? null]),
  );
  const menu = exchanges.flatMap(({ turn, result }) => (turn === undefined ? flattenToText(result) : []));
  const data = [task, ...used].join('\n').toLowerCase();
  const known = [data, ...menu].join('\n').toLowerCase();
  const numbers = new Set(findNumbers(data));
  const idPatterns = new Set(findWords(data).map(getIdPattern));

  return [...new Set(findWords(answer.replace(LIST_MARKER, '')))].flatMap((word): ConfusionSignal[] => {
    const bare = word.toLowerCase().replace(/^v(?=\d)/, '');
    if (COMMON_TERM.test(word) || containsValue(known, word.toLowerCase()) || containsValue(known, bare)) return [];
    const toSignal = (unsure: boolean, caveat = ''): ConfusionSignal[] => [
      { tell: 'unsupported', turn, unsure, message: `The answer gives ${code(word)}, which is in no result.${caveat}` },
    ];
    if (/@|:\/\//.test(word)) return toSignal(false);
    // A quantity or a date may have been reformatted or calculated, but an id cannot be.
    if (/^\d[\d.,:-]*\p{L}*$/u.test(word))
      return findNumbers(word).every((number) => numbers.has(number))
        ? []
        : toSignal(true, ' It may have been calculated.');
    if (/\d/.test(word))
      return idPatterns.has(getIdPattern(word))
        ? toSignal(false)
        : toSignal(true, ' It may be an ordinary term rather than an id.');
    const isFile = /\.[a-z]{2,4}$/.test(word) && ['/', '`'].some((mark) => answer.includes(mark + word));
    return isFile ? toSignal(true) : [];
  });
}
