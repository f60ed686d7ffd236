// What a server has promised its users: nothing for unstable tools and deprecated parts, more for a frozen contract.
import type { Policy } from '../../model/config.ts';
import type { Acceptance } from '../../model/finding.ts';
import { matchesGlob } from '../../model/glob.ts';
import type { Menu } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getLevel } from '../policy.ts';
import { notAdditive } from './frozen.ts';

function acceptanceOf({ subject, deprecated }: Diagnostic, unstable: string[]): Acceptance | undefined {
  const glob = subject.kind === 'tool' ? unstable.find((candidate) => matchesGlob(subject.name, candidate)) : undefined;
  if (glob !== undefined) return { by: 'unstable', reason: `The config lists ${code(glob)} as unstable.` };
  return deprecated && { by: 'deprecation', reason: 'It was marked deprecated.' };
}

export function underContract(
  changes: Diagnostic[],
  before: Menu,
  after: Menu,
  unstable: string[],
  { rules }: Policy,
): Diagnostic[] {
  const isFrozen = (rules['schema/not-additive'] ?? 'off') !== 'off';
  const frozen = isFrozen ? notAdditive(before.tools ?? [], after.tools ?? []) : [];
  return [...changes, ...frozen].map((change) => {
    const accepted = getLevel(change, rules) === 'info' ? undefined : acceptanceOf(change, unstable);
    return accepted ? { ...change, accepted } : change;
  });
}
