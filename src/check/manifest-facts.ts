// Collects what a `server.json` or an MCPB manifest is compared with, apart from the menus.
import { LOOPBACK } from '../core/model/loopback.ts';
import type { ManifestFacts } from '../core/rules/manifests/types.ts';
import { parseSpec } from '../io/packages/spec.ts';
import { readSourcePackages } from '../io/project/source-packages.ts';
import { findServerManifest } from './server-manifest.ts';
import type { ProbedServer } from './types.ts';

export type ManifestSources = Omit<ManifestFacts, 'menus' | 'ignore'>;

const LOOPBACK_URL = new RegExp(`^https?://(?:${LOOPBACK})([:/]|$)`, 'i');

/** `file` is the manifest's absolute path. */
export async function readManifestSources(file: string, { server, artifact }: ProbedServer): Promise<ManifestSources> {
  const { workspace, command, url, package: request } = server.target;
  const isHosted = command === undefined && request === undefined && !LOOPBACK_URL.test(url ?? '');
  return {
    packages: await readSourcePackages(workspace, file, await findServerManifest(server)),
    published: artifact && {
      registry: parseSpec(artifact.spec).registry,
      name: artifact.name,
      version: artifact.version,
    },
    url: isHosted ? url : undefined,
  };
}
