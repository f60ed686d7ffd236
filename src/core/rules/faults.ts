// Faults are wrong in one menu, so a check must tell the ones that a change brings from those that the base has too.
import type { Menu, RecordedFault } from '../model/menu.ts';
import { code } from '../model/text.ts';
import type { Diagnostic } from './diagnostic.ts';
import { getLevel } from './policy.ts';
import { getRule, isRuleId, type RuleId } from './table.ts';

/** Seen by chance, so it can be neither recorded nor laid at a change's door. */
const BY_CHANCE: RuleId = 'wire/order-unstable';

const isFault = ({ rule }: Diagnostic) => getRule(rule).kind === 'fault';
const keyOf = ({ rule, path = '' }: { rule: string; path?: string }) => `${rule} ${path}`;

export const isOrderUnstable = (wire: Diagnostic[]): boolean => wire.some(({ rule }) => rule === BY_CHANCE);

export function recordFaults(wire: Diagnostic[]): RecordedFault[] {
  const repeatable = wire.filter((fault) => isFault(fault) && fault.rule !== BY_CHANCE);
  return [...new Map(repeatable.map(({ rule, path = '' }) => [keyOf({ rule, path }), { rule, path }])).values()];
}

/** With no base, no fault can be shown to be new. */
export function markExisting(wire: Diagnostic[], base: Menu | undefined): Diagnostic[] {
  const known = new Set(base?.faults?.map(keyOf));
  // A base that played no scenario has no record of what one shows.
  const isUnseen = ({ rule }: Diagnostic) => rule === BY_CHANCE || (rule.startsWith('session/') && !base?.unlocked);
  const isOld = (fault: Diagnostic) => !base?.faults || isUnseen(fault) || known.has(keyOf(fault));
  return wire.map((seen) => (isFault(seen) && isOld(seen) ? { ...seen, existing: true } : seen));
}

/** For the faults of the menu itself. `old` finds the base's, and is absent when there is no baseline. */
export function markKnown(faults: Diagnostic[], old: (() => Diagnostic[]) | undefined): Diagnostic[] {
  const placeOf = (fault: Diagnostic) => JSON.stringify([keyOf(fault), fault.subject]);
  const isError = (fault: Diagnostic) => getLevel(fault, {}) === 'error';
  const wasError = new Map(faults.length ? old?.().map((fault) => [placeOf(fault), isError(fault)]) : []);
  // One that has grown into an error, as by coming to hurt a client named in the config, is as good as new.
  const isOld = (fault: Diagnostic) =>
    !old || (wasError.has(placeOf(fault)) && (wasError.get(placeOf(fault)) === true || !isError(fault)));
  return faults.map((fault) => (isFault(fault) && isOld(fault) ? { ...fault, existing: true } : fault));
}

/** The wire faults that a snapshot records, for a run that has only the file. */
export function recordedFaults(server: string, menu: Menu): Diagnostic[] {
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
