// After its pull request, a change is judged again only by the size of the release that ships it.
import type { Policy } from '../../model/config.ts';
import type { Acceptance } from '../../model/finding.ts';
import type { Release } from '../../model/report.ts';
import { code } from '../../model/text.ts';
import { impactOf, levelOf } from '../policy.ts';
import type { Observation } from '../rule.ts';
import type { RuleId } from '../table.ts';
import { sizeOfRelease } from './versions.ts';

const MERGED: Acceptance = { by: 'merged', reason: 'It was judged in its pull request.' };
const ABOUT_A_CHANGE: RuleId[] = ['budget/growth', 'schema/not-additive'];

/** `release` is the tag's, for a server that the tag releases. Breaks still fail where it is too small for them. */
export function afterMerge(
  observations: Observation<RuleId>[],
  release: Release | undefined,
  rules: Policy['rules'],
): Observation<RuleId>[] {
  const size = release && sizeOfRelease(release.before, release.after);
  return observations.map((observation) => {
    const { rule } = observation;
    const impact = impactOf(observation);
    if ((!impact && !ABOUT_A_CHANGE.includes(rule)) || levelOf(observation, rules) === 'info') return observation;
    if (impact !== 'breaking' || !size) return { accepted: MERGED, ...observation };
    return size === 'major'
      ? { accepted: { by: 'release', reason: `${code(release.after)} is a release that may break.` }, ...observation }
      : observation;
  });
}
