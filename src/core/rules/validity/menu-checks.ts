// Checks the menu as a whole, and name conflicts between its entries.
import { groupBy, type Group } from '../../model/group.ts';
import { field, textField, type Json } from '../../model/json.ts';
import { LIST_NAMES, LISTS, type ListName, type Menu } from '../../model/menu.ts';
import { code, count, formatList } from '../../model/text.ts';
import type { Diagnostic, DiagnosticDetails } from '../diagnostic.ts';

function checkEmpty(menu: Menu): DiagnosticDetails[] {
  const isExplained = menu.faults?.some(({ rule }) => rule === 'wire/tools-unlisted' || rule === 'wire/list-missing');
  if (isExplained || !menu.tools || LIST_NAMES.some((list) => menu[list]?.length)) return [];
  const isKnown = (list: ListName) =>
    menu[list] !== undefined || (menu.capabilities && !field(menu.capabilities, LISTS[list].capability));
  const fix = 'Register them before the server connects, and give it any key or flag that they depend on.';
  return LIST_NAMES.every(isKnown)
    ? [{ rule: 'menu/empty', message: 'The server offers no tools, prompts or resources.', fix }]
    : [{ rule: 'menu/empty', severity: 'warning', message: 'The server offers no tools.', fix }];
}

function checkToolsCapability({ tools, capabilities }: Menu): DiagnosticDetails[] {
  if (!tools?.length || !capabilities || field(capabilities, 'tools')) return [];
  return [
    {
      rule: 'capability/undeclared',
      path: 'capabilities.tools',
      message: `The server lists ${count(tools.length, 'tool')} and does not declare \`tools\`. A client that respects the declared capabilities never asks for them.`,
      fix: 'Add `tools: {}` to its capabilities.',
    },
  ];
}

export const checkMenu = (menu: Menu): DiagnosticDetails[] => [...checkEmpty(menu), ...checkToolsCapability(menu)];

const findCollisions = (names: string[], getKey: (name: string) => string): Group<string>[] =>
  groupBy(names, getKey).filter((group) => group.length > 1);

export const findDuplicates = (names: string[]): Group<string>[] => findCollisions(names, (name) => name);

export function checkNameConflicts(list: ListName, entries: Json[]): Diagnostic[] {
  const { kind, key } = LISTS[list];
  const names = entries.flatMap((entry) => textField(entry, key) ?? []);
  const isNamed = key === 'name';
  const caseConflicts = isNamed ? findCollisions([...new Set(names)].sort(), (name) => name.toLowerCase()) : [];
  return [
    ...findDuplicates(names).map(([name, ...others]) => ({
      rule: 'name/duplicate' as const,
      subject: { kind, name },
      severity: isNamed ? undefined : ('warning' as const),
      message: `${code(name)} is listed ${others.length + 1} times. A request can reach only one of them.`,
      fix: `Give each its own \`${key}\`, or list it once.`,
    })),
    ...caseConflicts.map(([name, ...others]) => ({
      rule: 'name/case-only' as const,
      subject: { kind, name },
      message: `${code(name)} differs from ${formatList(others.map((other) => code(other)))} only by case. They are easy to confuse.`,
      fix: 'Give them names that say how they differ.',
    })),
  ];
}
