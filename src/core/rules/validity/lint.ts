// What is broken whichever client connects.
import { field, isObject, type Json, type JsonObject } from '../../model/json.ts';
import { entryName, LIST_NAMES, LISTS, type ListName, type Menu } from '../../model/menu.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';
import type { Linter } from '../linter.ts';
import {
  annotationFaults,
  dialectFaults,
  promptFaults,
  resourceFaults,
  rootFaults,
  templateFaults,
} from './entries.ts';
import { assumedDraft, erasOf } from './fault.ts';
import { headerFaults } from './headers.ts';
import { menuFaults, nameClashes } from './menu.ts';
import { schemaFaults } from './schemas.ts';
import { sdkRejections } from './sdk.ts';

const OWN_FAULTS: Record<ListName, (entry: JsonObject, menu: Menu) => DiagnosticDetails[]> = {
  tools: (tool, menu) => [
    ...rootFaults(tool),
    ...schemaFaults('input', field(tool, 'inputSchema'), assumedDraft(menu)),
    ...schemaFaults('output', field(tool, 'outputSchema'), assumedDraft(menu)),
    ...dialectFaults(tool),
    ...headerFaults(tool, menu),
    ...annotationFaults(tool),
  ],
  prompts: promptFaults,
  resources: resourceFaults,
  resourceTemplates: templateFaults,
};

const entryFaults = (list: ListName, entry: Json, menu: Menu): DiagnosticDetails[] => [
  ...(isObject(entry) ? OWN_FAULTS[list](entry, menu) : []),
  ...sdkRejections(list, entry, erasOf(menu)),
];

export const brokenParts: Linter = ({ menu, server }) => {
  const all = [
    ...menuFaults(menu).map((fault) => ({ ...fault, subject: { kind: 'server' as const, name: server } })),
    ...LIST_NAMES.flatMap((list) => [
      ...nameClashes(list, menu[list] ?? []),
      ...(menu[list] ?? []).flatMap((entry) => {
        const subject = { kind: LISTS[list].kind, name: entryName(list, entry) };
        return entryFaults(list, entry, menu).map((fault) => ({ ...fault, subject }));
      }),
    ]),
  ];
  // The branches of a union share a path, and so do entries with one name. The gravest speaks for them.
  const distinct = new Map<string, (typeof all)[number]>();
  for (const fault of all) {
    const key = JSON.stringify([fault.rule, fault.subject, fault.path]);
    if (!distinct.has(key) || (distinct.get(key)?.severity && !fault.severity)) distinct.set(key, fault);
  }
  return [...distinct.values()];
};
