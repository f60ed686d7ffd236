// Finds the parts of a menu that are invalid for every client.
import { field, isObject, type Json, type JsonObject } from '../../model/json.ts';
import { getEntryName, LIST_NAMES, LISTS, type ListName, type Menu } from '../../model/menu.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';
import type { Linter } from '../linter.ts';
import {
  checkHintConflict,
  checkInputRoot,
  checkOutputDialect,
  checkPrompt,
  checkResource,
  checkTemplate,
} from './entry-checks.ts';
import { checkHeaders } from './headers.ts';
import { checkMenu, checkNameConflicts } from './menu-checks.ts';
import { getDefaultDraft, listEras } from './protocol-revisions.ts';
import { checkSchema } from './schema-checks.ts';
import { checkWithSdk } from './sdk.ts';

const ENTRY_CHECKS: Record<ListName, (entry: JsonObject, menu: Menu) => DiagnosticDetails[]> = {
  tools: (tool, menu) => [
    ...checkInputRoot(tool),
    ...checkSchema('input', field(tool, 'inputSchema'), getDefaultDraft(menu)),
    ...checkSchema('output', field(tool, 'outputSchema'), getDefaultDraft(menu)),
    ...checkOutputDialect(tool),
    ...checkHeaders(tool, menu),
    ...checkHintConflict(tool),
  ],
  prompts: checkPrompt,
  resources: checkResource,
  resourceTemplates: checkTemplate,
};

const checkEntry = (list: ListName, entry: Json, menu: Menu): DiagnosticDetails[] => [
  ...(isObject(entry) ? ENTRY_CHECKS[list](entry, menu) : []),
  ...checkWithSdk(list, entry, listEras(menu)),
];

export const lintValidity: Linter = ({ menu, server }) => {
  const all = [
    ...checkMenu(menu).map((fault) => ({ ...fault, subject: { kind: 'server' as const, name: server } })),
    ...LIST_NAMES.flatMap((list) => [
      ...checkNameConflicts(list, menu[list] ?? []),
      ...(menu[list] ?? []).flatMap((entry) => {
        const subject = { kind: LISTS[list].kind, name: getEntryName(list, entry) };
        return checkEntry(list, entry, menu).map((fault) => ({ ...fault, subject }));
      }),
    ]),
  ];
  // Union branches that share a path, and entries that share a name, produce duplicates. Keep the most severe.
  const distinct = new Map<string, (typeof all)[number]>();
  for (const fault of all) {
    const key = JSON.stringify([fault.rule, fault.subject, fault.path]);
    if (!distinct.has(key) || (distinct.get(key)?.severity && !fault.severity)) distinct.set(key, fault);
  }
  return [...distinct.values()];
};
