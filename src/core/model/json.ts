export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads an own property of any value. Keys come from servers, so `__proto__` and `toString` must read as absent. */
export const field = (value: unknown, key: string): Json | undefined =>
  isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;

export function textField(value: unknown, key: string): string | undefined {
  const found = field(value, key);
  return typeof found === 'string' ? found : undefined;
}

/** The strings in a list, or the value itself if it is a string. */
export const pickStrings = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

/** Copies the given keys in order, mapping each value. This is a hot path: all of a menu passes through it. */
export function mapFields(object: JsonObject, keys: string[], map: (value: Json, key: string) => Json): JsonObject {
  const mapped: JsonObject = {};
  for (const key of keys) {
    const value = map(object[key] as Json, key);
    // Assigning to this key would set the prototype.
    if (key === '__proto__')
      Object.defineProperty(mapped, key, { value, enumerable: true, writable: true, configurable: true });
    else mapped[key] = value;
  }
  return mapped;
}

export const mapValues = (object: JsonObject, map: (value: Json, key: string) => Json): JsonObject =>
  mapFields(object, Object.keys(object), map);

export function omit(object: JsonObject, keys: readonly string[]): JsonObject {
  const omitted = new Set(keys);
  return mapFields(
    object,
    Object.keys(object).filter((key) => !omitted.has(key)),
    (value) => value,
  );
}

/** Compares by code unit, so that the order does not depend on the machine's locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function sortKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(sortKeys);
  return isObject(value) ? mapFields(value, Object.keys(value).sort(), sortKeys) : value;
}

/** Returns the same JSON for equal values, regardless of key order. */
export const stableStringify = (value: Json): string => JSON.stringify(sortKeys(value));

export function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSameJson(a[key], field(b, key)));
}

export interface JsonDifference {
  /** Dotted keys from the root; empty when the roots themselves differ. */
  path: string;
  before: Json | undefined;
  after: Json | undefined;
}

/** Returns the innermost paths where two values differ. Arrays are compared as single values. */
export function listJsonDifferences(before: Json | undefined, after: Json | undefined, path = ''): JsonDifference[] {
  if (isSameJson(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }];
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort(compareText);
  return keys.flatMap((key) =>
    listJsonDifferences(field(before, key), field(after, key), path ? `${path}.${key}` : key),
  );
}

/** True if objects or arrays are nested more than `levels` deep. Safe on values that would overflow the stack. */
export function isDeeperThan(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1));
}

/** Returns undefined unless the text is a JSON object or array. */
export function parseObjectOrArray(text: string): Json | undefined {
  try {
    return /^\s*[{[]/.test(text) ? (JSON.parse(text) as Json) : undefined;
  } catch {
    return undefined;
  }
}
