// Works out the edits that correct the counts in a document.
import { getLineAtOffset } from '../../../core/model/decode.ts';
import type { ClaimByKind } from '../types.ts';
import { findDocMatches } from './doc-matches.ts';
import { formatNumeralLike } from './numerals.ts';

export interface ClaimedCount {
  claim: ClaimByKind<'count'>;
  /** The number that the server serves, if known. */
  actual?: number;
}

interface CountEdit {
  start: number;
  line: number;
  from: string;
  to: string;
}

type CountEditPlan = { text: string; edits: CountEdit[] } | { line: number; reason: string };

/** `counts` must include every claim about this document. Either all wrong numbers are corrected, or none. */
export function planCountEdits(document: string, counts: ClaimedCount[]): CountEditPlan {
  const findCounts = (text: string) =>
    counts.flatMap(({ claim, actual }) => findDocMatches(claim, text).map((match) => ({ ...match, actual })));
  const matches = findCounts(document);
  const wrong = new Map<number, Omit<CountEdit, 'to'> & { actual: number }>();
  for (const { start, text, value, actual } of matches) {
    if (value === undefined || actual === undefined || value === actual) continue;
    const line = getLineAtOffset(document, start);
    const conflict = matches.find((other) => other.start === start && other.actual !== actual);
    if (conflict) {
      const other = conflict.actual === undefined ? 'another could not be checked' : `another needs ${conflict.actual}`;
      return {
        line,
        reason: `one claim needs ${actual} there and ${other}. Give each its own \`profile\` or \`pattern\``,
      };
    }
    wrong.set(start, { start, line, from: text, actual });
  }

  // Falls back to digits if the pattern would not match the words: `has (\w+) tools` does not match "twenty-one".
  for (const format of [
    formatNumeralLike,
    (example: string, value: number) => (value > 20 ? String(value) : formatNumeralLike(example, value)),
  ]) {
    const edits = [...wrong.values()]
      .map(({ actual, ...edit }) => ({ ...edit, to: format(edit.from, actual) }))
      .sort((a, b) => a.start - b.start);
    const text = edits.reduceRight(
      (result, { start, from, to }) => result.slice(0, start) + to + result.slice(start + from.length),
      document,
    );
    const after = findCounts(text);
    const isCorrect = after.every(
      ({ value, actual }) => value === undefined || actual === undefined || value === actual,
    );
    if (isCorrect && after.length === matches.length) return { text, edits };
  }
  const [first] = wrong.values();
  return { line: first?.line ?? 1, reason: 'the `pattern` would not match the new number. Widen it' };
}
