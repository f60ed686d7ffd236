// Which option, or which property, became which.
import { field, stableText, textField, type Json } from '../../model/json.ts';
import type { Option } from '../option.ts';
import type { Place, Reading } from '../reading.ts';
import type { Kind } from '../terms.ts';
import { both, type Both } from './edit.ts';

interface Matching<T> extends Both<T[]> {
  /** `before` and `after` hold what is left over. */
  pairs: Both<T>[];
}

/** Pairs the best scores first, each item once. A score below 1 is no match. */
function match<T>(items: Both<T[]>, score: (pair: Both<T>) => number): Matching<T> {
  const ranked = items.before
    .flatMap((before) => items.after.map((after) => ({ before, after, score: score({ before, after }) })))
    .filter((pair) => pair.score >= 1)
    .sort((a, b) => b.score - a.score);
  const left = both((when) => new Set(items[when]));
  const pairs = ranked.filter(
    ({ before, after }) => left.after.has(after) && left.before.delete(before) && left.after.delete(after),
  );
  const places = new Map(items.before.map((item, place) => [item, place]));
  pairs.sort((a, b) => (places.get(a.before) ?? 0) - (places.get(b.before) ?? 0));
  return { pairs, ...both((when) => [...left[when]]) };
}

/** From 0, for nothing in common, to 1. */
function overlap(before: Set<string>, after: Set<string>): number {
  let shared = 0;
  for (const item of before) if (after.has(item)) shared++;
  return shared && shared / (before.size + after.size - shared);
}

/** The properties whose values an option lists. One that has a single value is a tag. */
function listsOf(option: Option, reading: Reading): Map<string, string[]> {
  const text = (value: Json) => (typeof value === 'string' ? value : stableText(value));
  const lists = option.keys('properties').flatMap((name): [string, string[]][] => {
    const [only, ...others] = reading.property(option, name).options;
    return only?.listed && !others.length ? [[name, only.listed.map(text)]] : [];
  });
  return new Map(lists);
}

/** For each of a union's objects, the tag that tells it from the others: `type=click`. */
export function labelsOf(options: Option[], reading: Reading): Map<Option, string | undefined> {
  if (options.length < 2) return new Map();
  const tags = options.map((option) =>
    [...listsOf(option, reading)].flatMap(([name, values]) => (values.length === 1 ? `${name}=${values.join()}` : [])),
  );
  const uses = new Map<string, number>();
  for (const tag of tags.flat()) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  return new Map(options.map((option, index) => [option, tags[index]?.find((tag) => uses.get(tag) === 1)]));
}

/** With more pairs of options than this, constants are paired by their value instead of by a score. */
const MOST_SCORED_PAIRS = 10_000;

export function matchOptions(kind: Kind, options: Both<Option[]>, readings: Both<Reading>): Matching<Option> {
  if (options.before.length * options.after.length <= MOST_SCORED_PAIRS) return matchByScore(kind, options, readings);
  const byValue = new Map(
    options.after.flatMap((option) => (option.listed ? [[stableText(option.listed), option]] : [])),
  );
  const taken = new Set<Option>();
  const constants = options.before.flatMap((before) => {
    const after = before.listed && byValue.get(stableText(before.listed));
    if (!after || taken.has(after)) return [];
    taken.add(before).add(after);
    return [{ before, after }];
  });
  const others = matchByScore(
    kind,
    both((when) => options[when].filter(({ listed }) => !listed)),
    readings,
  );
  const unpaired = both((when) => [
    ...others[when],
    ...options[when].filter((option) => option.listed && !taken.has(option)),
  ]);
  return { pairs: [...constants, ...others.pairs], ...unpaired };
}

function matchByScore(kind: Kind, options: Both<Option[]>, readings: Both<Reading>): Matching<Option> {
  const [before, after] = [options.before[0], options.after[0]];
  if (before && after && options.before.length + options.after.length === 2)
    return { pairs: [{ before, after }], before: [], after: [] };

  readings.before.terms.budget.spend(options.before.length * options.after.length * 3);
  const profiles = both((when) => options[when].map((option) => profileOf(option, readings[when])));
  const hasGrown = options.after.length > options.before.length;
  const matched = match(profiles, ({ before, after }) => {
    let score = 1 + (before.term === after.term ? 10 : 0);
    for (const [name, values] of after.lists) {
      const old = before.lists.get(name);
      if (!old || values.length > 1) continue;
      // Another case of the same tag; or one part of an object that was split by its tag.
      if (old.length === 1 ? old[0] !== values[0] : hasGrown) return 0;
      score++;
    }
    const likeness = overlap(before.traits, after.traits);
    return kind === 'object' && !likeness && before.traits.size + after.traits.size > 0 ? 0 : score + likeness;
  });
  return {
    pairs: matched.pairs.map((pair) => both((when) => pair[when].option)),
    ...both((when) => matched[when].map(({ option }) => option)),
  };
}

const profileOf = (option: Option, reading: Reading) => ({
  option,
  term: reading.accepting.all(option.schemas.slice(-1)),
  lists: listsOf(option, reading),
  traits: new Set([
    ...option.keys('properties').map((name) => `.${name}`),
    ...option.required.map((name) => `!${name}`),
    ...(option.listed?.map(stableText) ?? []),
    ...option.parts
      .slice(1)
      .flatMap((part) => ['format', 'title', '$ref'].flatMap((key) => textField(part, key) ?? [])),
  ]),
});

export interface Property {
  name: string;
  place: Place;
  required: boolean;
}

const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.map((word) => word.replace(/s$/, '')) ?? [];

/** The outermost value of a keyword at a place. */
export const noteAt = ({ options }: Pick<Place, 'options'>, keyword: string): Json | undefined =>
  field(options[0]?.owner([keyword]), keyword);

/** A likely rename keeps the type, and enough of the name, the description or the role. */
export function matchRenames(properties: Both<Property[]>): Matching<Property> {
  if (!properties.before.length || !properties.after.length) return { ...properties, pairs: [] };
  const isSole = properties.before.length === 1 && properties.after.length === 1;
  const profiles = both((when) =>
    properties[when].map((property) => {
      const words = wordsOf(property.name);
      const prose = wordsOf(stableText(noteAt(property.place, 'description') ?? ''));
      return {
        ...property,
        kinds: new Set(property.place.options.flatMap((option) => option.kinds.filter((kind) => kind !== 'null'))),
        letters: words.join(''),
        words: new Set(words),
        prose: new Set(prose),
        opening: prose.length >= 5 && prose.slice(0, 5).join(),
      };
    }),
  );
  return match(profiles, ({ before, after }) => {
    if (before.letters && before.letters === after.letters) return 10;
    if (!overlap(before.kinds, after.kinds)) return 0;
    const clues: [holds: boolean | number, weight: number][] = [
      [overlap(before.words, after.words), 1.3],
      [overlap(before.prose, after.prose), 1.5],
      [before.opening !== false && before.opening === after.opening, 0.6],
      [before.required && after.required, isSole ? 0.65 : 0.3],
      [isSole && before.required === after.required, 0.2],
      [!before.prose.size && !after.prose.size, 0.2],
    ];
    return clues.reduce((sum, [holds, weight]) => sum + Number(holds) * weight, 0);
  });
}
