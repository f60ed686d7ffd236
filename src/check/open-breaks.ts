import type { Policy } from '../core/model/config.ts';
import type { Diagnostic } from '../core/rules/diagnostic.ts';
import { applyPolicy, getImpact } from '../core/rules/policy.ts';
import type { ServerResult } from './types.ts';

/** The breaks that nothing has accepted yet. */
export const listOpenBreaks = ({ name, diagnostics }: ServerResult, policy: Policy): Diagnostic[] =>
  diagnostics.filter(
    (diagnostic) =>
      getImpact(diagnostic) === 'breaking' && applyPolicy(name, [diagnostic], policy).some(({ accepted }) => !accepted),
  );

/** Replaces each of the `selected` diagnostics with an edited copy. */
export const editDiagnostics = (
  result: ServerResult,
  selected: Diagnostic[],
  edit: (diagnostic: Diagnostic) => Diagnostic,
): ServerResult => {
  const set = new Set(selected);
  return { ...result, diagnostics: result.diagnostics.map((each) => (set.has(each) ? edit(each) : each)) };
};

export const addNote = (result: ServerResult, note: string): ServerResult => ({
  ...result,
  notes: [...(result.notes ?? []), note],
});
