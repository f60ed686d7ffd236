// A text file that can be edited with every other byte left as it was.
import { isUtf8 } from 'node:buffer';

export interface Document {
  /** Without the byte-order mark. Line ends are the file's own. */
  text: string;
  /** The bytes of another text, in this file's encoding. */
  encode: (text: string) => Buffer;
}

const BOM = '\ufeff';

export function openDocument(content: Uint8Array): Document {
  const bytes = Buffer.from(content);
  const [first, second] = bytes;
  const isEven = bytes.length % 2 === 0;
  const bigEndian = isEven && ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0));
  const littleEndian = isEven && ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0));
  // Latin-1 gives every byte back, whatever the real encoding is.
  const encoding = bigEndian || littleEndian ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const swapped = (buffer: Buffer) => (bigEndian ? buffer.swap16() : buffer);
  const whole = swapped(bytes).toString(encoding);
  const mark = whole.startsWith(BOM) ? BOM : '';
  return { text: whole.slice(mark.length), encode: (text) => swapped(Buffer.from(mark + text, encoding)) };
}
