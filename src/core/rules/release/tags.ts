// Release tags: `v1.2.0`, and in a monorepo `notes-v1.2.0`, `notes/v1.2.0` or `@scope/notes@1.2.0`.
import type { SemVer } from 'semver';
import { parseVersion } from './release-size.ts';

export interface ReleaseTag {
  tag: string;
  /** The package that the tag releases. Empty if it releases the whole repository. */
  prefix: string;
  text: string;
  version: SemVer;
}

export function parseTag(tag: string): ReleaseTag | undefined {
  const [, prefix = '', text = ''] = /^(?:(.*?)[-_/@])??v?(\d+\.\d+.*)$/.exec(tag) ?? [];
  const version = text ? parseVersion(text) : undefined;
  return version && { tag, prefix: prefix.replace(/^(releases?|version)$/, ''), text, version };
}

/** Returns the release tags, newest first. */
export const parseReleaseTags = (tags: string[]): ReleaseTag[] =>
  tags.flatMap((tag) => parseTag(tag) ?? []).sort((a, b) => b.version.compare(a.version));

const normalizeName = (name: string) => name.toLowerCase().split('/').at(-1)?.replaceAll('_', '-');

/** True if a tag prefix matches one of a server's names. */
export const matchesTagPrefix = (prefix: string, names: string[]): boolean =>
  names.some((name) => normalizeName(name) === normalizeName(prefix));

/** Finds the tag that releases a server, among the tags on one commit. */
export const findServerTag = (tags: ReleaseTag[], names: string[]): ReleaseTag | undefined =>
  tags.find(({ prefix }) => matchesTagPrefix(prefix, names)) ?? tags.find(({ prefix }) => prefix === '');

const isFinal = ({ version }: Pick<ReleaseTag, 'version'>) => !version.prerelease.length;

/**
 * Finds the release that users upgrade from. A final release is compared with the previous final one, if there is one.
 */
export function findPreviousRelease(
  release: Pick<ReleaseTag, 'prefix' | 'version'>,
  tags: ReleaseTag[],
): ReleaseTag | undefined {
  const earlier = tags.filter(
    ({ prefix, version }) => prefix === release.prefix && version.compare(release.version) < 0,
  );
  return (isFinal(release) ? earlier.find(isFinal) : undefined) ?? earlier[0];
}

export const listNewestReleases = (tags: ReleaseTag[]): ReleaseTag[] =>
  tags
    .filter(isFinal)
    .filter((release, index, all) => all.findIndex(({ prefix }) => prefix === release.prefix) === index);

/** Each release that is read costs a fetch. */
const MAX_SHIPPED_RELEASES = 10;

/**
 * Selects, from one server's tags, the releases that show what it has shipped. `current` has the last final release,
 * the pre-releases after it, and the release of the base's `version`, which is older on a maintenance branch.
 */
export function selectShippedReleases(
  tags: ReleaseTag[],
  version: string | undefined,
): { current: ReleaseTag[]; older: ReleaseTag[] } | { unknown: string } {
  if (!tags.length) return { unknown: 'there is no release tag' };
  const base = version === undefined ? undefined : parseVersion(version);
  const own = tags.filter((tag) => base?.compare(tag.version) === 0);
  // A version that is ahead of every tag may have been published without one.
  if (base && tags.every((tag) => base.compare(tag.version) > 0))
    return { unknown: `version ${base.version} has no tag` };
  const current = [...new Set([...tags.slice(0, tags.findIndex(isFinal) + 1 || undefined), ...own])];
  if (current.length > MAX_SHIPPED_RELEASES) return { unknown: 'there are too many pre-releases' };
  const isLastOfMajor = (tag: ReleaseTag) => tags.find((each) => each.version.major === tag.version.major) === tag;
  const older = tags.filter((tag, index) => index < MAX_SHIPPED_RELEASES || isLastOfMajor(tag));
  return { current, older: older.filter((tag) => !current.includes(tag)) };
}
