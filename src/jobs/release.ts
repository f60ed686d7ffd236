// A server's real release version at the base and at the head. What it says of itself on the wire is often wrong.
import fs from 'node:fs';
import path from 'node:path';
import { withoutProfile, type Server } from '../model/config.ts';
import type { Target } from '../model/evidence.ts';
import type { Release } from '../model/report.ts';
import { isTarball, parseSpec } from '../npm/spec.ts';
import { foldersUp, pathFrom, readIfPresent } from '../repo/files.ts';
import { tagsOf } from '../repo/git.ts';
import { MANIFESTS, readManifest, type Manifest, type ReadFile } from '../repo/manifest.ts';
import { isPrefixOf, releaseTags, tagFor, type ReleaseTag } from '../rules/release/tags.ts';

const readHere: ReadFile = (file) => Promise.resolve(readIfPresent(file, file));

/** The folder of the first file of this repository that the command names, or else the one that it runs in. */
function homeOf({ command = [], package: request, cwd, workspace }: Target): string {
  const source = request && parseSpec(request.spec);
  if (source && 'path' in source && !isTarball(source.path)) return path.resolve(request.from, source.path);
  const words = typeof command === 'string' ? command.split(/[\s"';&]+/) : command;
  const isOwn = (file: string) => !/^\.\.(\/|$)|(^|\/)(node_modules|\.?venv)\//.test(pathFrom(workspace, file));
  const places = words.flatMap((word, index) => {
    const place = path.resolve(cwd, word);
    if (!word || !isOwn(place) || !fs.existsSync(place)) return [];
    if (!fs.statSync(place).isDirectory()) return [path.dirname(place)];
    return /^(cd|node|run|-C|--(directory|project|prefix|dir|cwd))$/.test(words[index - 1] ?? '') ? [place] : [];
  });
  return places[0] ?? cwd;
}

async function nearestManifest(home: string, workspace: string): Promise<Manifest | undefined> {
  for (const folder of foldersUp(home, workspace)) {
    const found = await Promise.all(
      MANIFESTS.map((name) => readManifest(readHere, path.join(folder, name), workspace)),
    );
    // A build may leave a `package.json` that only sets the module type.
    const manifest = found.find((candidate) => candidate?.version) ?? found.find((candidate) => candidate?.name);
    if (manifest) return manifest;
  }
  return undefined;
}

async function taggedRelease(workspace: string, base: string, names: string[]): Promise<Release | undefined> {
  const head = tagFor(releaseTags(await tagsOf(workspace, '--points-at', 'HEAD')), names);
  if (!head) return undefined;
  const previous = releaseTags(await tagsOf(workspace, '--merged', base)).find(({ prefix }) => prefix === head.prefix);
  return previous && { before: previous.text, after: head.text, source: 'tags' };
}

async function identify({ name, target }: Server): Promise<{ manifest?: Manifest; folder: string; names: string[] }> {
  const home = homeOf(target);
  const manifest = await nearestManifest(home, target.workspace);
  const folder = manifest ? path.dirname(manifest.file) : home;
  return { manifest, folder, names: [withoutProfile(name), manifest?.name ?? name, path.basename(folder)] };
}

/** The names of the servers that a tag releases: those that its prefix names, or else all. */
export async function releasedBy(prefix: string, servers: Server[]): Promise<string[]> {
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

/** `undefined` unless the version moves. */
export async function findRelease(server: Server, base: string, readAtBase: ReadFile): Promise<Release | undefined> {
  const { workspace } = server.target;
  const { manifest: now, names } = await identify(server);
  const old = now?.version && (await readManifest(readAtBase, now.file, workspace));
  if (old && old.version && now.version && old.version !== now.version) {
    return { before: old.version, after: now.version, source: pathFrom(workspace, now.file) };
  }
  const tagged = await taggedRelease(workspace, base, names);
  return tagged?.before === tagged?.after ? undefined : tagged;
}
