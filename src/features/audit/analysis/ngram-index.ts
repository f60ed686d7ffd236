// Measures how much of a text appears word for word in other texts. Words are hashed, because this reads every line.

/** A word counts as found if it is in a sequence of this many words that the indexed texts also contain. */
const NGRAM_LENGTH = 3;
const FILTER_MASK = 0xffff;
const LF = 0x0a;
const CR = 0x0d;

/** Returns 30 bits, which V8 stores without allocating. A collision only miscounts one n-gram. */
const mixHash = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) >>> 2;

/** The lower case of a digit or a letter of any script, approximately. Any other character gives 0. */
function toWordCharacter(charCode: number): number {
  if (charCode >= 0xc0) {
    const isLetter = charCode < 0x2000 || (charCode >= 0x3040 && charCode < 0xd800);
    return isLetter ? String.fromCharCode(charCode).toLowerCase().charCodeAt(0) : 0;
  }
  const lower = charCode | 32;
  return lower >= 97 && lower <= 122 ? lower : charCode >= 48 && charCode <= 57 ? charCode : 0;
}

const ASCII_WORD_CHARACTERS = Uint8Array.from({ length: 128 }, (_, charCode) => toWordCharacter(charCode));

/** Adds the words from `start` to the end of that line to `words`. Returns the offset of the next line. */
function hashLine(text: string, start: number, words: number[]): number {
  let [index, hash] = [start, -1];
  while (index < text.length) {
    const charCode = text.charCodeAt(index++);
    const character = charCode < 128 ? ASCII_WORD_CHARACTERS[charCode] : toWordCharacter(charCode);
    if (character) {
      hash = mixHash(hash, character);
      continue;
    }
    if (charCode === LF || charCode === CR) break;
    if (hash >= 0) words.push(hash);
    hash = -1;
  }
  if (hash >= 0) words.push(hash);
  return index;
}

function hashWords(text: string): number[] {
  const words: number[] = [];
  for (let offset = 0; offset < text.length;) offset = hashLine(text, offset, words);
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
  /** Marks the low bits of those hashes. It rules out most others much faster than the set does. */
  private readonly filter = new Uint8Array(FILTER_MASK + 1);

  constructor(texts: string[]) {
    for (const words of texts.map(hashWords))
      for (let length = 1; length <= NGRAM_LENGTH; length++)
        for (let index = 0; index + length <= words.length; index++) this.known.add(hashNgram(words, index, length));
    for (const hash of this.known) this.filter[hash & FILTER_MASK] = 1;
  }

  private getFoundRatio(words: number[]): number {
    const length = Math.min(NGRAM_LENGTH, words.length);
    let found = 0;
    for (let index = 0, foundTo = 0; index + length <= words.length; index++) {
      const hash = hashNgram(words, index, length);
      if (!this.filter[hash & FILTER_MASK] || !this.known.has(hash)) continue;
      found += Math.min(length, index + length - foundTo);
      foundTo = index + length;
    }
    return found / words.length;
  }

  containsAll(text: string): boolean {
    return this.getFoundRatio(hashWords(text)) === 1;
  }

  /** Counts the lines that have words. A line is `reachable` if at least half of its words are found. */
  countLines(text: string): { lines: number; reachable: number } {
    const sum = { lines: 0, reachable: 0 };
    for (let offset = 0; offset < text.length;) {
      const words: number[] = [];
      offset = hashLine(text, offset, words);
      if (!words.length) continue;
      sum.lines++;
      if (this.getFoundRatio(words) >= 0.5) sum.reachable++;
    }
    return sum;
  }
}
