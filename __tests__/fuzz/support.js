import fc from 'fast-check';

/** The same cases on every run, unless FUZZ_SEED or FUZZ_ROUNDS says otherwise. */
export const fuzz = (...parts) =>
  fc.assert(fc.property(...parts), {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_ROUNDS ?? 150),
    includeErrorInReport: true,
  });

/** Text made mostly of `pieces`, since characters drawn at random seldom spell anything that matters. */
export const textOf = (pieces, maxLength = 12) =>
  fc
    .array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary', maxLength: 2 })),
      { maxLength },
    )
    .map((parts) => parts.join(''));

/** Controls, and characters that take no space or reorder their neighbours. */
export const HIDDEN = [...'\0\r\x1b\x7f\x85\x9b\xad\u200b\u2028\u202e\u2066\u3164\ufeff\u{e0041}', '\ud800'];
export const ANY_HIDDEN = new RegExp(HIDDEN.join('|'), 'u');
