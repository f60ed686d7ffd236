// Counts o200k_base tokens with js-tiktoken's vocabulary. Its own encoder takes most of a second to build,
// and minutes on one very long word; the tests hold this count equal to its.
import { readTable, wordPattern } from './o200k-table.ts';
import { Vocabulary } from './vocabulary.ts';

/** Merging is quadratic, so a longer run of bytes is counted in parts. No real word comes near. */
const LONGEST_WORD = 512;
const PART = 48;
/** `serve` and the library count for as long as their process lives. */
const MOST_REMEMBERED = 200_000;

/** What the pattern's Unicode classes hold of ASCII. Compiling them whole takes longer than counting most menus. */
const IN_ASCII: Record<string, string> = { L: 'A-Za-z', Lu: 'A-Z', Ll: 'a-z', N: '\\d' };
const ASCII_WORDS = new RegExp(
  wordPattern.replace(/\\p\{(\w+)\}/g, (_, name: string) => IN_ASCII[name] ?? ''),
  'g',
);

let anyWords: RegExp | undefined;
let vocabulary: Vocabulary | undefined;
const counted = new Map<string, number>();

/** Byte-pair encoding: joins the neighbours with the lowest rank until no pair is a token. */
function mergedLength(bytes: Buffer, ranks: Vocabulary): number {
  if (ranks.rankOf(bytes, 0, bytes.length) < Infinity) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (pair: number) => ranks.rankOf(bytes, starts[pair] ?? 0, starts[pair + 2] ?? 0);
  const pairs = Array.from({ length: bytes.length - 1 }, (_, pair) => rankAt(pair));
  for (let lowest = Math.min(...pairs); lowest < Infinity; lowest = Math.min(...pairs)) {
    const pair = pairs.indexOf(lowest);
    starts.splice(pair + 1, 1);
    pairs.splice(pair, 1);
    for (const neighbour of [pair - 1, pair]) if (neighbour in pairs) pairs[neighbour] = rankAt(neighbour);
  }
  return starts.length - 1;
}

function countWord(word: string, ranks: Vocabulary): number {
  const bytes = Buffer.from(word);
  const step = bytes.length > LONGEST_WORD ? PART : LONGEST_WORD;
  let tokens = 0;
  for (let start = 0; start < bytes.length; start += step)
    tokens += mergedLength(bytes.subarray(start, start + step), ranks);
  return tokens;
}

/** Special tokens such as `<|endoftext|>` count as the ordinary text that they are. */
export function countTokens(text: string): number {
  const ranks = (vocabulary ??= new Vocabulary(readTable()));
  const words = /[\x80-\uffff]/.test(text) ? (anyWords ??= new RegExp(wordPattern, 'gu')) : ASCII_WORDS;
  let tokens = 0;
  for (const word of text.match(words) ?? []) {
    if (counted.size > MOST_REMEMBERED) counted.clear();
    let length = counted.get(word);
    if (length === undefined) counted.set(word, (length = countWord(word, ranks)));
    tokens += length;
  }
  return tokens;
}
