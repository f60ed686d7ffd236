// An agent reads an operation as it reads a tool, but no client ever loads one.
import { field } from '../model/json.ts';
import { entryName } from '../model/menu.ts';
import type { Linter } from './linter.ts';
import type { RuleId } from './table.ts';

/** Rules about what a client does with a tool: it rejects its shape, cuts its text, and asks before it writes. */
const ABOUT_CLIENTS: string[] = [
  'sdk/list-rejected',
  'tool/input-not-object',
  'tool/header-invalid',
  'text/cut',
  'text/instruction-buried',
  'annotation/write-unmarked',
] satisfies RuleId[];

/** What `linters` find in single operations. Findings on the menu's own tools, its size and its routes are left out. */
export const inOperations =
  (linters: Linter[]): Linter =>
  (specimen) => {
    const { tools = [], catalog = [] } = specimen.menu;
    const inMenu = new Set(tools.map((tool) => entryName('tools', tool)));
    const operations = catalog.filter((entry) => !inMenu.has(entryName('tools', entry)));
    // A search that gives no schemas is terse, and its operations are not broken for that.
    const judged = new Set(
      operations.filter((entry) => field(entry, 'inputSchema')).map((entry) => entryName('tools', entry)),
    );
    if (!judged.size) return [];
    // Together, since operations name the menu's tools and take their IDs.
    const pooled = { ...specimen, routes: [], menu: { ...specimen.menu, tools: [...tools, ...operations] } };
    return linters
      .flatMap((lint) => lint(pooled))
      .filter(
        ({ rule, subject }) => subject.kind === 'tool' && judged.has(subject.name) && !ABOUT_CLIENTS.includes(rule),
      );
  };
