// Checks that the release's version bump is large enough for its changes.
import type { Release } from '../../model/report.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getImpact, suggestBump } from '../policy.ts';
import { getReleaseSize } from './release-size.ts';

export const releaseUnreadable = (server: string, cause: string): Diagnostic => ({
  rule: 'base/unreadable',
  subject: { kind: 'server', name: server },
  path: 'release',
  message: `The last release could not be read, so it is not known whether a new version is large enough: ${code(cause, 400)}.`,
  fix: 'Run the check again. On GitHub the job needs `contents: read`; elsewhere, the remote must be reachable, and the clone needs `git fetch --tags`.',
});

export function checkReleaseBump(server: string, changes: Diagnostic[], release: Release | undefined): Diagnostic[] {
  const size = release && getReleaseSize(release.before, release.after);
  if (!size) return changes;
  const step = `${code(release.before)} → ${code(release.after)}`;
  if (size === 'major') {
    const accepted = { by: 'release', reason: `${step} is a release that allows breaking changes.` } as const;
    return changes.map((change) => (getImpact(change) === 'breaking' ? { accepted, ...change } : change));
  }
  // A small step hurts nobody unless the release breaks callers.
  if (suggestBump(changes) !== 'major') return changes;
  const versionPart = /^v?0\./.test(release.before)
    ? 'minor version (which signals breaking changes in 0.x)'
    : 'major version';
  return [
    ...changes,
    {
      rule: 'release/bump-too-small',
      subject: { kind: 'server', name: server },
      message: `${step} is too small a version bump for a release that breaks callers.`,
      fix: `Raise the ${versionPart} in ${release.source === 'tags' ? 'the tag' : code(release.source)}.`,
      values: [release.before, release.after],
    },
  ];
}
