// Builds a number that satisfies the solver's constraints.
import type { Constraints, ValueBuilder } from './constraints.ts';

/** Without `multipleOf`, rounder numbers are tried first. */
const DEFAULT_INCREMENTS = [1, 0.5, 0.1, 0.01, 0.001];
const MAX_TRIES = 200;

export const buildNumber: ValueBuilder = (constraints, solver) => {
  const low = Math.max(...constraints.asserted('greaterThan').map(({ limit }) => limit));
  const high = Math.min(...constraints.denied('greaterThan').map(({ limit }) => limit));
  const isAllowed = (value: number) => Number.isFinite(value) && constraints.allows(value, solver);
  if (low >= high) return low === high && isAllowed(low) ? low : undefined;

  const multiple = findCommonMultiple(constraints);
  if (multiple?.isEmpty) return undefined;
  const tries = MAX_TRIES + constraints.listExcluded().length;
  for (const step of multiple ? [multiple.step] : DEFAULT_INCREMENTS) {
    const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
    const start = Math.min(Math.max(1, first), last);
    const scale = 10 ** countDecimals(step);
    for (let distance = 0; distance <= tries; distance++) {
      const factors = [start + distance, start - distance].filter((factor) => factor >= first && factor <= last);
      const found = factors.map((factor) => (factor * Math.round(step * scale)) / scale + 0).find(isAllowed);
      if (found !== undefined) return found;
    }
    if (multiple && last - first <= tries && Number.isSafeInteger(start * Math.round(step * scale))) return undefined;
  }
  return [(low + high) / 2, low * 2, high * 2].find(isAllowed) ?? solver.guess('multipleOf', 1);
};

/**
 * Returns the least common multiple of the required divisors, and whether a denied divisor rules out all its multiples.
 */
function findCommonMultiple(constraints: Constraints): { step: number; isEmpty: boolean } | undefined {
  const required = constraints.asserted('multiple').map(({ divisor }) => divisor);
  const forbidden = constraints.denied('multiple').map(({ divisor }) => divisor);
  const scale = 10 ** Math.max(0, ...[...required, ...forbidden].map(countDecimals));
  const toInteger = (value: number) => Math.round(value * scale);
  if (!required.length || ![...required, ...forbidden].map(toInteger).every(Number.isSafeInteger)) return undefined;
  const step = required.map(toInteger).reduce((a, b) => (a / greatestCommonDivisor(a, b)) * b);
  if (!Number.isSafeInteger(step)) return undefined;
  return { step: step / scale, isEmpty: forbidden.some((divisor) => step % toInteger(divisor) === 0) };
}

const greatestCommonDivisor = (a: number, b: number): number => (b ? greatestCommonDivisor(b, a % b) : a);

function countDecimals(value: number): number {
  const [digits = '', exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}
