// A server's real release version at the base and at the head. What it says of itself on the wire is often wrong.
import fs from 'node:fs';
import path from 'node:path';
import { withoutProfile, type Server } from '../core/model/config.ts';
import type { Release } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { relativePath } from '../io/files.ts';
import { tagsOf } from '../io/git/git.ts';
import { readManifest, type Manifest, type ReadFile } from '../io/project/manifest.ts';
import { isPrefixOf, releaseTags, tagFor, type ReleaseTag } from '../core/rules/release/tags.ts';
import { findServerManifest } from './server-manifest.ts';
import { errorMessage } from '../core/model/errors.ts';
import { getImpact } from '../core/rules/policy.ts';
import type { MenuDiff, ReleaseLookup } from './compare.ts';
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

/** `undefined` unless the version moves. Throws if neither a manifest nor a tag is known to be the server's. */
async function findRelease(server: Server, base: string, readAtBase: ReadFile): Promise<Release | undefined> {
  const { workspace } = server.target;
  const { manifest: now, names } = await identify(server);
  const old = now?.version && (await readManifest(readAtBase, now.file, workspace));
  if (old && old.version && now.version && old.version !== now.version) {
    return { before: old.version, after: now.version, source: relativePath(workspace, now.file) };
  }
  const tagged = await taggedRelease(workspace, base, names);
  if (!now && !tagged) throw new UncertainManifestError(server.name);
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
      return { release: await findRelease(server, base.commit, base.read) };
    } catch (error) {
      if (!(error instanceof UncertainManifestError))
        return { note: `The release version could not be read, so no bump accepts a break: ${code(errorMessage(error))}` };
      const hasBreak = changes.some((change) => getImpact(change) === 'breaking' && !change.accepted);
      return hasBreak ? { note: error.message } : {};
    }
  };
  return Promise.all(diffs.map(lookUp));
}
