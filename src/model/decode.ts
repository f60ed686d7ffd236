/** Text from bytes in UTF-8 or in the UTF-16 that PowerShell writes, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  return new TextDecoder(bigEndian ? 'utf-16be' : littleEndian ? 'utf-16le' : 'utf-8').decode(bytes);
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** The line of git's first merge-conflict marker. */
export function conflictLine(text: string): number | undefined {
  const offset = text.search(/^(<{7}|>{7})( |$)/m);
  return offset < 0 ? undefined : lineAt(text, offset);
}
