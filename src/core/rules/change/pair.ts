import { groupsByKey } from '../../model/group.ts';
import { sameJson, stableText, type Json } from '../../model/json.ts';

interface Pairing {
  removed: Json[];
  added: Json[];
  changed: [before: Json, after: Json][];
}

/** An entry, and where it stands in its list. */
interface Placed {
  entry: Json;
  place: number;
}

/** What is left of each side once equal entries have cancelled out, the earliest first. */
function withoutTwins(before: Placed[], after: Placed[]): [before: Placed[], after: Placed[]] {
  if (!before.length || !after.length) return [before, after];
  if (before.length + after.length === 2)
    return sameJson(before[0]?.entry, after[0]?.entry) ? [[], []] : [before, after];
  // By text, since comparing each with each is quadratic when thousands share a key.
  const textOf = ({ entry }: Placed) => stableText(entry);
  const twins = groupsByKey(after.toReversed(), textOf);
  const unmatched = before.filter((old) => !twins.get(textOf(old))?.pop());
  return [unmatched, [...twins.values()].flat().sort(byPlace)];
}

const byPlace = (a: Placed, b: Placed) => a.place - b.place;

/** Matches two lists by key. Keys may repeat: equal entries cancel out first, and the rest pair up in order. */
export function pair(before: readonly Json[], after: readonly Json[], keyOf: (entry: Json) => string): Pairing {
  const byKey = (entries: readonly Json[]): Map<string, Placed[]> =>
    groupsByKey(
      entries.map((entry, place) => ({ entry, place })),
      ({ entry }) => keyOf(entry),
    );
  const waiting = byKey(after);
  const unmatched = [...byKey(before)]
    .flatMap(([key, group]) => {
      const [old, now] = withoutTwins(group, waiting.get(key) ?? []);
      waiting.set(key, now.slice(old.length));
      return old.map((placed, index) => ({ ...placed, successor: now[index] }));
    })
    .sort(byPlace);
  return {
    removed: unmatched.filter(({ successor }) => !successor).map(({ entry }) => entry),
    changed: unmatched.flatMap(({ entry, successor }): Pairing['changed'] =>
      successor ? [[entry, successor.entry]] : [],
    ),
    added: [...waiting.values()].flat().map(({ entry }) => entry),
  };
}

/** Of the entries that `pair` left over, those whose key is still served are not removed: a namesake answers for them. */
export function apartFromCopies(
  unpaired: Json[],
  { before, after }: Record<'before' | 'after', readonly Json[]>,
  keyOf: (entry: Json) => string,
): Pick<Pairing, 'removed' | 'changed'> & { copies: Json[] } {
  const served = groupsByKey(unpaired.length ? after : [], keyOf);
  const dropped = unpaired.filter((entry) => served.has(keyOf(entry)));
  if (!dropped.length) return { removed: unpaired, copies: [], changed: [] };
  const all = groupsByKey(before, stableText);
  // A form of which some copy was paired has been compared already.
  const lost = [...groupsByKey(dropped, stableText)].filter(([text, left]) => left.length === all.get(text)?.length);
  return {
    removed: unpaired.filter((entry) => !served.has(keyOf(entry))),
    copies: [...groupsByKey(dropped, keyOf).values()].map(([first]) => first),
    changed: lost.map(([, [entry]]) => [entry, served.get(keyOf(entry))?.[0] ?? entry]),
  };
}

/** Whether the names that both lists hold come in another order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const shared = (names: readonly string[], others: Set<string>) =>
    [...new Set(names)].filter((name) => others.has(name));
  return !sameJson(shared(before, new Set(after)), shared(after, new Set(before)));
}
