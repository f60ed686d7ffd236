// A caching helper for `Map` and `WeakMap`.

type Cache<K, V> = Pick<Map<K, V>, 'has' | 'get'> & { set(key: K, value: V): unknown };

/** Returns the entry for `key`, creating it on first use. */
export function getOrCreate<K, V>(cache: Cache<K, V>, key: K, create: () => V): V {
  if (cache.has(key)) return cache.get(key) as V;
  const value = create();
  cache.set(key, value);
  return value;
}
