// Every fault that one menu shows by itself.
import { agentHurdles } from './agents/lint.ts';
import { brokenParts } from './broken/lint.ts';
import { clientRefusals } from './clients/lint.ts';
import type { Linter } from './linter.ts';
import type { RuleId } from './table.ts';

const LINTERS: Linter<RuleId>[] = [brokenParts, clientRefusals, agentHurdles];

export const lintMenu: Linter<RuleId> = (specimen) => LINTERS.flatMap((lint) => lint(specimen));
