// Release tags: `v1.2.0`, and in a monorepo `notes-v1.2.0`, `notes/v1.2.0` or `@scope/notes@1.2.0`.
import type { SemVer } from 'semver';
import { parseVersion } from './versions.ts';

export interface ReleaseTag {
  tag: string;
  /** Whose release it is; empty for the repository's own. */
  prefix: string;
  text: string;
  version: SemVer;
}

export function parseTag(tag: string): ReleaseTag | undefined {
  const [, prefix = '', text = ''] = /^(?:(.*?)[-_/@])??v?(\d+\.\d+.*)$/.exec(tag) ?? [];
  const version = text ? parseVersion(text) : undefined;
  return version && { tag, prefix, text, version };
}

/** The newest first. */
export const releaseTags = (tags: string[]): ReleaseTag[] =>
  tags.flatMap((tag) => parseTag(tag) ?? []).sort((a, b) => b.version.compare(a.version));

const lastPart = (name: string) => name.toLowerCase().split('/').at(-1)?.replaceAll('_', '-');

/** Of the tags on one commit, the one that releases a server. `names` are those that it goes by. */
export function tagFor(tags: ReleaseTag[], names: string[]): ReleaseTag | undefined {
  const isOwn = ({ prefix }: ReleaseTag) => names.some((name) => lastPart(name) === lastPart(prefix));
  return tags.find(isOwn) ?? tags.find(({ prefix }) => /^(releases?|version)?$/.test(prefix));
}
