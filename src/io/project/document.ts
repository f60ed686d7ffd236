// A text file that can be edited with every other byte left as it was.
import { isUtf8 } from 'node:buffer';
import { encodingOf } from '../../core/model/decode.ts';

export interface Document {
  /** Without the byte-order mark. Line ends are the file's own. */
  text: string;
  /** The bytes of another text, in this file's encoding. */
  encode: (text: string) => Buffer;
}

const BOM = '\ufeff';

export function openDocument(content: Uint8Array): Document {
  const bytes = Buffer.from(content);
  const form = bytes.length % 2 === 0 ? encodingOf(bytes) : 'utf-8';
  // Latin-1 gives every byte back, whatever the real encoding is.
  const encoding = form !== 'utf-8' ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const swapped = (buffer: Buffer) => (form === 'utf-16be' ? buffer.swap16() : buffer);
  const whole = swapped(bytes).toString(encoding);
  const mark = whole.startsWith(BOM) ? BOM : '';
  return { text: whole.slice(mark.length), encode: (text) => swapped(Buffer.from(mark + text, encoding)) };
}
