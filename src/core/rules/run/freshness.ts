// Whether the committed snapshot is what the server serves.
import type { Subject } from '../../model/finding.ts';
import { sameJson } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { code, count, formatList } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getImpact } from '../policy.ts';
import type { RuleId } from '../table.ts';

const SPELLING: readonly RuleId[] = ['schema/respelled', 'field/respelled'];

function faultsOnlyIn(menu: Menu, other: Menu): string[] {
  const only = menu.faults?.filter((fault) => !other.faults?.some((twin) => sameJson(fault, twin)));
  return [...new Set(only?.map(({ rule }) => code(rule)))];
}

const placeOf = ({ subject, path }: Diagnostic) =>
  subject.kind !== 'server' ? code(subject.name) : path === undefined ? 'what it records' : code(path);

/** Says what to fill in, for a command that has variables in place of private values. */
function explainVariables(command = ''): string {
  const unquoted = command.replace(/\\.|'[^']*'/g, '');
  const names = new Set([...unquoted.matchAll(/"\$\{(\w+)\}"/g)].map(([, name = '']) => name));
  const described = [...names].map((name) => {
    const position = /^ARG_(\d+)$/.exec(name)?.[1];
    return position ? `${code(name)} (argument ${position} of the server's command)` : code(name);
  });
  return names.size
    ? ` The command leaves out values that may be secret, so first set ${formatList(described, 20)}.`
    : '';
}

export const snapshotMissing = (file: string, command: string): Diagnostic => ({
  rule: 'snapshot/missing',
  subject: { kind: 'snapshot', name: file },
  message: `${code(file)} does not exist.`,
  fix: `Record it and commit it.${explainVariables(command)}`,
  command,
});

/** `drift` is every change from the committed menu to the live one. */
export function staleness(
  file: string,
  committed: Menu,
  live: Menu,
  drift: Diagnostic[],
  command: string,
): Diagnostic[] {
  const subject: Subject = { kind: 'snapshot', name: file };
  const changes = drift.filter(({ rule }) => rule !== 'list/reordered');
  const places = [...new Set(changes.filter(({ rule }) => !SPELLING.includes(rule)).map(placeOf))];
  if (committed.faults) {
    places.push(...faultsOnlyIn(committed, live).map((rule) => `the mended fault ${rule}`));
    places.push(...faultsOnlyIn(live, committed).map((rule) => `the new fault ${rule}`));
  }

  const about = {
    subject,
    fix: `Record it again and commit it.${explainVariables(command)}`,
    command,
    values: changes.map(({ message }) => message),
  };
  if (places.length) {
    const message = `${code(file)} is out of date. The server differs from it in ${formatList(places, 4)}.`;
    return [{ ...about, rule: 'snapshot/stale', message }];
  }
  const message = `${code(file)} is spelled differently from what the server now sends. Both mean the same.`;
  return changes.length ? [{ ...about, rule: 'snapshot/respelled', message }] : [];
}

/** For a server that changed outside this repository, which no pull request here can be blamed for. */
export function asDrift(stale: Diagnostic, drift: Diagnostic[]): Diagnostic {
  const breaks = drift.filter((change) => getImpact(change) === 'breaking').length;
  const effect = breaks ? `, with ${count(breaks, 'breaking change')}` : '';
  return {
    ...stale,
    severity: 'warning',
    message: `${stale.message} It changed outside this repository${effect}.`,
    fix: `Record it again in a pull request of its own, which will show each change.${explainVariables(stale.command)}`,
  };
}
