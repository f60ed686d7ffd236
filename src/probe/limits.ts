// Bounds on what a server can make this process read or keep. Each is far above real use.

/** For one reading of the menu, and so for any one line. */
export const MAX_MEGABYTES = 96;
export const MAX_PAGES = 20_000;
export const MAX_STRAY_LINES = 100_000;
/** Of stderr, of stray output and of an error's text. */
export const KEPT_CHARACTERS = 32_768;

// A cut may fall inside a secret, whose rest could no longer be recognised. So the word that was cut goes too.

export function head(text: string): string {
  if (text.length <= KEPT_CHARACTERS) return text;
  const kept = text.slice(0, KEPT_CHARACTERS);
  return `${kept.slice(0, Math.max(kept.lastIndexOf(' '), kept.lastIndexOf('\n'), KEPT_CHARACTERS / 2))}…`;
}

export const tail = (text: string): string =>
  text.length <= KEPT_CHARACTERS ? text : text.slice(-KEPT_CHARACTERS).replace(/^\S{0,16384}/, '…');
