// Installs a package as a user would get it: into an empty folder, with no lockfile.
import fs from 'node:fs';
import path from 'node:path';
import semver from 'semver';
import type { Artifact, PackageRequest } from '../../core/model/artifact.ts';
import { field, textField } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { withActivity } from '../process/activity.ts';
import { scratchFolder } from '../process/scratch.ts';
import { programOf, readArtifact } from './installed.ts';
import { InstallError, npmApart, npmIn } from './npm.ts';
import { isTarball, parseSpec } from './spec.ts';
import { view } from './versions.ts';

export interface Install {
  artifact: Artifact;
  folder: string;
  command: string[];
}

/** One install serves every profile and every copy, so a tag that moves in mid-run cannot mix two releases. */
const installs = new Map<string, { folder: string; remove: () => void; artifact: Promise<Artifact> }>();

const keyOf = ({ spec, from, installScripts, before }: PackageRequest) =>
  JSON.stringify([spec, from, installScripts, before]);

/**
 * The version that `npm install` would pick: the latest where it fits, or else the highest. An exact one is asked for
 * too, or npm would install it from its cache, with stale dependencies, while the registry is down.
 */
async function resolveVersion(name: string, range: string, from: string): Promise<string> {
  const releases = await view(`${name}@${range || 'latest'}`, ['version', 'dist-tags'], from);
  const versions = releases.flatMap((release) => semver.valid(textField(release, 'version')) ?? []);
  const latest = field(field(releases[0], 'dist-tags'), 'latest');
  const version = versions.find((candidate) => candidate === latest) ?? semver.rsort(versions)[0];
  if (version === undefined) throw new InstallError('not-found', `No version matches ${range || 'latest'}.`);
  return version;
}

/** The tree's own `prepack` and `prepare` run, as they do for `npm publish`. */
async function pack(source: string, folder: string): Promise<string> {
  const needed = isTarball(source) ? source : path.join(source, 'package.json');
  if (!fs.existsSync(needed)) throw new InstallError('not-found', `${needed} does not exist.`);
  if (isTarball(source)) return source;
  // Without `--force`, npm refuses a project whose `devEngines` names another package manager.
  await npmIn(source, ['pack', '.', '--force', '--foreground-scripts=false', `--pack-destination=${folder}`]);
  return path.join(folder, fs.readdirSync(folder).find(isTarball) ?? '');
}

async function installInto(folder: string, { spec, from, installScripts, before }: PackageRequest): Promise<Artifact> {
  const source = parseSpec(spec);
  const wanted =
    'path' in source
      ? await pack(path.resolve(from, source.path), folder)
      : `${source.name}@${await resolveVersion(source.name, source.range, from)}`;
  const flags = [
    `--ignore-scripts=${String(!installScripts)}`,
    // npm 12 also needs this before it runs a dependency's scripts. Older versions ignore it.
    `--dangerously-allow-all-scripts=${String(installScripts)}`,
    ...(before === undefined ? [] : [`--before=${before}`]),
    // Whatever the user's settings say, the lockfile is the record of what was installed.
    ...['--prefer-online', '--save', '--save-prod', '--package-lock', '--lockfile-version=3', '--bin-links'],
    '--package-lock-only=false',
  ];
  await npmApart(folder, ['install', ...flags, wanted], from);
  return { ...readArtifact(folder), spec: 'path' in source ? spec : `npm:${wanted}` };
}

/** Throws an `InstallError`. */
export async function install(request: PackageRequest): Promise<Install> {
  let known = installs.get(keyOf(request));
  if (!known) {
    const scratch = scratchFolder();
    installs.set(keyOf(request), (known = { ...scratch, artifact: installInto(scratch.folder, request) }));
  }
  const { folder, artifact: installing } = known;
  const artifact = await withActivity(`Installing ${code(request.spec)}`, () => installing);
  return { artifact, folder, command: [programOf(folder, artifact.name, request.bin), ...request.args] };
}

export function uninstall(request: PackageRequest): void {
  installs.get(keyOf(request))?.remove();
  installs.delete(keyOf(request));
}

export function uninstallAll(): void {
  for (const { remove } of installs.values()) remove();
  installs.clear();
}
