export type Group<T> = [T, ...T[]];

/** Keys and members keep their original order. */
export function groupToMap<T, K>(items: readonly T[], getKey: (item: T, index: number) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  items.forEach((item, index) => {
    const key = getKey(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}

export const groupBy = <T>(items: readonly T[], getKey: (item: T, index: number) => string): Group<T>[] => [
  ...groupToMap(items, getKey).values(),
];
