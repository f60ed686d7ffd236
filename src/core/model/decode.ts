export function detectEncoding([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  return bigEndian ? 'utf-16be' : littleEndian ? 'utf-16le' : 'utf-8';
}

/** Decodes UTF-8, or the UTF-16 that PowerShell writes, with or without a byte-order mark. */
export const decode = (bytes: Uint8Array): string => new TextDecoder(detectEncoding(bytes)).decode(bytes);

/** `decode` replaces invalid bytes with this character. */
export const REPLACEMENT_CHARACTER = '\ufffd';
export const INVALID_UTF8_MESSAGE = 'this line is not valid UTF-8. Save the file as UTF-8.';

/** True if `decode` would replace any of these bytes, as happens with Latin-1 text. */
export function isMisencoded(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(detectEncoding(bytes), { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}

export function getLineAtOffset(text: string, offset: number): number {
  const [before, ending] = [text.slice(0, offset), /\r\n?|\n/g];
  let line = 1;
  while (ending.test(before)) line++;
  return line;
}

/** The line of git's first merge-conflict marker. */
export function findConflictLine(text: string): number | undefined {
  const offset = text.search(/^(<{7}|>{7})( |$)/m);
  return offset < 0 ? undefined : getLineAtOffset(text, offset);
}
