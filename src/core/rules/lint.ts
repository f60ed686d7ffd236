// Every fault that one menu shows by itself.
import { agentHurdles } from './agents/lint.ts';
import { clientRefusals } from './clients/lint.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { Linter } from './linter.ts';
import type { RuleId } from './table.ts';
import { brokenParts } from './validity/lint.ts';

/** A named client's error says all that the general rule would say of the same text. */
const STANDS_FOR: Partial<Record<RuleId, RuleId>> = {
  'client/description-empty': 'tool/description-missing',
  'client/description-length': 'text/cut',
  'client/instructions-length': 'text/cut',
};

const keyOf = ({ subject }: Diagnostic, rule: RuleId | undefined) => JSON.stringify([rule, subject.kind, subject.name]);

export const lintMenu: Linter = (specimen) => {
  const refusals = clientRefusals(specimen);
  const errors = refusals.filter(({ severity }) => severity === 'error');
  const told = new Set(errors.map((error) => keyOf(error, STANDS_FOR[error.rule])));
  const hurdles = agentHurdles(specimen).filter((hurdle) => !told.has(keyOf(hurdle, hurdle.rule)));
  return [...brokenParts(specimen), ...refusals, ...hurdles];
};
