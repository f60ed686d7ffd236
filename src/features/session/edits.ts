// How one listing of canonical tools differs from the one before it.
import { diffArrays } from 'diff';
import { toolTokens } from '../../core/menu/tokens.ts';
import { sameJson, type Json } from '../../core/model/json.ts';
import { entryName } from '../../core/model/menu.ts';
import { code, formatList } from '../../core/model/text.ts';
import { EDITS, type Edits, type ListChange } from './types.ts';

export const byName = (tools: Json[]): Map<string, Json> =>
  new Map(tools.map((tool) => [entryName('tools', tool), tool]));

export function editsBetween(before: Json[], after: Json[], ignoresOrder = false): Edits | undefined {
  const [old, now] = [byName(before), byName(after)];
  const names = [...now.keys()];
  const kept = names.filter((name) => old.has(name));
  const keptBefore = [...old.keys()].filter((name) => now.has(name));
  const end = names.findLastIndex((name) => old.has(name)) + 1;
  const edits = {
    added: names.slice(end),
    inserted: names.slice(0, end).filter((name) => !old.has(name)),
    removed: [...old.keys()].filter((name) => !now.has(name)),
    edited: kept.filter((name) => !sameJson(old.get(name), now.get(name))),
    reordered:
      ignoresOrder || sameJson(keptBefore, kept)
        ? []
        : diffArrays(keptBefore, kept).flatMap(({ added, value }) => (added ? value : [])),
  };
  return EDITS.some((kind) => edits[kind].length) ? edits : undefined;
}

const touchedBy = ({ added, inserted, removed, edited }: Edits) => [...added, ...inserted, ...removed, ...edited];

export const isOnlyOrder = (edits: Edits): boolean => !touchedBy(edits).length;

/** Whether two listings agree wherever the edits were made. */
export function agreeOn(edits: Edits, one: Json[], other: Json[]): boolean {
  if (isOnlyOrder(edits)) return !editsBetween(one, other)?.reordered.length;
  const [these, those] = [byName(one), byName(other)];
  return touchedBy(edits).every((name) => sameJson(these.get(name), those.get(name)));
}

export function costOf(before: Json[], after: Json[]): ListChange['tokens'] {
  const size = (tools: Json[]) => tools.reduce<number>((sum, tool) => sum + toolTokens(tool), 0);
  return { added: size(after) - size(before), resent: size(after) };
}

export const describeEdits = (edits: Edits): string =>
  EDITS.filter((kind) => edits[kind].length)
    .map((kind) => `${kind} ${formatList(edits[kind].map((name) => code(name)))}`)
    .join('; ');
