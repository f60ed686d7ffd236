// A tokenizer's vocabulary as one hash table that is used straight from its bytes, so that opening it costs one read.
// Layout: the slots (a rank plus one, or zero), where each token starts, and the tokens.

/** A power of two, well above o200k_base's 200,000 tokens. */
const SLOTS = 2 ** 18;
const WORD = 4;

/** FNV-1a. */
function hash(bytes: Uint8Array, start: number, end: number): number {
  let value = 0x811c9dc5;
  for (let at = start; at < end; at++) value = Math.imul(value ^ (bytes[at] ?? 0), 0x01000193);
  return value ^ (value >>> 15);
}

const slotAt = (index: number) => WORD * (index & (SLOTS - 1));
const startAt = (rank: number) => WORD * (SLOTS + rank);

/** `tokens` are in the order of their ranks. */
export function packVocabulary(tokens: Buffer[]): Buffer {
  const index = Buffer.alloc(startAt(tokens.length + 1));
  let start = index.length;
  tokens.forEach((token, rank) => {
    let slot = hash(token, 0, token.length);
    while (index.readUInt32LE(slotAt(slot))) slot++;
    index.writeUInt32LE(rank + 1, slotAt(slot));
    index.writeUInt32LE(start, startAt(rank));
    start += token.length;
  });
  index.writeUInt32LE(start, startAt(tokens.length));
  return Buffer.concat([index, ...tokens]);
}

export class Vocabulary {
  private readonly view: DataView;

  constructor(private readonly packed: Uint8Array) {
    this.view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  }

  /** `Infinity` for bytes that are no token. */
  rankOf(bytes: Uint8Array, start: number, end: number): number {
    const { view, packed } = this;
    for (let slot = hash(bytes, start, end); ; slot++) {
      const rank = view.getUint32(slotAt(slot), true) - 1;
      if (rank < 0) return Infinity;
      const shift = view.getUint32(startAt(rank), true) - start;
      if (view.getUint32(startAt(rank + 1), true) !== end + shift) continue;
      let at = start;
      while (at < end && bytes[at] === packed[at + shift]) at++;
      if (at === end) return rank;
    }
  }
}
