import { groupToMap } from '../../model/group.ts';
import { isSameJson, stableStringify, type Json } from '../../model/json.ts';

interface EntryMatches {
  removed: Json[];
  added: Json[];
  changed: [before: Json, after: Json][];
}

interface PositionedEntry {
  entry: Json;
  position: number;
}

/** Removes the entries that are equal on both sides, earliest first, and returns the rest. */
function removeEqualEntries(
  before: PositionedEntry[],
  after: PositionedEntry[],
): [before: PositionedEntry[], after: PositionedEntry[]] {
  if (!before.length || !after.length) return [before, after];
  if (before.length + after.length === 2)
    return isSameJson(before[0]?.entry, after[0]?.entry) ? [[], []] : [before, after];
  // Groups by JSON text, because comparing every pair is too slow when thousands of entries share a key.
  const toKeyText = ({ entry }: PositionedEntry) => stableStringify(entry);
  const afterByText = groupToMap(after.toReversed(), toKeyText);
  const unmatched = before.filter((previous) => !afterByText.get(toKeyText(previous))?.pop());
  return [unmatched, [...afterByText.values()].flat().sort(byPosition)];
}

const byPosition = (a: PositionedEntry, b: PositionedEntry) => a.position - b.position;

/** Matches two lists by key. If a key repeats, equal entries are matched first and the rest are matched in order. */
export function matchEntries(
  before: readonly Json[],
  after: readonly Json[],
  getKey: (entry: Json) => string,
): EntryMatches {
  const byKey = (entries: readonly Json[]): Map<string, PositionedEntry[]> =>
    groupToMap(
      entries.map((entry, position) => ({ entry, position })),
      ({ entry }) => getKey(entry),
    );
  const remaining = byKey(after);
  const unmatched = [...byKey(before)]
    .flatMap(([key, group]) => {
      const [previous, current] = removeEqualEntries(group, remaining.get(key) ?? []);
      remaining.set(key, current.slice(previous.length));
      return previous.map((item, index) => ({ ...item, match: current[index] }));
    })
    .sort(byPosition);
  return {
    removed: unmatched.filter(({ match }) => !match).map(({ entry }) => entry),
    changed: unmatched.flatMap(({ entry, match }): EntryMatches['changed'] => (match ? [[entry, match.entry]] : [])),
    added: [...remaining.values()].flat().map(({ entry }) => entry),
  };
}

/**
 * Splits unmatched entries into real removals and duplicates whose key is still listed. A dropped duplicate is compared
 * with the first remaining entry that has its key.
 */
export function separateDuplicates(
  unmatched: Json[],
  { before, after }: Record<'before' | 'after', readonly Json[]>,
  getKey: (entry: Json) => string,
): Pick<EntryMatches, 'removed' | 'changed'> & { copies: Json[] } {
  const served = groupToMap(unmatched.length ? after : [], getKey);
  const dropped = unmatched.filter((entry) => served.has(getKey(entry)));
  if (!dropped.length) return { removed: unmatched, copies: [], changed: [] };
  const all = groupToMap(before, stableStringify);
  // Skip a duplicate if an identical entry was matched, because that one has already been compared.
  const uncompared = [...groupToMap(dropped, stableStringify)].filter(
    ([text, left]) => left.length === all.get(text)?.length,
  );
  return {
    removed: unmatched.filter((entry) => !served.has(getKey(entry))),
    copies: [...groupToMap(dropped, getKey).values()].map(([first]) => first),
    changed: uncompared.map(([, [entry]]) => [entry, served.get(getKey(entry))?.[0] ?? entry]),
  };
}

/** True if the names that are in both lists are in a different order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const shared = (names: readonly string[], others: Set<string>) =>
    [...new Set(names)].filter((name) => others.has(name));
  return !isSameJson(shared(before, new Set(after)), shared(after, new Set(before)));
}
