// Finds a server's earlier releases, and opens one as a base.
import type { CommitBase, TagSource } from '../core/model/base.ts';
import type { Config, Server } from '../core/model/config.ts';
import { parseVersion } from '../core/rules/release/release-size.ts';
import { findServerTag, parseReleaseTags, type ReleaseTag } from '../core/rules/release/tags.ts';
import { identifyServer, isOtherPackageRelease, listReleasedServers } from './release.ts';

/** Lists the tags once, and opens each release once. Calls must not overlap, because a fetch locks a shallow clone. */
export class PastReleases {
  private tags?: Promise<Map<string, string>>;
  private readonly opened = new Map<string, Promise<CommitBase>>();

  constructor(private readonly source: TagSource) {}

  private listTags(): Promise<Map<string, string>> {
    return (this.tags ??= this.source.listTags());
  }

  /** Newest first. */
  async list(): Promise<ReleaseTag[]> {
    return parseReleaseTags([...(await this.listTags()).keys()]);
  }

  /** The releases under the prefix that the server's next tag will have. The tag of its `version` shows which. */
  async listFor(server: Server, version: string | undefined, { servers }: Config): Promise<ReleaseTag[]> {
    const [all, { names }] = await Promise.all([this.list(), identifyServer(server)]);
    const current = version === undefined ? undefined : parseVersion(version);
    const sameVersion = all.filter((tag) => current?.compare(tag.version) === 0);
    let example = findServerTag(sameVersion, names) ?? findServerTag(all, names);
    for (const tag of example ? [] : sameVersion) {
      if (await isOtherPackageRelease(tag, all, servers)) continue;
      if ((await listReleasedServers(tag.prefix, servers)).includes(server.name)) example ??= tag;
    }
    return all.filter(({ prefix }) => prefix === example?.prefix);
  }

  open({ tag }: ReleaseTag): Promise<CommitBase> {
    const open = async (): Promise<CommitBase> => {
      const commit = (await this.listTags()).get(tag) ?? '';
      return { kind: 'commit', name: tag, commit, tree: await this.source.openTree(commit) };
    };
    const base = this.opened.get(tag) ?? open();
    this.opened.set(tag, base);
    return base;
  }
}

/** Makes the previous release the base of the release `after`. `source` is where that version comes from. */
export const asTagBase = (base: CommitBase, previous: ReleaseTag, after: string, source: string): CommitBase => ({
  ...base,
  isMerged: true,
  tagged: { prefix: previous.prefix, release: { before: previous.text, after, source } },
});
