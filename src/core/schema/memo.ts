// Caching helpers.

type Cache<K, V> = Pick<Map<K, V>, 'has' | 'get'> & { set(key: K, value: V): unknown };

/** A cache that starts again when it is full, so that a long-running process such as `serve` does not keep growing. */
export class LimitedCache<K, V> extends Map<K, V> {
  constructor(readonly maxSize: number) {
    super();
  }

  override set(key: K, value: V): this {
    if (this.size >= this.maxSize) this.clear();
    return super.set(key, value);
  }
}

function listNullLike(value: unknown, found: string[] = []): string[] {
  if (value === null || value === undefined || value === Infinity || value === -Infinity) found.push(String(value));
  else if (typeof value === 'object') for (const member of Object.values(value)) listNullLike(member, found);
  return found;
}

/** Two values get the same key only if they are equal. */
export function toCacheKey(value: unknown): string {
  const text = JSON.stringify(value);
  // JSON also writes `null` for a missing item, and for a number that was too large to parse.
  return /[:[,]null/.test(text) ? `${text} ${listNullLike(value).join()}` : text;
}

/** Returns the entry for `key`, creating it on first use. */
export function getOrCreate<K, V>(cache: Cache<K, V>, key: K, create: () => V): V {
  const cached = cache.get(key);
  if (cached !== undefined || cache.has(key)) return cached as V;
  const value = create();
  cache.set(key, value);
  return value;
}
