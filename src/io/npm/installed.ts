// What npm left in a folder into which it installed one package.
import fs from 'node:fs';
import path from 'node:path';
import type { Artifact } from '../../core/model/artifact.ts';
import { InstallError } from './npm.ts';

/** Their versions decide what a server's schemas look like on the wire. */
const SHAPERS = ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server', 'zod', 'zod-to-json-schema'];

interface Locked {
  version?: string;
  integrity?: string;
  dependencies?: Record<string, string>;
  bin?: Record<string, string>;
}

const lockedIn = (folder: string) =>
  (JSON.parse(fs.readFileSync(path.join(folder, 'package-lock.json'), 'utf8')) as { packages: Record<string, Locked> })
    .packages;

export function readArtifact(folder: string): Omit<Artifact, 'spec'> {
  const locked = lockedIn(folder);
  const [name = ''] = Object.keys(locked['']?.dependencies ?? {});
  const { version = '', integrity = '' } = locked[`node_modules/${name}`] ?? {};
  // The copy that the server itself loads comes first.
  const places = Object.keys(locked).sort((a, b) => rank(a, name) - rank(b, name));
  const dependencies = SHAPERS.flatMap((library): [string, string[]][] => {
    const copies = places.filter((place) => `/${place}`.endsWith(`/node_modules/${library}`));
    const versions = new Set(copies.flatMap((place) => locked[place]?.version ?? []));
    return versions.size ? [[library, [...versions]]] : [];
  });
  return { name, version, integrity, dependencies: Object.fromEntries(dependencies) };
}

/** A copy inside the package hides one beside it. */
const rank = (place: string, name: string): number =>
  place.split('node_modules/').length - (place.startsWith(`node_modules/${name}/`) ? 1.5 : 0);

/** The program that `npx` would start, unless `wanted` names another. */
export function programOf(folder: string, name: string, wanted?: string): string {
  const { bin = {} } = lockedIn(folder)[`node_modules/${name}`] ?? {};
  const names = Object.keys(bin);
  const chosen = wanted ?? (new Set(Object.values(bin)).size === 1 ? names[0] : path.posix.basename(name));
  if (chosen === undefined || !names.includes(chosen)) {
    throw new InstallError('no-program', names.length ? `Its programs: ${names.join(', ')}.` : 'It has no "bin".');
  }
  const file = bin[chosen] ?? '';
  if (!fs.existsSync(path.join(folder, 'node_modules', name, file)))
    throw new InstallError('no-program', `Its "bin" names ${file}, which is not in the package.`);
  return path.join(folder, 'node_modules', '.bin', chosen);
}
