// The edits that make a document's counts true.
import { lineAt } from '../../../core/model/decode.ts';
import type { ClaimOf } from '../types.ts';
import { spellLike } from './numerals.ts';
import { passagesOf } from './passages.ts';

/** `served` is the true number, where it is known. */
export interface Tally {
  claim: ClaimOf<'count'>;
  served?: number;
}

export interface Edit {
  start: number;
  line: number;
  from: string;
  to: string;
}

type Mending = { text: string; edits: Edit[] } | { line: number; refusal: string };

/** `tallies` are all the claims that read this document. It is mended whole or not at all. */
export function mend(document: string, tallies: Tally[]): Mending {
  const placesIn = (text: string) =>
    tallies.flatMap(({ claim, served }) => passagesOf(claim, text).map((passage) => ({ ...passage, served })));
  const places = placesIn(document);
  const wrong = new Map<number, Omit<Edit, 'to'> & { served: number }>();
  for (const { start, text, value, served } of places) {
    if (value === undefined || served === undefined || value === served) continue;
    const line = lineAt(document, start);
    const rival = places.find((other) => other.start === start && other.served !== served);
    if (rival) {
      const other = rival.served === undefined ? 'another could not be checked' : `another needs ${rival.served}`;
      return {
        line,
        refusal: `one claim needs ${served} there and ${other}. Give each a \`profile\` or a \`pattern\` of its own`,
      };
    }
    wrong.set(start, { start, line, from: text, served });
  }

  // A pattern may not match the new number's words, as `has (\w+) tools` does not match "twenty-one".
  for (const spell of [
    spellLike,
    (model: string, value: number) => (value > 20 ? String(value) : spellLike(model, value)),
  ]) {
    const edits = [...wrong.values()]
      .map(({ served, ...place }) => ({ ...place, to: spell(place.from, served) }))
      .sort((a, b) => a.start - b.start);
    const text = edits.reduceRight(
      (whole, { start, from, to }) => whole.slice(0, start) + to + whole.slice(start + from.length),
      document,
    );
    const after = placesIn(text);
    const isTrue = after.every(({ value, served }) => value === undefined || served === undefined || value === served);
    if (isTrue && after.length === places.length) return { text, edits };
  }
  const [first] = wrong.values();
  return { line: first?.line ?? 1, refusal: 'the `pattern` would not match the new number. Widen it' };
}
