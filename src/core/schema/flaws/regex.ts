import { flagsOf } from '../pattern.ts';

/** `loose` needs the `u` flag off, `foreign` may suit another language's engine, and `broken` suits none. */
export type PatternFlaw = 'loose' | 'foreign' | 'broken';

/** Escapes, classes and the verbose flag, with which other engines read brackets and ranges differently. */
const FOREIGN = /\\[xpPN]\{|\\[UQ]|\[\^?\]|\[:|\(\?[a-wyz]{0,8}x|\(\?#|\(\*[A-Z]/;

export function flawOfPattern(source: string): PatternFlaw | undefined {
  const flags = flagsOf(source);
  if (flags !== undefined) return flags ? undefined : 'loose';
  const withoutExtensions = source.replaceAll('(?', '(').replace(/([*+?}])\+/g, '$1');
  return FOREIGN.test(source) || flagsOf(withoutExtensions) !== undefined ? 'foreign' : 'broken';
}
