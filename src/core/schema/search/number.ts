import type { Builder, Facts } from './facts.ts';

/** Where no step is asked for, rounder numbers are tried first. */
const FREE_STEPS = [1, 0.5, 0.1, 0.01, 0.001];
const TRIES = 200;

export const buildNumber: Builder = (facts, search) => {
  const low = Math.max(...facts.asserted('above').map(({ limit }) => limit));
  const high = Math.min(...facts.denied('above').map(({ limit }) => limit));
  const allowed = (value: number) => Number.isFinite(value) && facts.allow(value, search);
  if (low >= high) return low === high && allowed(low) ? low : undefined;

  const grid = gridOf(facts);
  if (grid?.isEmpty) return undefined;
  const tries = TRIES + facts.excluded().length;
  for (const step of grid ? [grid.step] : FREE_STEPS) {
    const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
    const start = Math.min(Math.max(1, first), last);
    const scale = 10 ** decimals(step);
    for (let distance = 0; distance <= tries; distance++) {
      const factors = [start + distance, start - distance].filter((factor) => factor >= first && factor <= last);
      const found = factors.map((factor) => (factor * Math.round(step * scale)) / scale + 0).find(allowed);
      if (found !== undefined) return found;
    }
    if (grid && last - first <= tries && Number.isSafeInteger(start * Math.round(step * scale))) return undefined;
  }
  return [(low + high) / 2, low * 2, high * 2].find(allowed) ?? search.guess('multipleOf', 1);
};

/** The step that all the required multiples share, and whether a forbidden multiple covers all of it. */
function gridOf(facts: Facts): { step: number; isEmpty: boolean } | undefined {
  const required = facts.asserted('multiple').map(({ of }) => of);
  const forbidden = facts.denied('multiple').map(({ of }) => of);
  const scale = 10 ** Math.max(0, ...[...required, ...forbidden].map(decimals));
  const whole = (value: number) => Math.round(value * scale);
  if (!required.length || ![...required, ...forbidden].map(whole).every(Number.isSafeInteger)) return undefined;
  const step = required.map(whole).reduce((a, b) => (a / commonDivisor(a, b)) * b);
  if (!Number.isSafeInteger(step)) return undefined;
  return { step: step / scale, isEmpty: forbidden.some((of) => step % whole(of) === 0) };
}

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);

function decimals(value: number): number {
  const [digits = '', exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}
