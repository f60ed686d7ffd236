// Guesses which new tool a removed one became. The guess only words the advice: the removal breaks either way.
import { groupsByKey } from '../../model/group.ts';
import { field, isObject, textField, type Json } from '../../model/json.ts';
import { entryName } from '../../model/menu.ts';

const LIKELY = 0.6;
/** Several tools that resemble one newcomer about equally were merged into it, not renamed. */
const CLEAR_LEAD = 0.05;
const MOST_COMPARISONS = 250_000;

const words = (text: string) =>
  new Set(
    text
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );

function traits(tool: Json) {
  const name = entryName('tools', tool);
  const properties = field(field(tool, 'inputSchema'), 'properties');
  return {
    name,
    nameWords: words(name),
    description: words(textField(tool, 'description')?.slice(0, 2000) ?? ''),
    parameters: new Set(isObject(properties) ? Object.keys(properties) : []),
  };
}

/** From 0 to 1. Two empty sets are no evidence either way. */
function overlap(a: Set<string>, b: Set<string>): number {
  if (!a.size && !b.size) return 0.5;
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return (2 * shared) / (a.size + b.size);
}

function likeness(a: ReturnType<typeof traits>, b: ReturnType<typeof traits>): number {
  const name = overlap(a.nameWords, b.nameWords);
  const rest = 0.35 * overlap(a.description, b.description) + 0.3 * overlap(a.parameters, b.parameters);
  // The same words in another case, order or separator settle it.
  return (name === 1 ? LIKELY : 0.35 * name) + rest;
}

/** Old name to new name, the best matches first, each name once. */
export function likelyRenames(removed: readonly Json[], added: readonly Json[]): Map<string, string> {
  const renames = new Map<string, string>();
  if (!removed.length || !added.length || removed.length * added.length > MOST_COMPARISONS) return renames;
  const newcomers = added.map(traits);
  const candidates = removed
    .map(traits)
    .flatMap((old) =>
      newcomers.flatMap((now) => {
        const score = likeness(old, now);
        return score >= LIKELY ? { from: old.name, to: now.name, score } : [];
      }),
    )
    .sort((a, b) => b.score - a.score);
  const claims = groupsByKey(candidates, ({ to }) => to);
  const taken = new Set<string>();
  for (const { from, to, score } of candidates) {
    if (renames.has(from) || taken.has(to)) continue;
    taken.add(to);
    const rival = claims.get(to)?.find((other) => other.from !== from && !renames.has(other.from));
    if (!rival || score - rival.score >= CLEAR_LEAD) renames.set(from, to);
  }
  return renames;
}
