// An `accept` entry is needed until a release contains it: a tag's check looks back to the release before.
import path from 'node:path';
import { readConfig } from '../config/load.ts';
import type { Diagnostic } from '../core/rules/diagnostic.ts';
import { applyPolicy } from '../core/rules/policy.ts';
import { acceptObsolete } from '../core/rules/run/policy.ts';
import { relativePath } from '../io/files.ts';
import type { CheckContext, ServerResult } from './types.ts';

export async function findObsoleteAccepts(
  { base, config }: CheckContext,
  results: ServerResult[],
): Promise<Diagnostic[]> {
  const { workspace, file, policy, others } = config;
  if (!policy.accept.length) return [];
  const findings = results.flatMap(({ name, diagnostics }) => applyPolicy(name, diagnostics, policy));
  // Where a server went unchecked, any entry may still be needed for it.
  if (base.kind !== 'commit' || others.length || findings.some(({ incomplete }) => incomplete)) return [];
  const isIn = (list: { id: string }[] | undefined) => (entry: { id: string }) =>
    list?.some(({ id }) => id === entry.id);
  let unused = policy.accept.filter(isIn(base.config.accept)).filter((entry) => !isIn(findings)(entry));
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
    // It is only a hint to tidy up.
    return [];
  }
}
