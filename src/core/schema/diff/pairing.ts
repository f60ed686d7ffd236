// Matches old union options with new ones, and removed properties with their likely new names.
import { field, stableStringify, textField, type Json } from '../../model/json.ts';
import type { CompiledSchema, SchemaPosition } from '../compiled-schema.ts';
import type { JsonKind } from '../terms.ts';
import type { UnionOption } from '../union-option.ts';
import { mapVersions, type BeforeAfter } from './types.ts';

interface Matching<T> extends BeforeAfter<T[]> {
  /** The matched items. `before` and `after` contain the unmatched ones. */
  pairs: BeforeAfter<T>[];
}

/** Greedily pairs the items with the highest scores. A score below 1 is not a match. */
function matchGreedily<T>(items: BeforeAfter<T[]>, score: (pair: BeforeAfter<T>) => number): Matching<T> {
  const ranked = items.before
    .flatMap((before) => items.after.map((after) => ({ before, after, score: score({ before, after }) })))
    .filter((pair) => pair.score >= 1)
    .sort((a, b) => b.score - a.score);
  const unmatched = mapVersions((version) => new Set(items[version]));
  const pairs = ranked.filter(
    ({ before, after }) =>
      unmatched.after.has(after) && unmatched.before.delete(before) && unmatched.after.delete(after),
  );
  const indexes = new Map(items.before.map((item, index) => [item, index]));
  pairs.sort((a, b) => (indexes.get(a.before) ?? 0) - (indexes.get(b.before) ?? 0));
  return { pairs, ...mapVersions((version) => [...unmatched[version]]) };
}

/** Jaccard similarity: 0 if the sets share nothing, and 1 if they are equal. */
function similarity(before: Set<string>, after: Set<string>): number {
  let shared = 0;
  for (const item of before) if (after.has(item)) shared++;
  return shared && shared / (before.size + after.size - shared);
}

/** Returns the allowed values of each enum property. A property with a single value is called a tag. */
function getEnumProperties(option: UnionOption, compiled: CompiledSchema): Map<string, string[]> {
  const text = (value: Json) => (typeof value === 'string' ? value : stableStringify(value));
  const lists = option.listKeys('properties').flatMap((name): [string, string[]][] => {
    const [only, ...others] = compiled.getProperty(option, name).options;
    return only?.enumValues && !others.length ? [[name, only.enumValues.map(text)]] : [];
  });
  return new Map(lists);
}

/** Labels each option with a tag that no other option has, such as `type=click`. */
export function labelOptions(options: UnionOption[], compiled: CompiledSchema): Map<UnionOption, string | undefined> {
  if (options.length < 2) return new Map();
  const tags = options.map((option) =>
    [...getEnumProperties(option, compiled)].flatMap(([name, values]) =>
      values.length === 1 ? `${name}=${values.join()}` : [],
    ),
  );
  const uses = new Map<string, number>();
  for (const tag of tags.flat()) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  return new Map(options.map((option, index) => [option, tags[index]?.find((tag) => uses.get(tag) === 1)]));
}

/** Above this many pairs of options, constants are matched by value instead of by score. */
const MAX_SCORED_PAIRS = 10_000;

export function matchOptions(
  kind: JsonKind,
  options: BeforeAfter<UnionOption[]>,
  compiled: BeforeAfter<CompiledSchema>,
): Matching<UnionOption> {
  if (options.before.length * options.after.length <= MAX_SCORED_PAIRS) return matchByScore(kind, options, compiled);
  const byValue = new Map(
    options.after.flatMap((option) => (option.enumValues ? [[stableStringify(option.enumValues), option]] : [])),
  );
  const taken = new Set<UnionOption>();
  const constants = options.before.flatMap((before) => {
    const after = before.enumValues && byValue.get(stableStringify(before.enumValues));
    if (!after || taken.has(after)) return [];
    taken.add(before).add(after);
    return [{ before, after }];
  });
  const others = matchByScore(
    kind,
    mapVersions((version) => options[version].filter(({ enumValues }) => !enumValues)),
    compiled,
  );
  const unpaired = mapVersions((version) => [
    ...others[version],
    ...options[version].filter((option) => option.enumValues && !taken.has(option)),
  ]);
  return { pairs: [...constants, ...others.pairs], ...unpaired };
}

function matchByScore(
  kind: JsonKind,
  options: BeforeAfter<UnionOption[]>,
  compiled: BeforeAfter<CompiledSchema>,
): Matching<UnionOption> {
  const [before, after] = [options.before[0], options.after[0]];
  if (before && after && options.before.length + options.after.length === 2)
    return { pairs: [{ before, after }], before: [], after: [] };

  compiled.before.terms.budget.spend(options.before.length * options.after.length * 3);
  const profiles = mapVersions((version) => options[version].map((option) => profileOption(option, compiled[version])));
  const hasGrown = options.after.length > options.before.length;
  const matched = matchGreedily(profiles, ({ before, after }) => {
    let score = 1 + (before.term === after.term ? 10 : 0);
    for (const [name, values] of after.lists) {
      const old = before.lists.get(name);
      if (!old || values.length > 1) continue;
      // No match if the tag has a different value, or if the old object was split into one option per tag value.
      if (old.length === 1 ? old[0] !== values[0] : hasGrown) return 0;
      score++;
    }
    const featureScore = similarity(before.features, after.features);
    return kind === 'object' && !featureScore && before.features.size + after.features.size > 0
      ? 0
      : score + featureScore;
  });
  return {
    pairs: matched.pairs.map((pair) => mapVersions((version) => pair[version].option)),
    ...mapVersions((version) => matched[version].map(({ option }) => option)),
  };
}

const profileOption = (option: UnionOption, compiled: CompiledSchema) => ({
  option,
  term: compiled.compiler.compileAll(option.schemas.slice(-1)),
  lists: getEnumProperties(option, compiled),
  features: new Set([
    ...option.listKeys('properties').map((name) => `.${name}`),
    ...option.required.map((name) => `!${name}`),
    ...(option.enumValues?.map(stableStringify) ?? []),
    ...option.parts
      .slice(1)
      .flatMap((part) => ['format', 'title', '$ref'].flatMap((key) => textField(part, key) ?? [])),
  ]),
});

export interface PropertyInfo {
  name: string;
  position: SchemaPosition;
  required: boolean;
}

const splitWords = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.map((word) => word.replace(/s$/, '')) ?? [];

/** Returns the outermost value of a keyword at a position. */
export const getAnnotation = ({ options }: Pick<SchemaPosition, 'options'>, keyword: string): Json | undefined =>
  field(options[0]?.findPartWith([keyword]), keyword);

/** A likely rename keeps the type, and is similar enough in name, description and whether it is required. */
export function matchRenames(properties: BeforeAfter<PropertyInfo[]>): Matching<PropertyInfo> {
  if (!properties.before.length || !properties.after.length) return { ...properties, pairs: [] };
  const isOnlyCandidate = properties.before.length === 1 && properties.after.length === 1;
  const profiles = mapVersions((version) =>
    properties[version].map((property) => {
      const words = splitWords(property.name);
      const descriptionWords = splitWords(stableStringify(getAnnotation(property.position, 'description') ?? ''));
      return {
        ...property,
        kinds: new Set(property.position.options.flatMap((option) => option.kinds.filter((kind) => kind !== 'null'))),
        normalizedName: words.join(''),
        words: new Set(words),
        descriptionWords: new Set(descriptionWords),
        descriptionStart: descriptionWords.length >= 5 && descriptionWords.slice(0, 5).join(),
      };
    }),
  );
  return matchGreedily(profiles, ({ before, after }) => {
    if (before.normalizedName && before.normalizedName === after.normalizedName) return 10;
    if (!similarity(before.kinds, after.kinds)) return 0;
    const signals: [strength: boolean | number, weight: number][] = [
      [similarity(before.words, after.words), 1.3],
      [similarity(before.descriptionWords, after.descriptionWords), 1.5],
      [before.descriptionStart !== false && before.descriptionStart === after.descriptionStart, 0.6],
      [before.required && after.required, isOnlyCandidate ? 0.65 : 0.3],
      [isOnlyCandidate && before.required === after.required, 0.2],
      [!before.descriptionWords.size && !after.descriptionWords.size, 0.2],
    ];
    return signals.reduce((sum, [strength, weight]) => sum + Number(strength) * weight, 0);
  });
}
