// Builds a string that satisfies the solver's constraints.
import type { ValueBuilder } from './constraints.ts';

const MAX_STRING_LENGTH = 1 << 20;
/** Lengths just above the limits that patterns often set. */
const PADDED_LENGTHS = [65, 257, 2049];
const MAX_PATTERN_STEPS = 300_000;

export const buildString: ValueBuilder = (constraints, solver) => {
  const { min, max } = constraints.getSizeRange();
  if (min > max) return undefined;
  if (min > MAX_STRING_LENGTH) return solver.guess('maxLength', 'x');
  if (max === 0) return constraints.allows('', solver) ? '' : undefined;
  solver.terms.budget.spend(min >> 4);

  const excluded = constraints.listExcluded().filter((value) => typeof value === 'string');
  const filler = buildFiller(Math.max(1, min), new Set(excluded));
  // Padding an example that is too short usually keeps its format.
  const hints = constraints
    .asserted('hint')
    .flatMap(({ values }) => values.filter((value) => typeof value === 'string'));
  const padded = [min, ...PADDED_LENGTHS.filter((length) => length > min)].flatMap((length) =>
    hints.map((hint) => hint.padEnd(length, 'x')),
  );
  const simple = [...padded, filler].find((text) => constraints.allows(text, solver));
  if (simple !== undefined) return simple;

  const goal = {
    matching: constraints.asserted('match').map(({ pattern }) => pattern),
    avoiding: constraints.denied('match').map(({ pattern }) => pattern),
    excluded,
    minLength: Math.max(1, min),
    maxLength: max,
  };
  const { budget, patterns } = solver.terms;
  const found = budget.attempt<string | undefined | null>(MAX_PATTERN_STEPS, () => patterns.find(goal), null);
  if (found === null) return solver.guess('pattern', filler);
  return found ?? (constraints.allows('', solver) ? '' : undefined);
};

function buildFiller(length: number, excluded: Set<string>): string {
  for (let attempt = 0; ; attempt++) {
    const last = 'xyzabcdefghijklmnopqrstuvw'[attempt] ?? String.fromCodePoint(0x10000 + attempt);
    const text = last.padStart(length - 1 + last.length, 'x');
    if (!excluded.has(text)) return text;
  }
}
