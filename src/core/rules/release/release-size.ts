// Works out the size of a release from its version and the previous one.
import { compare, parse, type SemVer } from 'semver';
import type { Bump } from '../../model/report.ts';

/** Parses semver, and also `v1.2` and Python's `1.2.0rc1` and `1.2.0.post1`. */
export function parseVersion(text: string): SemVer | undefined {
  const [, major, minor, patch = 0, rest = ''] = /^v?(\d+)\.(\d+)(?:\.(\d+))?([^+]*)/.exec(text.trim()) ?? [];
  const isFinal = /^(\.\d+)*([.-]?post\d*)?$/.test(rest);
  const prerelease = isFinal
    ? ''
    : `-${(rest.match(/[a-z]+|\d+/gi) ?? []).map((part) => part.replace(/^0+\B/, '')).join('.')}`;
  return parse(`${Number(major)}.${Number(minor)}.${Number(patch)}${prerelease}`) ?? undefined;
}

/** Matches calendar versions such as `2026.8.31`, `20260831.0` and `26.04`. */
const isCalendar = (text: string) => /^v?(\d{4,}\.|\d\d\.0\d)/.test(text.trim());

/** In 0.x, the first non-zero number acts as the major version, as in npm's caret ranges. */
function getBump(previous: number[], next: number[]): Bump {
  const leadingZeros = previous[0] ? 0 : previous[1] ? 1 : 2;
  const firstChanged = next.findIndex((part, index) => part !== previous[index]);
  return firstChanged <= leadingZeros ? 'major' : firstChanged === leadingZeros + 1 ? 'minor' : 'patch';
}

/** Returns `undefined` if the version did not increase, or if either one is invalid or a calendar version. */
export function getReleaseSize(before: string, after: string): Bump | undefined {
  const [previous, next] = [parseVersion(before), parseVersion(after)];
  if (!previous || !next || isCalendar(before) || isCalendar(after) || compare(previous, next) >= 0) return undefined;
  const toParts = ({ major, minor, patch }: SemVer) => [major, minor, patch];
  if (previous.compareMain(next) !== 0) return getBump(toParts(previous), toParts(next));
  // Two pre-releases of one version may differ by as much as that version's own bump allows.
  const last = toParts(next).findLastIndex((part) => part > 0);
  return getBump(
    toParts(next).map((part, index) => (index === last ? part - 1 : part)),
    toParts(next),
  );
}
