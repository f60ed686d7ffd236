// Explains why JavaScript validators cannot compile a pattern.
import { getRegExpFlags } from '../pattern-matcher.ts';

/**
 * `loose` compiles only without the `u` flag, `foreign` may be valid in another language, and `broken` is valid in
 * none.
 */
export type PatternProblem = 'loose' | 'foreign' | 'broken';

/** Syntax that changes how other engines parse brackets and ranges: escapes, classes and the verbose flag. */
const NON_JAVASCRIPT_SYNTAX = /\\[xpPN]\{|\\[UQ]|\[\^?\]|\[:|\(\?[a-wyz]{0,8}x|\(\?#|\(\*[A-Z]/;

export function findPatternProblem(source: string): PatternProblem | undefined {
  const flags = getRegExpFlags(source);
  if (flags !== undefined) return flags ? undefined : 'loose';
  const withoutExtensions = source.replaceAll('(?', '(').replace(/([*+?}])\+/g, '$1');
  return NON_JAVASCRIPT_SYNTAX.test(source) || getRegExpFlags(withoutExtensions) !== undefined ? 'foreign' : 'broken';
}
