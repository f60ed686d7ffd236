// Size limits for a menu from a server or a file. `docs/limits.md` documents each one.
import { formatNumber } from './text.ts';

/** The limit for each list. */
export const MAX_ENTRIES = 50_000;
/** The limit for one read of a menu. A byte limit is not enough: `{},` takes twenty times its length in memory. */
export const MAX_VALUES = 3_000_000;
/** A snapshot names each tool once more, in `order`. */
const MAX_FILE_VALUES = MAX_VALUES + 2 * MAX_ENTRIES;
/** This is more than a server may send, because a snapshot is indented. */
export const MAX_FILE_MEGABYTES = 256;
export const MEGABYTE = 2 ** 20;

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const BRACE = 0x7b;

/** Counts the values in UTF-8 JSON before it is parsed, by the `,`, `[` or `{` that precedes each. */
export class ValueCounter {
  private inString = false;
  private isEscaped = false;

  /** Counts the values in the next chunk. Strings cannot span lines, so a stray quote affects one line at most. */
  count(chunk: Uint8Array): number {
    let { inString, isEscaped } = this;
    let values = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === NEWLINE) inString = isEscaped = false;
      else if (isEscaped) isEscaped = false;
      else if (byte === QUOTE) inString = !inString;
      else if (inString) isEscaped = byte === BACKSLASH;
      else if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
    }
    this.inString = inString;
    this.isEscaped = isEscaped;
    return values;
  }
}

/** Describes the limit that a menu file with this text exceeds, if any. */
export function findExceededLimit(text: string): string | undefined {
  if (text.length <= MAX_FILE_VALUES) return undefined;
  if (Buffer.byteLength(text) > MAX_FILE_MEGABYTES * MEGABYTE) return `${MAX_FILE_MEGABYTES} MB`;
  const values = new ValueCounter().count(Buffer.from(text));
  return values > MAX_FILE_VALUES ? `${formatNumber(MAX_FILE_VALUES)} JSON values` : undefined;
}
