// Lints a catalog's operations. Agents read them like tools, but clients never load them.
import { field } from '../model/json.ts';
import { getEntryName } from '../model/menu.ts';
import type { Linter } from './linter.ts';
import type { RuleId } from './table.ts';

/** These rules are about how clients validate, truncate and approve tools, so they do not apply to operations. */
const CLIENT_ONLY_RULES: string[] = [
  'sdk/list-rejected',
  'tool/input-not-object',
  'tool/header-invalid',
  'text/cut',
  'text/instruction-buried',
  'annotation/write-unmarked',
] satisfies RuleId[];

/** Runs `linters`, and keeps only the findings about individual operations. */
export const createOperationLinter =
  (linters: Linter[]): Linter =>
  (context) => {
    const { tools = [], catalog = [] } = context.menu;
    const toolNames = new Set(tools.map((tool) => getEntryName('tools', tool)));
    const operations = catalog.filter((entry) => !toolNames.has(getEntryName('tools', entry)));
    // Some search tools return no schemas. That is not a fault, so those operations are skipped.
    const namesToLint = new Set(
      operations.filter((entry) => field(entry, 'inputSchema')).map((entry) => getEntryName('tools', entry)),
    );
    if (!namesToLint.size) return [];
    // Tools and operations are linted together, because operations mention tools and accept the IDs that they return.
    const combined = { ...context, routes: [], menu: { ...context.menu, tools: [...tools, ...operations] } };
    return linters
      .flatMap((lint) => lint(combined))
      .filter(
        ({ rule, subject }) =>
          subject.kind === 'tool' && namesToLint.has(subject.name) && !CLIENT_ONLY_RULES.includes(rule),
      );
  };
