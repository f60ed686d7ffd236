import type { Artifact } from '../model/artifact.ts';
import { code, listed } from '../model/text.ts';

/** What was installed, and how to run on it again: a message. */
export function artifactNote({ name, version, integrity, dependencies, spec }: Artifact): string {
  const libraries = Object.entries(dependencies).flatMap(([library, versions]) =>
    versions.map((each) => code(`${library}@${each}`)),
  );
  const release = `${name}@${version}`;
  const what = `${code(release)}${integrity && ` (${code(integrity)})`}${libraries.length ? ` with ${listed(libraries)}` : ''}`;
  return spec === `npm:${release}`
    ? `Installed ${what}. To run on this artifact again, give ${code(spec)} as the package.`
    : `Installed ${what} from ${code(spec)}, with no lockfile.`;
}
