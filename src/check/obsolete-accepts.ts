// Finds `accept` entries that can be removed. An entry is needed until a release contains it, because the check of a
// tag compares with the previous release.
import path from 'node:path';
import { readConfig } from '../config/load.ts';
import type { Diagnostic } from '../core/rules/diagnostic.ts';
import { applyPolicyToServers } from '../core/rules/policy.ts';
import { acceptObsolete } from '../core/rules/run/policy-changes.ts';
import { relativePath } from '../io/files.ts';
import type { CheckContext, ServerResult } from './types.ts';

export async function findObsoleteAccepts(
  { base, config }: CheckContext,
  results: ServerResult[],
): Promise<Diagnostic[]> {
  const { workspace, file, policy, otherServers } = config;
  if (!policy.accept.length) return [];
  const { findings, usedIds } = applyPolicyToServers(results, policy);
  // If a server was not checked, it may still need any of the entries.
  if (base.kind !== 'commit' || otherServers.length || findings.some(({ incomplete }) => incomplete)) return [];
  const isIn = (list: { id: string }[] | undefined) => (entry: { id: string }) =>
    list?.some(({ id }) => id === entry.id);
  let unused = policy.accept.filter(isIn(base.config.accept)).filter(({ id }) => !usedIds.has(id));
  if (!unused.length) return [];
  try {
    const releases = (await base.releases?.()) ?? [];
    for (const { tree } of releases) {
      const bytes = await tree.read(relativePath(workspace, file));
      unused = unused.filter(isIn(bytes && (await readConfig(bytes, path.basename(file))).accept));
    }
    return unused.flatMap(({ id }) =>
      releases[0] ? [acceptObsolete(relativePath(workspace, file), id, releases[0].tag)] : [],
    );
  } catch {
    // This is only a cleanup hint, so an error must not fail the check.
    return [];
  }
}
