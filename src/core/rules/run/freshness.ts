// Checks that the committed snapshot matches the running server.
import { toPlainText } from '../../menu/prose.ts';
import type { Subject } from '../../model/finding.ts';
import { isSameJson } from '../../model/json.ts';
import { LISTS, type Menu } from '../../model/menu.ts';
import { listVariables } from '../../model/shell-dialects.ts';
import { code, count, formatList, toOneLine, truncate } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { couldRecord } from '../existing-faults.ts';
import { getImpact } from '../policy.ts';
import type { RuleId } from '../table.ts';

const RESPELLING_RULES: readonly RuleId[] = ['schema/respelled', 'field/respelled'];
const ADDITION_RULES: readonly RuleId[] = ['tool/added', 'prompt/added', 'resource/added', 'template/added'];

const MAX_CHANGES_SHOWN = 8;
const CONTEXT_LENGTH = 30;

function listFaultsOnlyIn(menu: Menu, other: Menu): string[] {
  const only = menu.faults?.filter(
    (fault) => couldRecord(other, fault.rule) && !other.faults?.some((otherFault) => isSameJson(fault, otherFault)),
  );
  return [...new Set(only?.map(({ rule }) => code(rule)))];
}

/** Earlier releases did not list again after a `list_changed` notification. They recorded the first list, as unstable. */
function lacksOnlyLateEntries(committed: Menu, current: Menu, differences: Diagnostic[]): boolean {
  const hasUnstableList = ({ faults = [] }: Menu) =>
    faults.some(
      ({ rule, path }) => rule === 'wire/menu-unstable' && Object.values(LISTS).some(({ method }) => method === path),
    );
  return (
    committed.faultsVersion === undefined &&
    hasUnstableList(committed) &&
    !hasUnstableList(current) &&
    differences.every(({ rule }) => ADDITION_RULES.includes(rule))
  );
}

const describeLocation = ({ subject, path }: Diagnostic) =>
  subject.kind !== 'server' ? code(subject.name) : path === undefined ? 'what it records' : code(path);

/** The old and the new text, from shortly before the first character that differs, other than in indentation. */
function quoteWording(wording: NonNullable<Diagnostic['wording']>): string[] {
  const plain = { before: toPlainText(wording.before), after: toPlainText(wording.after) };
  const { before, after } = plain.before === plain.after ? wording : plain;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = Math.max(0, same - CONTEXT_LENGTH);
  const excerpt = (text: string) => `${start ? '…' : ''}${toOneLine(truncate(text.slice(start), 100))}`;
  return [`- ${excerpt(before)}`, `+ ${excerpt(after)}`];
}

/** The other findings compare with the baseline, which may be absent or differ from the committed snapshot. */
function quoteChanges(changes: Diagnostic[]): string | undefined {
  const lines = changes.slice(0, MAX_CHANGES_SHOWN).flatMap(({ subject, message, wording }) => {
    const name = code(subject.name);
    const isNamed = subject.kind === 'server' || subject.kind === 'instructions' || message.startsWith(name);
    return [truncate(isNamed ? message : `${name}: ${message}`, 200), ...(wording ? quoteWording(wording) : [])];
  });
  if (changes.length > MAX_CHANGES_SHOWN)
    lines.push(`… and ${count(changes.length - MAX_CHANGES_SHOWN, 'more change')}`);
  return lines.join('\n') || undefined;
}

/** Lists the variables to set, if the command uses variables in place of values that may be secret. */
export function explainVariables(command = ''): string {
  const names = listVariables(command);
  const described = names.map((name) => {
    const position = /^ARG_(\d+)$/.exec(name)?.[1];
    return position ? `${code(name)} (argument ${position} of the server's command)` : code(name);
  });
  return names.length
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

/** `drift` lists the changes from the committed menu to the current one. */
export function checkSnapshotStaleness(
  file: string,
  committed: Menu,
  current: Menu,
  drift: Diagnostic[],
  getCommand: () => string,
): Diagnostic[] {
  const subject: Subject = { kind: 'snapshot', name: file };
  const changes = drift.filter(({ rule }) => rule !== 'list/reordered');
  const differences = changes.filter(({ rule }) => !RESPELLING_RULES.includes(rule));
  const locations = [...new Set(differences.map(describeLocation))];
  if (committed.faults) {
    locations.push(...listFaultsOnlyIn(committed, current).map((rule) => `the fixed fault ${rule}`));
    locations.push(...listFaultsOnlyIn(current, committed).map((rule) => `the new fault ${rule}`));
  }
  if (!changes.length && !locations.length) return [];

  const command = getCommand();
  const common = {
    subject,
    fix: `Record it again and commit it.${explainVariables(command)}`,
    command,
    // These messages are part of the id, so rewording a change's message invalidates `accept` entries for this finding.
    values: changes.map(({ message }) => message),
  };
  if (locations.length) {
    const message = `${code(file)} is out of date. The server differs from it in ${formatList(locations, 4)}.`;
    const level = lacksOnlyLateEntries(committed, current, differences) && { severity: 'warning' as const };
    return [{ ...common, rule: 'snapshot/stale', message, quote: quoteChanges(differences), ...level }];
  }
  const message = `${code(file)} is written differently from what the server now sends, but means the same.`;
  return [{ ...common, rule: 'snapshot/respelled', message }];
}

/** Downgrades the finding to a warning, because no pull request here caused an external server to change. */
export function markAsExternalDrift(stale: Diagnostic, drift: Diagnostic[]): Diagnostic {
  const breaks = drift.filter((change) => getImpact(change) === 'breaking').length;
  const effect = breaks ? `, with ${count(breaks, 'breaking change')}` : '';
  return {
    ...stale,
    severity: 'warning',
    message: `${stale.message} It changed outside this repository${effect}.`,
    fix: `Record it again in a pull request of its own, which will show each change.${explainVariables(stale.command)}`,
  };
}
