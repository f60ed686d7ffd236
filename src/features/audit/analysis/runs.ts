// How much of a text stands, word for word, in others. It runs over every line of every document, so words are numbers.
import { linesOf } from './prose.ts';

/** Words count as found when they stand in a run of this many that the other texts have too. */
const RUN = 3;

/** 30 bits, which the engine keeps with no allocation. A collision miscounts one run. */
const mixed = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) >>> 2;

/** Digits and the letters of any script, roughly. */
const isInWord = (unit: number) =>
  unit < 0xc0
    ? (unit >= 97 && unit <= 122) || (unit >= 48 && unit <= 57)
    : unit < 0x2000 || (unit >= 0x3040 && unit < 0xd800);

function wordHashes(lowerCase: string): number[] {
  const words: number[] = [];
  let hash = -1;
  for (let at = 0; at < lowerCase.length; at++) {
    const unit = lowerCase.charCodeAt(at);
    if (isInWord(unit)) hash = mixed(hash, unit);
    else if (hash >= 0) {
      words.push(hash);
      hash = -1;
    }
  }
  if (hash >= 0) words.push(hash);
  return words;
}

function runAt(words: number[], start: number, length: number): number {
  let hash = length;
  for (let at = start; at < start + length; at++) hash = mixed(hash, words[at] ?? 0);
  return hash;
}

export class Runs {
  /** Every run of up to `RUN` words. */
  private readonly known = new Set<number>();

  constructor(texts: string[]) {
    for (const words of texts.map((text) => wordHashes(text.toLowerCase())))
      for (let length = 1; length <= RUN; length++)
        for (let at = 0; at + length <= words.length; at++) this.known.add(runAt(words, at, length));
  }

  private shareOf(words: number[]): number {
    const length = Math.min(RUN, words.length);
    let found = 0;
    for (let at = 0, foundTo = 0; at + length <= words.length; at++) {
      if (!this.known.has(runAt(words, at, length))) continue;
      found += Math.min(length, at + length - foundTo);
      foundTo = at + length;
    }
    return found / words.length;
  }

  hasAll(text: string): boolean {
    return this.shareOf(wordHashes(text.toLowerCase())) === 1;
  }

  /** The lines that have words, and those of which half the words are found. */
  reach(text: string): { lines: number; reachable: number } {
    const sum = { lines: 0, reachable: 0 };
    for (const line of linesOf(text.toLowerCase())) {
      const words = wordHashes(line);
      if (words.length) sum.lines++;
      if (this.shareOf(words) >= 0.5) sum.reachable++;
    }
    return sum;
  }
}
