// A fault is a problem in a single menu. This module separates new faults from those that the baseline already has.
import type { Menu, RecordedFault } from '../model/menu.ts';
import { code } from '../model/text.ts';
import type { Diagnostic } from './diagnostic.ts';
import { MENU_EXTENSIONS } from './menu-extension.ts';
import { getLevel } from './policy.ts';
import { getRule, isRuleId, type RuleId } from './table.ts';

/** These faults appear only in some runs, so they are never recorded or blamed on a change. */
const INTERMITTENT_RULES: RuleId[] = ['wire/order-unstable', 'wire/notification-invalid'];

const isFault = ({ rule }: Diagnostic) => getRule(rule).kind === 'fault';
const getKey = ({ rule, path = '' }: { rule: string; path?: string }) => `${rule} ${path}`;

export const isOrderUnstable = (diagnostics: Diagnostic[]): boolean =>
  diagnostics.some(({ rule }) => rule === 'wire/order-unstable');

export function recordFaults(diagnostics: Diagnostic[]): RecordedFault[] {
  const repeatable = diagnostics.filter((fault) => isFault(fault) && !INTERMITTENT_RULES.includes(fault.rule));
  return [...new Map(repeatable.map(({ rule, path = '' }) => [getKey({ rule, path }), { rule, path }])).values()];
}

/** False if the release that recorded `menu` did not look for this kind of fault. */
export function couldRecord({ faultsVersion = 1 }: Menu, id: string): boolean {
  const rule = isRuleId(id) ? getRule(id) : undefined;
  return rule?.kind !== 'fault' || (rule.since ?? 1) <= faultsVersion;
}

/** Marks the protocol faults that the baseline records. Without a baseline, every fault counts as existing. */
export function markExistingWireFaults(diagnostics: Diagnostic[], base: Menu | undefined): Diagnostic[] {
  const known = new Set(base?.faults?.map(getKey));
  // A baseline that was recorded without a scenario cannot contain session faults.
  const couldNotBeRecorded = ({ rule }: Diagnostic) =>
    INTERMITTENT_RULES.includes(rule) || (rule.startsWith('session/') && !base?.unlocked);
  const baselineMayHaveMissed = (menu: Menu, fault: Diagnostic) =>
    !couldRecord(menu, fault.rule) && !MENU_EXTENSIONS.some((extension) => extension.isNewFault?.(fault, menu));
  const isExisting = (fault: Diagnostic) =>
    !base?.faults || baselineMayHaveMissed(base, fault) || couldNotBeRecorded(fault) || known.has(getKey(fault));
  return diagnostics.map((fault) => (isFault(fault) && isExisting(fault) ? { ...fault, existing: true } : fault));
}

/** Marks the lint faults that the baseline has too. `lintBaseline` is undefined if there is no baseline. */
export function markExistingLintFaults(
  faults: Diagnostic[],
  lintBaseline: (() => Diagnostic[]) | undefined,
): Diagnostic[] {
  const getKeyWithSubject = (fault: Diagnostic) => JSON.stringify([getKey(fault), fault.subject]);
  const isError = (fault: Diagnostic) => getLevel(fault, {}) === 'error';
  const isErrorByBaselineFault = new Map(
    faults.length ? lintBaseline?.().map((fault) => [getKeyWithSubject(fault), isError(fault)]) : [],
  );
  // A fault that has become an error counts as new, for example if it now affects a client named in the config.
  const isInBaseline = (fault: Diagnostic) => {
    const wasError = isErrorByBaselineFault.get(getKeyWithSubject(fault));
    return wasError !== undefined && (wasError || !isError(fault));
  };
  const isExisting = (fault: Diagnostic) => !lintBaseline || isInBaseline(fault);
  return faults.map((fault) => (isFault(fault) && isExisting(fault) ? { ...fault, existing: true } : fault));
}

/** Reports the protocol faults that a snapshot records, for runs that do not start the server. */
export function describeRecordedFaults(server: string, menu: Menu): Diagnostic[] {
  return (menu.faults ?? []).flatMap(({ rule, path }) => {
    if (!isRuleId(rule)) return [];
    const message = `${getRule(rule).summary} The snapshot records it${path && ` at ${code(path)}`}.`;
    return [
      {
        rule,
        subject: { kind: 'server', name: server },
        path,
        message,
        fix: 'Lint the running server for the details.',
      },
    ];
  });
}
