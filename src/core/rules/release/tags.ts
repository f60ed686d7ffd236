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

const isFinal = ({ version }: ReleaseTag) => !version.prerelease.length;

/**
 * Finds the release that users upgrade from. A final release is compared with the previous final one, if there is one.
 */
export function findPreviousRelease(release: ReleaseTag, tags: ReleaseTag[]): ReleaseTag | undefined {
  const earlier = tags.filter(
    ({ prefix, version }) => prefix === release.prefix && version.compare(release.version) < 0,
  );
  return (isFinal(release) ? earlier.find(isFinal) : undefined) ?? earlier[0];
}

export const listNewestReleases = (tags: ReleaseTag[]): ReleaseTag[] =>
  tags
    .filter(isFinal)
    .filter((release, index, all) => all.findIndex(({ prefix }) => prefix === release.prefix) === index);
