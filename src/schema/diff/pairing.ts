// Which option, or which property, became which.
import { field, stableText, textField, type Json } from '../../model/json.ts';
import type { Option } from '../option.ts';
import type { Place, Reading } from '../reading.ts';
import type { Kind } from '../terms.ts';
import { both, type Both } from './edit.ts';

export interface Matching<T> extends Both<T[]> {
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
  pairs.sort((a, b) => items.before.indexOf(a.before) - items.before.indexOf(b.before));
  return { pairs, ...both((when) => [...left[when]]) };
}

/** From 0, for nothing in common, to 1. */
function overlap({ before, after }: Both<string[]>): number {
  const all = new Set([...before, ...after]).size;
  return all && (new Set(before).size + new Set(after).size - all) / all;
}

/** The properties that an option fixes to one value. */
function tagsOf(option: Option, reading: Reading): Map<string, Json> {
  const fixed = option.keys('properties').flatMap((name): [string, Json][] => {
    const [only, ...others] = reading.property(option, name).options;
    return only?.listed?.length === 1 && !others.length ? [[name, only.listed[0] ?? null]] : [];
  });
  return new Map(fixed);
}

/** For each of a union's objects, what tells it from the others: `type=click`. */
export function labelsOf(options: Option[], reading: Reading): Map<Option, string> {
  if (options.length < 2) return new Map();
  const tagged = options.map((option) => ({ option, tags: [...tagsOf(option, reading)].map(tagText) }));
  const uses = new Map<string, number>();
  for (const tag of tagged.flatMap(({ tags }) => tags)) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  return new Map(
    tagged.flatMap(({ option, tags }) =>
      tags
        .filter((tag) => uses.get(tag) === 1)
        .slice(0, 1)
        .map((tag) => [option, tag]),
    ),
  );
}

const tagText = ([name, value]: [string, Json]): string =>
  `${name}=${typeof value === 'string' ? value : stableText(value)}`;

export function matchOptions(kind: Kind, options: Both<Option[]>, readings: Both<Reading>): Matching<Option> {
  const profiles = both((when) =>
    options[when].map((option) => ({
      option,
      term: readings[when].accepting.all(option.schemas.slice(-1)),
      tags: kind === 'object' ? tagsOf(option, readings[when]) : new Map<string, Json>(),
      traits: [
        ...option.keys('properties').map((name) => `.${name}`),
        ...option.required.map((name) => `!${name}`),
        ...(option.listed?.map(stableText) ?? []),
        ...option.parts.flatMap((part) => ['format', 'title', '$ref'].flatMap((key) => textField(part, key) ?? [])),
      ],
    })),
  );
  const isSole = options.before.length === 1 && options.after.length === 1;
  readings.before.terms.budget.spend(options.before.length * options.after.length);
  const matched = match(profiles, ({ before, after }) => {
    const shared = [...before.tags].filter(([name]) => after.tags.has(name));
    const likeness = overlap({ before: before.traits, after: after.traits });
    const isOtherCase = shared.some(([name, value]) => after.tags.get(name) !== value);
    // An object that was split by the values of one property did not become any one of the parts.
    const isSplit = [...after.tags.keys()].some(
      (name) => (readings.before.property(before.option, name).options[0]?.listed?.length ?? 0) > 1,
    );
    const isUnlike = kind === 'object' && !likeness && before.traits.length + after.traits.length > 0;
    if (!isSole && (isOtherCase || isUnlike || (isSplit && options.after.length > options.before.length))) return 0;
    return 1 + likeness + shared.length + (before.term === after.term ? 10 : 0);
  });
  return {
    pairs: matched.pairs.map((pair) => both((when) => pair[when].option)),
    ...both((when) => matched[when].map(({ option }) => option)),
  };
}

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
  const isSole = properties.before.length === 1 && properties.after.length === 1;
  return match(properties, (pair) => {
    const kinds = both((when) =>
      pair[when].place.options.flatMap((option) => option.kinds.filter((k) => k !== 'null')),
    );
    const names = both((when) => wordsOf(pair[when].name));
    const prose = both((when) => wordsOf(stableText(noteAt(pair[when].place, 'description') ?? '')));
    if (names.before.join('') === names.after.join('')) return 10;
    if (!overlap(kinds)) return 0;
    const [required, optional] = [true, false].map(
      (flag) => pair.before.required === flag && pair.after.required === flag,
    );
    const opensAlike = prose.before.length >= 5 && prose.before.slice(0, 5).join() === prose.after.slice(0, 5).join();
    const isUndescribed = !prose.before.length && !prose.after.length;
    const role = (required ? (isSole ? 0.85 : 0.3) : 0) + (optional && isSole ? 0.2 : 0);
    return 1.3 * overlap(names) + 1.5 * overlap(prose) + role + (opensAlike ? 0.6 : 0) + (isUndescribed ? 0.2 : 0);
  });
}
