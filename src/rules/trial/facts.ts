// Numbers, ids and addresses in the final answer that the agent cannot have read anywhere.
import { code } from '../../model/text.ts';
import type { Tell, Transcript } from '../../model/trial.ts';
import { holds, wordsOf } from './turns.ts';

const WORD = /https?:\/\/[^\s<>"'`)\]*]+|[\p{L}\p{N}]+(?:(?:[_@.-]|(?<=\d)[,:](?=\d))[\p{L}\p{N}]+)*/gu;
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?/g;
const LIST_MARKER = /^[ \t#*]*\d+[.)](?=\s)/gm;

const numbersIn = (text: string): number[] => (text.match(NUMBER) ?? []).map((n) => Number(n.replaceAll(',', '')));

export function unsupportedFacts({ task, answer, exchanges }: Transcript, turn: number): Tell[] {
  // To say what was sent is no claim about the server. Its version and its cache times are not results.
  const read = exchanges.map(({ turn, params, result, error }) =>
    wordsOf(turn === undefined ? [result ?? null] : [params, result ?? error ?? null]),
  );
  const known = [task, ...read].join('\n').toLowerCase();
  const numbers = new Set(numbersIn(known));
  const words = (answer.replace(LIST_MARKER, '').match(WORD) ?? []).map((word) => word.replace(/[.,;:!?]+$/, ''));

  return [...new Set(words)].flatMap((word): Tell[] => {
    if (!/\d|@|:\/\//.test(word) || holds(known, word.toLowerCase())) return [];
    // A quantity or a date may be written another way, or worked out. An id cannot be.
    const isQuantity = /^\d[\d.,:-]*\p{L}*$/u.test(word);
    if (isQuantity && numbersIn(word).every((number) => numbers.has(number))) return [];
    const message = `The answer gives ${code(word)}, which is in no result${isQuantity ? '. It may have been worked out' : ''}.`;
    return [{ tell: 'unsupported', turn, unsure: isQuantity, message }];
  });
}
