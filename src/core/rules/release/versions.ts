// How large a release is, from its version and the one before.
import { compare, parse, type SemVer } from 'semver';
import type { Bump } from '../../model/report.ts';

/** Also reads `v1.2`, and Python's `1.2.0rc1` and `1.2.0.post1`. */
export function parseVersion(text: string): SemVer | undefined {
  const [, major, minor, patch = 0, rest = ''] = /^v?(\d+)\.(\d+)(?:\.(\d+))?([^+]*)/.exec(text.trim()) ?? [];
  const isFinal = /^(\.\d+)*([.-]?post\d*)?$/.test(rest);
  const prerelease = isFinal
    ? ''
    : `-${(rest.match(/[a-z]+|\d+/gi) ?? []).map((part) => part.replace(/^0+\B/, '')).join('.')}`;
  return parse(`${Number(major)}.${Number(minor)}.${Number(patch)}${prerelease}`) ?? undefined;
}

/** `2026.8.31`, `20260831.0`, `26.04`. */
const isCalendar = (text: string) => /^v?(\d{4,}\.|\d\d\.0\d)/.test(text.trim());

/** In 0.x the first figure that is not zero is the major one, as npm's caret has it. */
function stepBetween(old: number[], now: number[]): Bump {
  const leadingZeros = old[0] ? 0 : old[1] ? 1 : 2;
  const moved = now.findIndex((figure, place) => figure !== old[place]);
  return moved <= leadingZeros ? 'major' : moved === leadingZeros + 1 ? 'minor' : 'patch';
}

/** `undefined` when the versions say nothing about compatibility: no step forward, a calendar, no version at all. */
export function sizeOfRelease(before: string, after: string): Bump | undefined {
  const [old, now] = [parseVersion(before), parseVersion(after)];
  if (!old || !now || isCalendar(before) || isCalendar(after) || compare(old, now) >= 0) return undefined;
  const figures = ({ major, minor, patch }: SemVer) => [major, minor, patch];
  if (old.compareMain(now) !== 0) return stepBetween(figures(old), figures(now));
  // Pre-releases of one version may change as much as that version does.
  const last = figures(now).findLastIndex((figure) => figure > 0);
  return stepBetween(
    figures(now).map((figure, place) => (place === last ? figure - 1 : figure)),
    figures(now),
  );
}
