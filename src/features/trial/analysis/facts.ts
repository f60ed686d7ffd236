// Numbers, ids and addresses in the final answer that the agent cannot have read anywhere.
import { code } from '../../../core/model/text.ts';
import type { Tell, Transcript } from '../types.ts';
import { holds, wordsOf } from './turns.ts';

const WORD = /https?:\/\/[^\s<>"'`)\]*]+|[\p{L}\p{N}]+(?:(?:[_@.-]|(?<=\d)[,:](?=\d))[\p{L}\p{N}]+)*/gu;
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?/g;
const LIST_MARKER = /^[ \t#*]*\d+[.)](?=\s)/gm;
/** Ordinary prose that looks like an id. */
const TERM = /^((utf|iso|rfc|sha|md|base|ipv|oauth|top|step)-?\d+|q[1-4]|h[12])$/i;

const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map((n) => Number(n.replaceAll(',', '')));

const wordsIn = (text: string): string[] => (text.match(WORD) ?? []).map((word) => word.replace(/[.,;:!?]+$/, ''));
const formOf = (word: string): string => word.replace(/\p{L}/gu, 'a').replace(/\d+/g, '9');

export function unsupportedFacts({ task, answer, exchanges }: Transcript, turn: number): Tell[] {
  // To say what was sent is no claim about the server.
  const used = exchanges.flatMap(({ turn, params, result, error }) =>
    turn === undefined ? [] : wordsOf([params, result ?? error ?? null]),
  );
  const menu = exchanges.flatMap(({ turn, result }) => (turn === undefined ? wordsOf(result) : []));
  const data = [task, ...used].join('\n').toLowerCase();
  const known = [data, ...menu].join('\n').toLowerCase();
  const numbers = new Set(numbersIn(data));
  const forms = new Set(wordsIn(data).map(formOf));

  return [...new Set(wordsIn(answer.replace(LIST_MARKER, '')))].flatMap((word): Tell[] => {
    const bare = word.toLowerCase().replace(/^v(?=\d)/, '');
    if (TERM.test(word) || holds(known, word.toLowerCase()) || holds(known, bare)) return [];
    const tell = (unsure: boolean, caveat = ''): Tell[] => [
      { tell: 'unsupported', turn, unsure, message: `The answer gives ${code(word)}, which is in no result.${caveat}` },
    ];
    if (/@|:\/\//.test(word)) return tell(false);
    // A quantity or a date may be written another way, or worked out. An id cannot be.
    if (/^\d[\d.,:-]*\p{L}*$/u.test(word))
      return numbersIn(word).every((number) => numbers.has(number)) ? [] : tell(true, ' It may have been worked out.');
    if (/\d/.test(word)) return forms.has(formOf(word)) ? tell(false) : tell(true, ' It may be a term, and no id.');
    const isFile = /\.[a-z]{2,4}$/.test(word) && ['/', '`'].some((mark) => answer.includes(mark + word));
    return isFile ? tell(true) : [];
  });
}
