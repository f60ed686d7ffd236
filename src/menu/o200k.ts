// Counts o200k_base tokens with js-tiktoken's vocabulary. Its own encoder takes most of a second to build,
// and minutes on one very long word; the tests hold this count equal to its.
import vocabulary from 'js-tiktoken/ranks/o200k_base';

/** Merging is quadratic, so a longer run of bytes is counted in parts. No real word comes near. */
const LONGEST_WORD = 512;
const PART = 48;

let encoding: { words: RegExp; ranks: Map<string, number> } | undefined;
const counted = new Map<string, number>();

function loadEncoding() {
  const ranks = new Map<string, number>();
  // Each line is a marker, the first rank, and then tokens in base64.
  for (const line of vocabulary.bpe_ranks.split('\n')) {
    const fields = line.split(' ');
    const offset = Number(fields[1]) - 2;
    fields.forEach((token, index) => index >= 2 && ranks.set(token, offset + index));
  }
  return { words: new RegExp(vocabulary.pat_str, 'gu'), ranks };
}

/** Byte-pair encoding: joins the neighbours with the lowest rank until no pair is a token. */
function mergedLength(bytes: Buffer, ranks: Map<string, number>): number {
  if (ranks.has(bytes.toString('base64'))) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (pair: number) => ranks.get(bytes.toString('base64', starts[pair], starts[pair + 2])) ?? Infinity;
  const pairs = Array.from({ length: bytes.length - 1 }, (_, pair) => rankAt(pair));
  for (let lowest = Math.min(...pairs); lowest < Infinity; lowest = Math.min(...pairs)) {
    const pair = pairs.indexOf(lowest);
    starts.splice(pair + 1, 1);
    pairs.splice(pair, 1);
    for (const neighbour of [pair - 1, pair]) if (neighbour in pairs) pairs[neighbour] = rankAt(neighbour);
  }
  return starts.length - 1;
}

function countWord(word: string, ranks: Map<string, number>): number {
  const bytes = Buffer.from(word);
  const step = bytes.length > LONGEST_WORD ? PART : LONGEST_WORD;
  let tokens = 0;
  for (let start = 0; start < bytes.length; start += step)
    tokens += mergedLength(bytes.subarray(start, start + step), ranks);
  return tokens;
}

/** Special tokens such as `<|endoftext|>` count as the ordinary text that they are. */
export function countTokens(text: string): number {
  const { words, ranks } = (encoding ??= loadEncoding());
  let tokens = 0;
  for (const word of text.match(words) ?? []) {
    let length = counted.get(word);
    if (length === undefined) counted.set(word, (length = countWord(word, ranks)));
    tokens += length;
  }
  return tokens;
}
