// Holds a witness while it is edited, and refuses any edit after which it would no longer be a witness.
import { field, isObject, isSameJson, mapValues, type Json } from '../../model/json.ts';

export type ValuePath = readonly (string | number)[];

export class Draft {
  constructor(
    public value: Json,
    readonly isWitness: (value: Json) => boolean,
  ) {}

  get(path: ValuePath): Json {
    const step = (value: Json, key: string | number) =>
      (Array.isArray(value) ? value[Number(key)] : field(value, String(key))) ?? null;
    return path.reduce(step, this.value);
  }

  /** Puts the first usable candidate at the path, and returns whether there was one. */
  tryValues(path: ValuePath, candidates: Json[]): boolean {
    return candidates.some((candidate) => {
      if (isSameJson(candidate, this.get(path))) return true;
      const edited = replaceAt(this.value, path, candidate);
      if (!this.isWitness(edited)) return false;
      this.value = edited;
      return true;
    });
  }
}

/** Returns a copy, because the solver shares its values between witnesses and caches results by identity. */
function replaceAt(value: Json, [key, ...rest]: ValuePath, replacement: Json): Json {
  if (key === undefined) return replacement;
  const replace = (member: Json, at: string | number) => (at === key ? replaceAt(member, rest, replacement) : member);
  if (Array.isArray(value)) return value.map(replace);
  return isObject(value) ? mapValues(value, replace) : value;
}
