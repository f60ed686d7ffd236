// After its pull request, a change is judged again only by the size of the release that ships it.
import type { Policy } from '../../model/config.ts';
import type { Acceptance } from '../../model/finding.ts';
import type { Release } from '../../model/report.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getImpact, getLevel } from '../policy.ts';
import type { RuleId } from '../table.ts';
import { sizeOfRelease } from './versions.ts';

const MERGED: Acceptance = { by: 'merged', reason: 'It was judged in its pull request.' };
const ABOUT_A_CHANGE: RuleId[] = ['budget/growth', 'schema/not-additive'];

/** `release` is the tag's, for a server that the tag releases. Breaks still fail where it is too small for them. */
export function afterMerge(
  diagnostics: Diagnostic[],
  release: Release | undefined,
  rules: Policy['rules'],
): Diagnostic[] {
  const size = release && sizeOfRelease(release.before, release.after);
  return diagnostics.map((diagnostic) => {
    const { rule } = diagnostic;
    const impact = getImpact(diagnostic);
    if ((!impact && !ABOUT_A_CHANGE.includes(rule)) || getLevel(diagnostic, rules) === 'info') return diagnostic;
    if (impact !== 'breaking' || !size) return { accepted: MERGED, ...diagnostic };
    return size === 'major'
      ? { accepted: { by: 'release', reason: `${code(release.after)} is a release that may break.` }, ...diagnostic }
      : diagnostic;
  });
}
