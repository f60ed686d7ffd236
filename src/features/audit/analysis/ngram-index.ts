// Measures how much of a text appears word for word in other texts. Words are hashed, because this reads every line.
import { splitLines } from '../../../core/model/markdown.ts';

/** A word counts as found if it is in a sequence of this many words that the indexed texts also contain. */
const NGRAM_LENGTH = 3;

/** Returns 30 bits, which V8 stores without allocating. A collision only miscounts one n-gram. */
const mixHash = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) >>> 2;

/** An approximate test for digits and the letters of any script. */
const isWordCharacter = (charCode: number) =>
  charCode < 0xc0
    ? (charCode >= 97 && charCode <= 122) || (charCode >= 48 && charCode <= 57)
    : charCode < 0x2000 || (charCode >= 0x3040 && charCode < 0xd800);

function hashWords(lowerCase: string): number[] {
  const words: number[] = [];
  let hash = -1;
  for (let index = 0; index < lowerCase.length; index++) {
    const charCode = lowerCase.charCodeAt(index);
    if (isWordCharacter(charCode)) hash = mixHash(hash, charCode);
    else if (hash >= 0) {
      words.push(hash);
      hash = -1;
    }
  }
  if (hash >= 0) words.push(hash);
  return words;
}

function hashNgram(words: number[], start: number, length: number): number {
  let hash = length;
  for (let index = start; index < start + length; index++) hash = mixHash(hash, words[index] ?? 0);
  return hash;
}

export class NgramIndex {
  /** The hash of every sequence of up to `NGRAM_LENGTH` words. */
  private readonly known = new Set<number>();

  constructor(texts: string[]) {
    for (const words of texts.map((text) => hashWords(text.toLowerCase())))
      for (let length = 1; length <= NGRAM_LENGTH; length++)
        for (let index = 0; index + length <= words.length; index++) this.known.add(hashNgram(words, index, length));
  }

  private getFoundRatio(words: number[]): number {
    const length = Math.min(NGRAM_LENGTH, words.length);
    let found = 0;
    for (let index = 0, foundTo = 0; index + length <= words.length; index++) {
      if (!this.known.has(hashNgram(words, index, length))) continue;
      found += Math.min(length, index + length - foundTo);
      foundTo = index + length;
    }
    return found / words.length;
  }

  containsAll(text: string): boolean {
    return this.getFoundRatio(hashWords(text.toLowerCase())) === 1;
  }

  /** Counts the lines that have words. A line is `reachable` if at least half of its words are found. */
  countLines(text: string): { lines: number; reachable: number } {
    const sum = { lines: 0, reachable: 0 };
    for (const line of splitLines(text.toLowerCase())) {
      const words = hashWords(line);
      if (words.length) sum.lines++;
      if (this.getFoundRatio(words) >= 0.5) sum.reachable++;
    }
    return sum;
  }
}
