// Host names that mean this machine, as sources for regular expressions. Each has all the names of the one before.

/** Snapshots write these in a fixed way, so another name here would change committed files. */
export const LOCALHOST = String.raw`localhost|127\.0\.0\.1|\[::1\]`;
export const LOOPBACK = String.raw`${LOCALHOST}|127(?:\.\d+){3}`;
export const THIS_MACHINE = String.raw`${LOOPBACK}|0\.0\.0\.0|.*\.localhost`;
