import { INSTRUCTIONS_LABEL, type MenuSizes } from '../../menu/measure.ts';
import type { TokenBudget } from '../../model/config.ts';
import type { Subject } from '../../model/finding.ts';
import { code, formatNumber } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';

export function checkTokenBudgets(
  server: string,
  { tokens, tokensByTool }: MenuSizes,
  budget: TokenBudget,
): Diagnostic[] {
  function checkLimit(key: keyof TokenBudget, subject: Subject, what: string, amount: number | null): Diagnostic[] {
    const limit = budget[key];
    if (limit === undefined || amount === null || amount <= limit) return [];
    const message = `${what} ~${formatNumber(amount)} tokens, over the budget of ${formatNumber(limit)}.`;
    const fix = `Trim descriptions or schemas, or raise ${code(`budget.${key}`)} in the config.`;
    return [{ rule: `budget/${key}`, subject, message, fix, values: [amount, limit] }];
  }
  const subject: Subject = { kind: 'server', name: server };
  const growth = tokens.before === null || tokens.after === null ? null : tokens.after - tokens.before;
  return [
    ...checkLimit('total', subject, 'The menu costs', tokens.after),
    ...checkLimit('growth', subject, 'The menu grew by', growth),
    ...tokensByTool
      .filter(({ name }) => name !== INSTRUCTIONS_LABEL)
      .flatMap(({ name, after }) => checkLimit('tool', { kind: 'tool', name }, `${code(name)} costs`, after)),
  ];
}
