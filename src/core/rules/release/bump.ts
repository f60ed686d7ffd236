// Checks that the release's version bump is large enough for its changes.
import { BUMPS, type Release } from '../../model/report.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getImpact, suggestBump } from '../policy.ts';
import { getReleaseSize } from './release-size.ts';

export function checkReleaseBump(server: string, changes: Diagnostic[], release: Release | undefined): Diagnostic[] {
  const size = release && getReleaseSize(release.before, release.after);
  if (!size) return changes;
  const step = `${code(release.before)} → ${code(release.after)}`;
  if (size === 'major') {
    const accepted = { by: 'release', reason: `${step} is a release that allows breaking changes.` } as const;
    return changes.map((change) => (getImpact(change) === 'breaking' ? { accepted, ...change } : change));
  }
  const needed = suggestBump(changes);
  if (BUMPS.indexOf(size) >= BUMPS.indexOf(needed)) return changes;
  const versionPart =
    needed === 'major' && /^v?0\./.test(release.before)
      ? 'minor version (which signals breaking changes in 0.x)'
      : `${needed} version`;
  return [
    ...changes,
    {
      rule: 'release/bump-too-small',
      subject: { kind: 'server', name: server },
      message: `${step} is too small a version bump for a release that ${needed === 'major' ? 'breaks callers' : 'adds to the menu'}.`,
      fix: `Raise the ${versionPart} in ${release.source === 'tags' ? 'the tag' : code(release.source)}.`,
      values: [release.before, release.after],
    },
  ];
}
