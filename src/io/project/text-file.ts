// Decodes a text file so that it can be edited and written back without changing any other byte.
import { isUtf8 } from 'node:buffer';
import { detectEncoding } from '../../core/model/decode.ts';

interface TextFile {
  /** The text without its byte-order mark. Line endings are unchanged. */
  text: string;
  /** Encodes new text with this file's encoding and byte-order mark. */
  encode: (text: string) => Buffer;
}

const BOM = '\ufeff';

export function decodeTextFile(content: Uint8Array): TextFile {
  const bytes = Buffer.from(content);
  const detected = bytes.length % 2 === 0 ? detectEncoding(bytes) : 'utf-8';
  // Latin-1 round-trips every byte, whatever the real encoding is.
  const encoding = detected !== 'utf-8' ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const swapIfBigEndian = (buffer: Buffer) => (detected === 'utf-16be' ? buffer.swap16() : buffer);
  const decoded = swapIfBigEndian(bytes).toString(encoding);
  const bom = decoded.startsWith(BOM) ? BOM : '';
  return { text: decoded.slice(bom.length), encode: (text) => swapIfBigEndian(Buffer.from(bom + text, encoding)) };
}
