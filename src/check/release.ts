// Finds a server's release version at the base and at the head. The version in its handshake is often wrong.
import fs from 'node:fs';
import path from 'node:path';
import type { Tree } from '../core/model/base.ts';
import { withoutProfile, type Server } from '../core/model/config.ts';
import { errorMessage, UsageError } from '../core/model/errors.ts';
import type { Release } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { getImpact } from '../core/rules/policy.ts';
import { releaseUnreadable } from '../core/rules/release/bump.ts';
import { findServerTag, matchesTagPrefix, parseReleaseTags, type ReleaseTag } from '../core/rules/release/tags.ts';
import { relativePath } from '../io/files.ts';
import { listTags } from '../io/git/git.ts';
import { MANIFESTS, readManifest, type Manifest, type ReadFile } from '../io/project/manifest.ts';
import type { MenuDiff, ReleaseLookup } from './compare.ts';
import { findServerManifest } from './server-manifest.ts';
import type { CheckContext } from './types.ts';

class UncertainManifestError extends Error {
  constructor(server: string) {
    super(
      `It is not certain which manifest contains the version of ${code(server)}, so no version bump accepts a break. Name the file with \`manifest\` in the config.`,
    );
  }
}

/** The base lists the server's manifest, but it could not be downloaded. */
class UnreadableManifestError extends Error {}

async function findTaggedRelease(workspace: string, base: string, names: string[]): Promise<Release | undefined> {
  const head = findServerTag(parseReleaseTags(await listTags(workspace, '--points-at', 'HEAD')), names);
  if (!head) return undefined;
  const previous = parseReleaseTags(await listTags(workspace, '--merged', base)).find(
    ({ prefix }) => prefix === head.prefix,
  );
  return previous && { before: previous.text, after: head.text, source: 'tags' };
}

export async function identifyServer(
  server: Server,
): Promise<{ manifest?: Manifest; folder: string; names: string[] }> {
  const { name, target } = server;
  const manifest = await findServerManifest(server);
  const folder = manifest ? path.dirname(manifest.file) : target.cwd;
  return { manifest, folder, names: [withoutProfile(name), manifest?.name ?? name, path.basename(folder)] };
}

/** The servers that a tag releases: those that match its prefix, or all of them if none matches. */
export async function listReleasedServers(prefix: string, servers: Server[]): Promise<string[]> {
  const identities = await Promise.all(servers.map(identifyServer));
  const named = servers.filter((_, index) => matchesTagPrefix(prefix, identities[index]?.names ?? []));
  return (named.length ? named : servers).map(({ name }) => name);
}

/**
 * True if the tag releases another package. A prefix that matches no server still counts as theirs, unless each
 * server has its own tags or has a sibling folder that matches the prefix.
 */
export async function isOtherPackageRelease(
  { prefix }: ReleaseTag,
  allTags: ReleaseTag[],
  servers: Server[],
): Promise<boolean> {
  const identities = await Promise.all(servers.map(identifyServer));
  if (!prefix || identities.some(({ names }) => matchesTagPrefix(prefix, names))) return false;
  const listSiblings = (folder: string) =>
    folder === servers[0]?.target.workspace ? [] : fs.readdirSync(path.dirname(folder));
  return identities.every(
    ({ folder, names }) => findServerTag(allTags, names) ?? matchesTagPrefix(prefix, listSiblings(folder)),
  );
}

interface BaseCommit {
  commit: string;
  tree: Tree;
  read: ReadFile;
}

/** The manifest at the same path, or else a deleted one for a package of the same name, since its folder may have moved. */
async function readBaseManifest(
  { tree, read }: BaseCommit,
  current: Manifest,
  root: string,
): Promise<Manifest | undefined> {
  const same = await readManifest(read, current.file, root).catch((error: unknown) => {
    if (error instanceof UsageError || !tree.files.includes(relativePath(root, current.file))) throw error;
    throw new UnreadableManifestError(errorMessage(error));
  });
  if (same || current.name === undefined) return same;
  const sameName = tree.files.filter((file) => path.basename(file) === path.basename(current.file));
  for (const file of sameName.map((each) => path.join(root, each)).filter((each) => !fs.existsSync(each))) {
    const moved = await readManifest(read, file, root);
    if (moved?.name === current.name) return moved;
  }
  return undefined;
}

export async function readBaseVersion(server: Server, base: BaseCommit): Promise<string | undefined> {
  const current = await findServerManifest(server);
  return current && (await readBaseManifest(base, current, server.target.workspace))?.version;
}

/** Returns `undefined` if the version is unchanged. Throws if the manifest is uncertain and there is no tag. */
async function findRelease(server: Server, base: BaseCommit, hasChanges: boolean): Promise<Release | undefined> {
  const { workspace } = server.target;
  const { manifest: current, names } = await identifyServer(server);
  const old = current?.version && (await readBaseManifest(base, current, workspace));
  if (old && old.version && current.version && old.version !== current.version) {
    return { before: old.version, after: current.version, source: relativePath(workspace, current.file) };
  }
  // An unchanged manifest is read from the working tree, so up to here nothing has cost a process or a request.
  if (!hasChanges) return undefined;
  const tagged = await findTaggedRelease(workspace, base.commit, names);
  const hasManifests = base.tree.files.some((file) => MANIFESTS.some((name) => name === path.basename(file)));
  if (!current && !tagged && hasManifests) throw new UncertainManifestError(server.name);
  return tagged?.before === tagged?.after ? undefined : tagged;
}

/** The release version of each server, in the order of `diffs`. */
export async function findReleases({ base, config }: CheckContext, diffs: MenuDiff[]): Promise<ReleaseLookup[]> {
  if (base.kind !== 'commit') return [];
  const released = base.tagged ? await listReleasedServers(base.tagged.prefix, config.servers) : [];
  const lookUp = async ({ probed: { server }, changes }: MenuDiff): Promise<ReleaseLookup> => {
    if (released.includes(server.name)) return { release: base.tagged?.release };
    if (base.isMerged) return {};
    try {
      return { release: await findRelease(server, base, changes.length > 0) };
    } catch (error) {
      if (error instanceof UnreadableManifestError) return { failure: releaseUnreadable(server.name, error.message) };
      if (!changes.length) return {};
      if (!(error instanceof UncertainManifestError))
        return {
          note: `The release version could not be read, so no bump accepts a break: ${code(errorMessage(error))}`,
        };
      const hasBreak = changes.some((change) => getImpact(change) === 'breaking' && !change.accepted);
      return hasBreak ? { note: error.message } : {};
    }
  };
  return Promise.all(diffs.map(lookUp));
}
