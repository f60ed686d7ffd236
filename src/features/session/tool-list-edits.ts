// Compares two listings of tools, both in canonical form.
import { diffArrays } from 'diff';
import { countToolTokens } from '../../core/menu/measure.ts';
import { isSameJson, type Json } from '../../core/model/json.ts';
import { getEntryName } from '../../core/model/menu.ts';
import { code, formatList } from '../../core/model/text.ts';
import { EDIT_KINDS, type ToolListChange, type ToolListEdits } from './types.ts';

export const indexByName = (tools: Json[]): Map<string, Json> =>
  new Map(tools.map((tool) => [getEntryName('tools', tool), tool]));

export function diffToolLists(before: Json[], after: Json[], ignoresOrder = false): ToolListEdits | undefined {
  const [old, now] = [indexByName(before), indexByName(after)];
  const names = [...now.keys()];
  const kept = names.filter((name) => old.has(name));
  const keptBefore = [...old.keys()].filter((name) => now.has(name));
  const end = names.findLastIndex((name) => old.has(name)) + 1;
  const edits = {
    added: names.slice(end),
    inserted: names.slice(0, end).filter((name) => !old.has(name)),
    removed: [...old.keys()].filter((name) => !now.has(name)),
    edited: kept.filter((name) => !isSameJson(old.get(name), now.get(name))),
    reordered:
      ignoresOrder || isSameJson(keptBefore, kept)
        ? []
        : diffArrays(keptBefore, kept).flatMap(({ added, value }) => (added ? value : [])),
  };
  return EDIT_KINDS.some((kind) => edits[kind].length) ? edits : undefined;
}

const listChangedNames = ({ added, inserted, removed, edited }: ToolListEdits) => [
  ...added,
  ...inserted,
  ...removed,
  ...edited,
];

export const isReorderOnly = (edits: ToolListEdits): boolean => !listChangedNames(edits).length;

/** True if two listings are the same in every place that the edits changed. */
export function matchAtEdits(edits: ToolListEdits, one: Json[], other: Json[]): boolean {
  if (isReorderOnly(edits)) return !diffToolLists(one, other)?.reordered.length;
  const [first, second] = [indexByName(one), indexByName(other)];
  return listChangedNames(edits).every((name) => isSameJson(first.get(name), second.get(name)));
}

export function measureTokenCost(before: Json[], after: Json[]): ToolListChange['tokens'] {
  const countTokens = (tools: Json[]) => tools.reduce<number>((sum, tool) => sum + countToolTokens(tool), 0);
  return { added: countTokens(after) - countTokens(before), resent: countTokens(after) };
}

export const describeEdits = (edits: ToolListEdits): string =>
  EDIT_KINDS.filter((kind) => edits[kind].length)
    .map((kind) => `${kind} ${formatList(edits[kind].map((name) => code(name)))}`)
    .join('; ');
