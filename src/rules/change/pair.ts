import { sameJson, type Json } from '../../model/json.ts';

export interface Pairing {
  removed: Json[];
  added: Json[];
  changed: [before: Json, after: Json][];
}

function groupBy(entries: readonly Json[], keyOf: (entry: Json) => string): Map<string, Json[]> {
  const groups = new Map<string, Json[]>();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry));
    if (group) group.push(entry);
    else groups.set(keyOf(entry), [entry]);
  }
  return groups;
}

/** Matches two lists by key. Keys may repeat: equal entries cancel out first, and the rest pair up in order. */
export function pair(before: readonly Json[], after: readonly Json[], keyOf: (entry: Json) => string): Pairing {
  const waiting = groupBy(after, keyOf);
  const unmatched = before.filter((entry) => {
    const group = waiting.get(keyOf(entry)) ?? [];
    const twin = group.findIndex((other) => sameJson(entry, other));
    if (twin >= 0) group.splice(twin, 1);
    return twin < 0;
  });
  const removed: Json[] = [];
  const changed: Pairing['changed'] = [];
  for (const entry of unmatched) {
    const successor = waiting.get(keyOf(entry))?.shift();
    if (successor === undefined) removed.push(entry);
    else changed.push([entry, successor]);
  }
  return { removed, changed, added: [...waiting.values()].flat() };
}

/** Whether the names that both lists hold come in another order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const shared = (names: readonly string[], others: Set<string>) =>
    [...new Set(names)].filter((name) => others.has(name));
  return !sameJson(shared(before, new Set(after)), shared(after, new Set(before)));
}
