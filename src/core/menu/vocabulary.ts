// Stores a tokenizer's vocabulary as a binary hash table, so that loading it takes one read and no parsing.
// Layout: the slots (rank + 1, or 0 if empty), then the offset of each token, then the tokens' bytes.

/** A power of two, well above o200k_base's 200,000 tokens. */
const SLOTS = 2 ** 18;
const UINT32_BYTES = 4;

/** FNV-1a. */
function hash(bytes: Uint8Array, start: number, end: number): number {
  let value = 0x811c9dc5;
  for (let at = start; at < end; at++) value = Math.imul(value ^ (bytes[at] ?? 0), 0x01000193);
  return value ^ (value >>> 15);
}

const getSlotOffset = (index: number) => UINT32_BYTES * (index & (SLOTS - 1));
const getStartOffset = (rank: number) => UINT32_BYTES * (SLOTS + rank);

/** `tokens` must be sorted by rank. */
export function packVocabulary(tokens: Buffer[]): Buffer {
  const index = Buffer.alloc(getStartOffset(tokens.length + 1));
  let start = index.length;
  tokens.forEach((token, rank) => {
    let slot = hash(token, 0, token.length);
    while (index.readUInt32LE(getSlotOffset(slot))) slot++;
    index.writeUInt32LE(rank + 1, getSlotOffset(slot));
    index.writeUInt32LE(start, getStartOffset(rank));
    start += token.length;
  });
  index.writeUInt32LE(start, getStartOffset(tokens.length));
  return Buffer.concat([index, ...tokens]);
}

export class Vocabulary {
  private readonly view: DataView;

  constructor(private readonly packed: Uint8Array) {
    this.view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  }

  /** Returns `Infinity` if the bytes are not a token. */
  getRank(bytes: Uint8Array, start: number, end: number): number {
    const { view, packed } = this;
    for (let slot = hash(bytes, start, end); ; slot++) {
      const rank = view.getUint32(getSlotOffset(slot), true) - 1;
      if (rank < 0) return Infinity;
      const shift = view.getUint32(getStartOffset(rank), true) - start;
      if (view.getUint32(getStartOffset(rank + 1), true) !== end + shift) continue;
      let at = start;
      while (at < end && bytes[at] === packed[at + shift]) at++;
      if (at === end) return rank;
    }
  }
}
