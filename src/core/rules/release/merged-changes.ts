// Once a change is merged, it can fail only a release whose version bump is too small for it.
import type { Policy } from '../../model/config.ts';
import type { Acceptance } from '../../model/finding.ts';
import type { Release } from '../../model/report.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getImpact, getLevel } from '../policy.ts';
import type { RuleId } from '../table.ts';
import { getReleaseSize } from './release-size.ts';

const MERGED: Acceptance = { by: 'merged', reason: 'It was checked in its pull request.' };
const CHANGE_GATES: RuleId[] = ['budget/growth', 'schema/not-additive'];

/**
 * Accepts merged changes. `release` is set if a tag releases this server, and breaking changes then need a major bump.
 */
export function acceptMergedChanges(
  diagnostics: Diagnostic[],
  release: Release | undefined,
  rules: Policy['rules'],
): Diagnostic[] {
  const size = release && getReleaseSize(release.before, release.after);
  return diagnostics.map((diagnostic) => {
    const { rule } = diagnostic;
    const impact = getImpact(diagnostic);
    if ((!impact && !CHANGE_GATES.includes(rule)) || getLevel(diagnostic, rules) === 'info') return diagnostic;
    if (impact !== 'breaking' || !size) return { accepted: MERGED, ...diagnostic };
    return size === 'major'
      ? {
          accepted: { by: 'release', reason: `${code(release.after)} is a release that allows breaking changes.` },
          ...diagnostic,
        }
      : diagnostic;
  });
}
