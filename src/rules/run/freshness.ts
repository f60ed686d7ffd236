// Whether the committed snapshot is what the server serves.
import type { Subject } from '../../model/finding.ts';
import type { Menu } from '../../model/menu.ts';
import { code, listed } from '../../model/text.ts';
import type { Observation } from '../rule.ts';
import type { RuleId } from '../table.ts';
import type { RunObservation } from './rules.ts';

const SPELLING: readonly RuleId[] = ['schema/respelled', 'field/respelled'];

const faultsOf = (menu: Menu) =>
  (menu.faults ?? [])
    .map(({ rule, path }) => `${rule} ${path}`)
    .sort()
    .join('\n');

const placeOf = ({ subject, path }: Observation) =>
  subject.kind === 'server' ? code(path ?? 'lists') : code(subject.name);

export const snapshotMissing = (file: string, command: string): RunObservation => ({
  rule: 'snapshot/missing',
  subject: { kind: 'snapshot', name: file },
  message: `${code(file)} does not exist.`,
  fix: 'Record it and commit it.',
  command,
});

/** `drift` is every change from the committed menu to the live one. */
export function staleness(
  file: string,
  committed: Menu,
  live: Menu,
  drift: Observation<RuleId>[],
  command: string,
): RunObservation[] {
  const subject: Subject = { kind: 'snapshot', name: file };
  const changes = drift.filter(({ rule }) => rule !== 'list/reordered');
  const places = [...new Set(changes.filter(({ rule }) => !SPELLING.includes(rule)).map(placeOf))];
  if (committed.faults && faultsOf(committed) !== faultsOf(live)) places.push('its wire faults');

  const about = {
    subject,
    fix: 'Record it again and commit it.',
    command,
    values: changes.map(({ message }) => message),
  };
  if (places.length) {
    const message = `${code(file)} is out of date. The server differs from it in ${listed(places, 4)}.`;
    return [{ ...about, rule: 'snapshot/stale', message }];
  }
  const message = `${code(file)} is spelled differently from what the server now sends. Both mean the same.`;
  return changes.length ? [{ ...about, rule: 'snapshot/respelled', message }] : [];
}
