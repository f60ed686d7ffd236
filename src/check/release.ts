// A server's real release version at the base and at the head. What it says of itself on the wire is often wrong.
import fs from 'node:fs';
import path from 'node:path';
import type { Tree } from '../core/model/base.ts';
import { withoutProfile, type Server } from '../core/model/config.ts';
import { errorMessage } from '../core/model/errors.ts';
import type { Release } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { getImpact } from '../core/rules/policy.ts';
import { isPrefixOf, releaseTags, tagFor, type ReleaseTag } from '../core/rules/release/tags.ts';
import { relativePath } from '../io/files.ts';
import { tagsOf } from '../io/git/git.ts';
import { MANIFESTS, readManifest, type Manifest, type ReadFile } from '../io/project/manifest.ts';
import type { MenuDiff, ReleaseLookup } from './compare.ts';
import { findServerManifest } from './server-manifest.ts';
import type { CheckContext } from './types.ts';

class UncertainManifestError extends Error {
  constructor(server: string) {
    super(
      `It is not certain which manifest holds the version of ${code(server)}, so no version bump accepts a break. Name the file with \`manifest\` in the config.`,
    );
  }
}

async function taggedRelease(workspace: string, base: string, names: string[]): Promise<Release | undefined> {
  const head = tagFor(releaseTags(await tagsOf(workspace, '--points-at', 'HEAD')), names);
  if (!head) return undefined;
  const previous = releaseTags(await tagsOf(workspace, '--merged', base)).find(({ prefix }) => prefix === head.prefix);
  return previous && { before: previous.text, after: head.text, source: 'tags' };
}

async function identify(server: Server): Promise<{ manifest?: Manifest; folder: string; names: string[] }> {
  const { name, target } = server;
  const manifest = await findServerManifest(server);
  const folder = manifest ? path.dirname(manifest.file) : target.cwd;
  return { manifest, folder, names: [withoutProfile(name), manifest?.name ?? name, path.basename(folder)] };
}

/** The names of the servers that a tag releases: those that its prefix names, or else all. */
async function releasedBy(prefix: string, servers: Server[]): Promise<string[]> {
  const identities = await Promise.all(servers.map(identify));
  const named = servers.filter((_, index) => isPrefixOf(prefix, identities[index]?.names ?? []));
  return (named.length ? named : servers).map(({ name }) => name);
}

/** A prefix that names no server may still be theirs, unless they have tags of their own or it names a folder beside them. */
export async function isAnothersRelease(
  { prefix }: ReleaseTag,
  all: ReleaseTag[],
  servers: Server[],
): Promise<boolean> {
  const identities = await Promise.all(servers.map(identify));
  if (!prefix || identities.some(({ names }) => isPrefixOf(prefix, names))) return false;
  const neighbours = (folder: string) =>
    folder === servers[0]?.target.workspace ? [] : fs.readdirSync(path.dirname(folder));
  return identities.every(({ folder, names }) => tagFor(all, names) ?? isPrefixOf(prefix, neighbours(folder)));
}

interface BaseCommit {
  commit: string;
  tree: Tree;
  read: ReadFile;
}

/** The manifest at the same path, or else a deleted one for a package of the same name, since its folder may have moved. */
async function readBaseManifest(
  { tree, read }: BaseCommit,
  now: Manifest,
  root: string,
): Promise<Manifest | undefined> {
  const same = await readManifest(read, now.file, root);
  if (same || now.name === undefined) return same;
  const sameName = tree.files.filter((file) => path.basename(file) === path.basename(now.file));
  for (const file of sameName.map((each) => path.join(root, each)).filter((each) => !fs.existsSync(each))) {
    const moved = await readManifest(read, file, root);
    if (moved?.name === now.name) return moved;
  }
  return undefined;
}

/** `undefined` unless the version moves. Throws if neither a manifest nor a tag is known to be the server's. */
async function findRelease(server: Server, base: BaseCommit): Promise<Release | undefined> {
  const { workspace } = server.target;
  const { manifest: now, names } = await identify(server);
  const old = now?.version && (await readBaseManifest(base, now, workspace));
  if (old && old.version && now.version && old.version !== now.version) {
    return { before: old.version, after: now.version, source: relativePath(workspace, now.file) };
  }
  const tagged = await taggedRelease(workspace, base.commit, names);
  const hasManifests = base.tree.files.some((file) => MANIFESTS.some((name) => name === path.basename(file)));
  if (!now && !tagged && hasManifests) throw new UncertainManifestError(server.name);
  return tagged?.before === tagged?.after ? undefined : tagged;
}

/** The release version of each server that changed, in the order of `diffs`. */
export async function findReleases({ base, config }: CheckContext, diffs: MenuDiff[]): Promise<ReleaseLookup[]> {
  if (base.kind !== 'commit') return [];
  const released = base.tagged ? await releasedBy(base.tagged.prefix, config.servers) : [];
  const lookUp = async ({ probed: { server }, changes }: MenuDiff): Promise<ReleaseLookup> => {
    if (released.includes(server.name)) return { release: base.tagged?.release };
    if (base.isMerged || !changes.length) return {};
    try {
      return { release: await findRelease(server, base) };
    } catch (error) {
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
