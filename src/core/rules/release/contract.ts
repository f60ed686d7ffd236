// Applies a server's compatibility promises: unstable and deprecated parts may change, and frozen schemas may not.
import type { Policy } from '../../model/config.ts';
import type { Acceptance } from '../../model/finding.ts';
import { matchesGlob } from '../../model/glob.ts';
import type { Menu } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getLevel } from '../policy.ts';
import { findNonAdditiveChanges } from './frozen.ts';

function findAcceptance({ subject, deprecated }: Diagnostic, unstable: string[]): Acceptance | undefined {
  const glob = subject.kind === 'tool' ? unstable.find((candidate) => matchesGlob(subject.name, candidate)) : undefined;
  if (glob !== undefined) return { by: 'unstable', reason: `The config lists ${code(glob)} as unstable.` };
  return deprecated && { by: 'deprecation', reason: 'It was marked deprecated.' };
}

export function acceptDeprecatedAndUnstable(
  changes: Diagnostic[],
  before: Menu,
  after: Menu,
  unstable: string[],
  { rules }: Policy,
): Diagnostic[] {
  const isFrozen = (rules['schema/not-additive'] ?? 'off') !== 'off';
  const frozen = isFrozen ? findNonAdditiveChanges(before.tools ?? [], after.tools ?? []) : [];
  return [...changes, ...frozen].map((change) => {
    const accepted = getLevel(change, rules) === 'info' ? undefined : findAcceptance(change, unstable);
    return accepted ? { ...change, accepted } : change;
  });
}
