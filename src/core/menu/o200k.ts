// Counts o200k_base tokens with js-tiktoken's vocabulary. js-tiktoken's encoder takes almost a second to load, and
// minutes to encode one very long word. The tests check that both give the same count.
import { readTable, wordPattern } from './o200k-table.ts';
import { Vocabulary } from './vocabulary.ts';

/** Merging takes quadratic time, so longer words are counted in chunks. No real word is this long. */
const MAX_WORD_BYTES = 512;
const CHUNK_BYTES = 48;
/** Limits memory use in long-running processes, such as `serve`. */
const MAX_CACHE_SIZE = 200_000;

/** ASCII subsets of the pattern's Unicode classes. Compiling the full classes takes longer than counting most menus. */
const ASCII_CLASSES: Record<string, string> = { L: 'A-Za-z', Lu: 'A-Z', Ll: 'a-z', N: '\\d' };
const ASCII_WORDS = new RegExp(
  wordPattern.replace(/\\p\{(\w+)\}/g, (_, name: string) => ASCII_CLASSES[name] ?? ''),
  'g',
);

let unicodeWords: RegExp | undefined;
let vocabulary: Vocabulary | undefined;
const cache = new Map<string, number>();

/** Byte-pair encoding: merges the adjacent pair with the lowest rank until no pair is a token. */
function countMergedTokens(bytes: Buffer, ranks: Vocabulary): number {
  if (ranks.getRank(bytes, 0, bytes.length) < Infinity) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (index: number) => ranks.getRank(bytes, starts[index] ?? 0, starts[index + 2] ?? 0);
  const pairs = Array.from({ length: bytes.length - 1 }, (_, index) => rankAt(index));
  for (let lowest = Math.min(...pairs); lowest < Infinity; lowest = Math.min(...pairs)) {
    const index = pairs.indexOf(lowest);
    starts.splice(index + 1, 1);
    pairs.splice(index, 1);
    for (const neighbor of [index - 1, index]) if (neighbor in pairs) pairs[neighbor] = rankAt(neighbor);
  }
  return starts.length - 1;
}

function countWord(word: string, ranks: Vocabulary): number {
  const bytes = Buffer.from(word);
  const step = bytes.length > MAX_WORD_BYTES ? CHUNK_BYTES : MAX_WORD_BYTES;
  let tokens = 0;
  for (let start = 0; start < bytes.length; start += step)
    tokens += countMergedTokens(bytes.subarray(start, start + step), ranks);
  return tokens;
}

/** Special tokens such as `<|endoftext|>` are counted as ordinary text. */
export function countTokens(text: string): number {
  const ranks = (vocabulary ??= new Vocabulary(readTable()));
  const words = /[\x80-\uffff]/.test(text) ? (unicodeWords ??= new RegExp(wordPattern, 'gu')) : ASCII_WORDS;
  let tokens = 0;
  for (const word of text.match(words) ?? []) {
    if (cache.size > MAX_CACHE_SIZE) cache.clear();
    let length = cache.get(word);
    if (length === undefined) cache.set(word, (length = countWord(word, ranks)));
    tokens += length;
  }
  return tokens;
}
