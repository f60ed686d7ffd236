// Guesses which removed tools were renamed. The guess affects only the advice, because both cases are breaking.
import { groupToMap } from '../../model/group.ts';
import { field, isObject, textField, type Json } from '../../model/json.ts';
import { getEntryName } from '../../model/menu.ts';

const MIN_SCORE = 0.6;
/** If several removed tools match one new tool about equally well, they were merged rather than renamed. */
const MIN_SCORE_LEAD = 0.05;
const MAX_COMPARISONS = 250_000;

const toWordSet = (text: string) =>
  new Set(
    text
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );

function getTraits(tool: Json) {
  const name = getEntryName('tools', tool);
  const properties = field(field(tool, 'inputSchema'), 'properties');
  return {
    name,
    nameWords: toWordSet(name),
    description: toWordSet(textField(tool, 'description')?.slice(0, 2000) ?? ''),
    parameters: new Set(isObject(properties) ? Object.keys(properties) : []),
  };
}

/** Returns a score from 0 to 1. Two empty sets score 0.5, because they are no evidence either way. */
function scoreOverlap(a: Set<string>, b: Set<string>): number {
  if (!a.size && !b.size) return 0.5;
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return (2 * shared) / (a.size + b.size);
}

function scoreSimilarity(a: ReturnType<typeof getTraits>, b: ReturnType<typeof getTraits>): number {
  const name = scoreOverlap(a.nameWords, b.nameWords);
  const rest = 0.35 * scoreOverlap(a.description, b.description) + 0.3 * scoreOverlap(a.parameters, b.parameters);
  // Names that differ only in case, word order or separators always reach the minimum score.
  return (name === 1 ? MIN_SCORE : 0.35 * name) + rest;
}

/** Maps old names to new names, best match first. Each name is used once. */
export function findLikelyRenames(removed: readonly Json[], added: readonly Json[]): Map<string, string> {
  const renames = new Map<string, string>();
  if (!removed.length || !added.length || removed.length * added.length > MAX_COMPARISONS) return renames;
  const newTools = added.map(getTraits);
  const candidates = removed
    .map(getTraits)
    .flatMap((oldTool) =>
      newTools.flatMap((newTool) => {
        const score = scoreSimilarity(oldTool, newTool);
        return score >= MIN_SCORE ? { from: oldTool.name, to: newTool.name, score } : [];
      }),
    )
    .sort((a, b) => b.score - a.score);
  const candidatesByNewName = groupToMap(candidates, ({ to }) => to);
  const taken = new Set<string>();
  for (const { from, to, score } of candidates) {
    if (renames.has(from) || taken.has(to)) continue;
    taken.add(to);
    const runnerUp = candidatesByNewName.get(to)?.find((other) => other.from !== from && !renames.has(other.from));
    if (!runnerUp || score - runnerUp.score >= MIN_SCORE_LEAD) renames.set(from, to);
  }
  return renames;
}
