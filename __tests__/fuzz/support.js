import fc from 'fast-check';

/** Runs the same cases every time, unless FUZZ_SEED or FUZZ_ROUNDS is set. */
export const fuzz = (...parts) =>
  fc.assert(fc.property(...parts), {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_ROUNDS ?? 150),
    includeErrorInReport: true,
  });

/** Generates text made mostly of `pieces`, because random characters rarely form meaningful syntax. */
export const arbitraryText = (pieces, maxLength = 12) =>
  fc
    .array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary', maxLength: 2 })),
      { maxLength },
    )
    .map((parts) => parts.join(''));

/** Control, zero-width and bidirectional characters. */
export const HIDDEN = [...'\0\r\x1b\x7f\x85\x9b\xad\u200b\u2028\u202e\u2066\u3164\ufeff\u{e0041}', '\ud800'];
export const ANY_HIDDEN = new RegExp(HIDDEN.join('|'), 'u');
