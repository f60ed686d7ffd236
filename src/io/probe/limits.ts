// Bounds on what a server can make this process read or keep. Each is far above real use.

/** For one reading of the menu, and so for any one line. */
export const MAX_MEGABYTES = 96;
export const MAX_PAGES = 5000;
export const MAX_STRAY_LINES = 100_000;
/** That a server sends of its own, in one reading. Each is answered, over HTTP with a request. */
export const MAX_REQUESTS = 1000;
/** Of stderr, of stray output and of an error's text. */
export const KEPT_CHARACTERS = 32_768;

/** Marks where text was cut, so that what is left of a secret there can still be taken out. */
export const CUT = '…';

export const head = (text: string): string =>
  text.length > KEPT_CHARACTERS ? text.slice(0, KEPT_CHARACTERS) + CUT : text;

export const tail = (text: string): string =>
  text.length > KEPT_CHARACTERS ? CUT + text.slice(-KEPT_CHARACTERS) : text;
