import type { Artifact } from '../model/artifact.ts';
import { code, formatList } from '../model/text.ts';

export const librariesOf = (artifact: Artifact | undefined): string[] =>
  Object.entries(artifact?.dependencies ?? {}).flatMap(([name, versions]) => versions.map((one) => `${name}@${one}`));

/** What was installed, and how to run on it again: a message. */
export function artifactNote(artifact: Artifact): string {
  const { name, version, integrity, spec } = artifact;
  const libraries = librariesOf(artifact).map((library) => code(library));
  const release = `${name}@${version}`;
  const what = `${code(release)}${integrity && ` (${code(integrity)})`}${libraries.length ? ` with ${formatList(libraries)}` : ''}`;
  return spec === `npm:${release}`
    ? `Installed ${what}. To run on this artifact again, give ${code(spec)} as the package.`
    : `Installed ${what} from ${code(spec)}, with no lockfile.`;
}
