export type Group<T> = [T, ...T[]];

/** Keys and members stay in the order in which they came. */
export function groupsByKey<T, K>(items: readonly T[], keyOf: (item: T, index: number) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

export const groupBy = <T>(items: readonly T[], keyOf: (item: T, index: number) => string): Group<T>[] => [
  ...groupsByKey(items, keyOf).values(),
];
