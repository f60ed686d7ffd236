// Finds the numbers in a schema that do not survive being parsed and written again by a JavaScript client.
import type { Json, JsonObject } from '../../model/json.ts';

/** The keywords whose values are data. Any other number is directly under its keyword. */
const DATA_KEYWORDS = ['const', 'default', 'enum', 'example', 'examples'];
const COUNT_KEYWORD = /^(min|max)[A-Z]/;
/** From here JavaScript writes an exponent, which every parser reads as a float. */
const FIRST_WITH_EXPONENT = 1e21;

export interface LargeNumber {
  keyword: string;
  value: number;
  /** False if it is only rounded. The int64 limits themselves overflow, because they are rounded away from zero. */
  overflows: boolean;
}

function listUnsafeNumbers(value: Json): number[] {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? [value] : [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(listUnsafeNumbers) : [];
}

/** Looks only at this subschema. A large float, such as the largest double as the bound of a `number`, is fine. */
export function findLargeNumbers(node: JsonObject): LargeNumber[] {
  const found: LargeNumber[] = [];
  for (const keyword of Object.keys(node)) {
    const content = node[keyword] as Json;
    if (typeof content !== 'number' && !DATA_KEYWORDS.includes(keyword)) continue;
    const isInteger = () => COUNT_KEYWORD.test(keyword) || [node.type].flat().includes('integer');
    for (const value of listUnsafeNumbers(content))
      if (Math.abs(value) < FIRST_WITH_EXPONENT || (Number.isFinite(value) && isInteger()))
        found.push({ keyword, value, overflows: Math.abs(value) >= 2 ** 63 });
  }
  return found;
}
