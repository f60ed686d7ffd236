// Every difference between two canonical menus.
import { isDeprecated } from '../../model/deprecation.ts';
import type { Subject } from '../../model/finding.ts';
import type { Json } from '../../model/json.ts';
import {
  entryName,
  HIDDEN_TOOL_SOURCES,
  LIST_NAMES,
  LISTS,
  protocolEra,
  type ListName,
  type Menu,
} from '../../model/menu.ts';
import { code, formatList } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { Versions } from './fields.ts';
import { capabilityChanges, instructionChanges, protocolChanges } from './handshake.ts';
import { apartFromCopies, isReordered, pair } from './pair.ts';
import { promptChanges } from './prompts.ts';
import { likelyRenames } from './renames.ts';
import { resourceChanges, templateShape } from './resources.ts';
import { NOTHING_TO_DO } from './rules.ts';
import { pooledTools } from './shelves.ts';
import { toolChanges } from './tools.ts';

const COMPARERS: Record<ListName, (entry: Versions, crossesEras: boolean) => Diagnostic[]> = {
  tools: toolChanges,
  prompts: promptChanges,
  resources: resourceChanges,
  resourceTemplates: resourceChanges,
};

function removal(list: ListName, entry: Json, successor: string | undefined): Diagnostic {
  const { kind } = LISTS[list];
  const subject = { kind, name: entryName(list, entry) };
  const message = `${code(subject.name)} was removed.`;
  const about = { subject, values: [entry], ...(isDeprecated(entry) && { deprecated: true as const }) };
  if (successor !== undefined) {
    return {
      ...about,
      rule: 'tool/renamed',
      message: `${message} It looks like a rename to ${code(successor)}.`,
      fix: 'Keep the old name as an alias for one release.',
      migration: `Call ${code(successor)} instead, and update allowlists.`,
    };
  }
  const fix =
    kind === 'resource'
      ? 'Keep old URIs readable for one release. If the list is data, leave it out with `skip: [resources]`.'
      : 'Deprecate before removing: start the description with "Deprecated:" for one release.';
  return { ...about, rule: `${kind}/removed`, message, fix };
}

function listChanges(list: ListName, before: Json[], after: Json[], crossesEras: boolean): Diagnostic[] {
  const { kind } = LISTS[list];
  const subjectOf = (entry: Json): Subject => ({ kind, name: entryName(list, entry) });
  const keyOf = (entry: Json) => (kind === 'template' ? templateShape(entryName(list, entry)) : entryName(list, entry));
  const { removed: unpaired, added, changed } = pair(before, after, keyOf);
  const { removed, copies, changed: replaced } = apartFromCopies(unpaired, { before, after }, keyOf);
  const known = new Set(added.length ? before.map(keyOf) : []);
  const renames = likelyRenames(kind === 'tool' ? removed : [], added);
  return [
    ...removed.map((entry) => removal(list, entry, renames.get(entryName(list, entry)))),
    ...copies.map(subjectOf).map((subject): Diagnostic => ({
      rule: 'list/copy-dropped',
      subject,
      message: `A second copy of ${code(subject.name)} was dropped.`,
      fix: NOTHING_TO_DO,
    })),
    ...added.map(subjectOf).map((subject): Diagnostic => ({
      rule: `${kind}/added`,
      subject,
      message: `${code(subject.name)} was added${known.has(subject.name) ? ' a second time' : ''}.`,
      fix: NOTHING_TO_DO,
    })),
    ...[...changed, ...replaced].flatMap(([old, now]) =>
      COMPARERS[list]({ subject: subjectOf(old), before: old, after: now }, crossesEras),
    ),
  ];
}

function pagingChanges(subject: Subject, before: ListName[], after: ListName[]): Diagnostic[] {
  return LIST_NAMES.filter((list) => before.includes(list) !== after.includes(list)).map((list) => {
    const path = LISTS[list].method;
    if (before.includes(list))
      return {
        rule: 'list/unpaged',
        subject,
        path,
        message: `${code(path)} now comes in one page.`,
        fix: NOTHING_TO_DO,
      };
    const message = `${code(path)} now comes in pages. Some clients read only the first.`;
    return { rule: 'list/paged', subject, path, message, fix: 'Send it in one page if you can.' };
  });
}

function scopeChanges(subject: Subject, before: Menu, after: Menu): Diagnostic[] {
  const isPublic = (menu: Menu, list: ListName) => menu[list] && menu.publicLists?.includes(list);
  return LIST_NAMES.filter((list) => {
    const [was, is] = [isPublic(before, list), isPublic(after, list)];
    return was !== undefined && is !== undefined && was !== is;
  }).map((list) => {
    const path = LISTS[list].method;
    const message = `${code(path)} ${isPublic(after, list) ? 'may now' : 'may no longer'} be cached for every caller.`;
    return {
      rule: 'list/scope-changed',
      subject,
      path,
      message,
      fix: 'Check that a public list is the same under every credential.',
      values: [message],
    };
  });
}

function orderChanges(subject: Subject, before: Json[], after: Json[]): Diagnostic[] {
  const names = (tools: Json[]) => tools.map((tool) => entryName('tools', tool));
  if (!isReordered(names(before), names(after))) return [];
  return [
    { rule: 'list/reordered', subject, path: 'tools', message: 'The tools come in another order.', fix: NOTHING_TO_DO },
  ];
}

function notCompared(subject: Subject, before: Menu, after: Menu): Diagnostic[] {
  const parts = (['protocols', 'instructions', 'capabilities', ...LIST_NAMES, ...HIDDEN_TOOL_SOURCES] as const).filter(
    (part) => (before[part] === undefined) !== (after[part] === undefined),
  );
  if (!parts.length) return [];
  const message = `Only one side records ${formatList(parts.map((part) => code(part)))}, so that was not compared.`;
  return [{ rule: 'menu/not-compared', subject, message, fix: 'Record both sides in the same way.', values: parts }];
}

export function menuChanges(server: string, before: Menu, after: Menu): Diagnostic[] {
  const subject: Subject = { kind: 'server', name: server };
  // A menu is recorded in the newest era that its server speaks.
  const [oldEra, newEra] = [before, after].map(({ protocols }) => protocols?.map(protocolEra)[0]);
  const crossesEras = oldEra !== undefined && newEra !== undefined && oldEra !== newEra;
  const tools = pooledTools(before, after);
  const ifKnown = <T>(old: T | undefined, now: T | undefined, compare: (old: T, now: T) => Diagnostic[]) =>
    old === undefined || now === undefined ? [] : compare(old, now);
  return [
    ...listChanges('tools', tools.old, tools.now, crossesEras),
    ...tools.moves,
    ...LIST_NAMES.filter((list) => list !== 'tools').flatMap((list) =>
      ifKnown(before[list], after[list], (old, now) => listChanges(list, old, now, crossesEras)),
    ),
    ...ifKnown(before.protocols, after.protocols, (old, now) => protocolChanges(subject, old, now)),
    ...ifKnown(before.capabilities, after.capabilities, (old, now) => capabilityChanges(old, now, crossesEras)),
    ...ifKnown(before.instructions, after.instructions, instructionChanges),
    ...ifKnown(before.paged, after.paged, (old, now) => pagingChanges(subject, old, now)),
    ...ifKnown(before.tools, after.tools, (old, now) => orderChanges(subject, old, now)),
    ...scopeChanges(subject, before, after),
    ...notCompared(subject, before, after),
  ];
}

export const serverRemoved = (name: string): Diagnostic => ({
  rule: 'server/removed',
  subject: { kind: 'server', name },
  message: `${code(name)} was removed. The base has its snapshot, and no server here takes it over.`,
  fix: `If it was renamed, give its successor ${code(`renamedFrom: ${name}`)} in the config.`,
});
