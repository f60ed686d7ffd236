// The values that `input/tightened` may refuse, and the signs in a schema that callers do send them.
import { field, isObject, textField, type Json, type JsonObject } from '../../model/json.ts';
import type { DiffLocation } from '../../schema/diff/types.ts';

export type EdgeValue = 'emptyString' | 'emptyArray' | 'zero' | 'negative' | 'fraction' | 'belowOne';

/** Each class of values, as a schema that means the same in every dialect. */
export const EDGE_VALUES: Record<EdgeValue, JsonObject> = {
  emptyString: { type: 'string', maxLength: 0 },
  emptyArray: { type: 'array', maxItems: 0 },
  zero: { enum: [0] },
  negative: { type: 'number', not: { minimum: 0 } },
  fraction: { type: 'number', not: { type: 'integer' } },
  /** Between 0 and 1, without either. */
  belowOne: { type: 'number', not: { anyOf: [{ maximum: 0 }, { minimum: 1 }] } },
};

/** A range this narrow, such as 0 to 1 or -1 to 1, has too few integers to be meant for them. */
const MAX_FRACTIONAL_RANGE = 2;
/** A hyphen after a letter or a digit, as in `UTF-8` or `1-100`, is not a sign. */
const NUMBER_LITERAL = /(?<![a-z\d])[-−–]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/gi;
const EMPTY_STRING_LITERAL = /""|''|“”|‘’|(?<!`)``(?!`)/;
const EMPTY_ARRAY_LITERAL = /\[\s*\]/;
/** A pattern with an empty alternative, or one that is optional as a whole. */
const EMPTY_PATTERN = /\^\$|\((\?:)?\||\|\)|^\^\(.*\)\?\$$/;

function classify(value: Json): EdgeValue[] {
  if (value === '') return ['emptyString'];
  if (Array.isArray(value)) return value.length ? [] : ['emptyArray'];
  if (typeof value !== 'number') return [];
  const sign: EdgeValue[] = value > 0 ? [] : [value === 0 ? 'zero' : 'negative'];
  return Number.isInteger(value) ? sign : [...sign, 'fraction'];
}

/** Lists a value and those inside it, without the properties that `follows` rejects. */
function listNested(value: Json, follows: (key: string) => boolean): Json[] {
  const found = [value];
  for (const each of found) {
    if (Array.isArray(each)) for (const item of each) found.push(item);
    else if (isObject(each)) for (const [key, item] of Object.entries(each)) if (follows(key)) found.push(item);
  }
  return found;
}

export const hasEdgeValue = (value: Json): boolean =>
  listNested(value, () => true).some((each) => classify(each).length > 0);

/** Returns the edge values that the old schema points to, at this location or in one that contains it. */
export function findSuggestedValues(location: DiffLocation): Set<EdgeValue> {
  const own = listParts(location);
  const outer = listAncestors(location).flatMap(listParts);
  // An example for a whole object also has values for other properties. A map's keys are not in the path.
  const mayLeadHere = (key: string) => location.path.includes(key) || /[*/]/.test(location.path);
  const inside = (sample: Json) => listNested(sample, mayLeadHere).slice(1);
  const suggested = new Set([
    ...[...own.flatMap(listSamples), ...outer.flatMap(listSamples).flatMap(inside)].flatMap(classify),
    ...[...own, ...outer].flatMap(readLiterals),
    ...readLimits(own),
  ]);
  if (suggested.has('fraction') || suggested.has('zero') || suggested.has('negative')) suggested.add('belowOne');
  return suggested;
}

const listParts = ({ before }: DiffLocation): JsonObject[] => [
  ...new Set(before.options.flatMap(({ declaringParts }) => declaringParts)),
];

function listAncestors({ parents }: DiffLocation): DiffLocation[] {
  const ancestors = new Set(parents);
  for (const ancestor of ancestors) for (const parent of ancestor.parents) ancestors.add(parent);
  return [...ancestors];
}

const listSamples = (part: JsonObject): Json[] =>
  ['default', 'const', 'example', 'examples', 'enum'].flatMap((keyword) => {
    const value = field(part, keyword);
    if (value === undefined) return [];
    return Array.isArray(value) && ['examples', 'enum'].includes(keyword) ? value : [value];
  });

function readLiterals(part: JsonObject): EdgeValue[] {
  const text = ['title', 'description'].map((keyword) => textField(part, keyword) ?? '').join('\n');
  const literals = text.match(NUMBER_LITERAL) ?? [];
  const numbers = literals.map((literal) => Number(literal.replace(/^[−–]/, '-')));
  const found = numbers.flatMap(classify);
  const isUnitRange = numbers.includes(1) && (numbers.includes(0) || numbers.includes(-1));
  if (isUnitRange || literals.some((literal) => literal.includes('.'))) found.push('fraction');
  if (EMPTY_STRING_LITERAL.test(text)) found.push('emptyString');
  if (EMPTY_ARRAY_LITERAL.test(text)) found.push('emptyArray');
  return found;
}

/** A declared lower bound is a promise that everything above it is accepted, even if the bound is 0. */
function readLimits(parts: JsonObject[]): EdgeValue[] {
  // Generators write the range of the integer type as bounds, and those promise nothing.
  const read = (...keywords: string[]) =>
    parts
      .flatMap((part) => keywords.map((keyword) => field(part, keyword)))
      .filter((value): value is number => typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER);
  const [lower, upper] = [read('minimum', 'exclusiveMinimum'), read('maximum', 'exclusiveMaximum')];
  const isNarrow = upper.some((max) => (lower.length ? lower : [0]).some((min) => max - min <= MAX_FRACTIONAL_RANGE));
  const isUnsigned = parts.some((part) => textField(part, 'format')?.startsWith('uint'));
  const hasEmptyPattern = parts.some((part) => EMPTY_PATTERN.test(textField(part, 'pattern') ?? ''));
  const signs: [boolean, ...EdgeValue[]][] = [
    [read('minLength', 'maxLength').includes(0) || hasEmptyPattern, 'emptyString'],
    [read('minItems', 'maxItems').includes(0), 'emptyArray'],
    [lower.length > 0 || isUnsigned || upper.some((max) => max <= 0), 'zero', 'negative'],
    [isNarrow, 'zero', 'fraction'],
    [![...lower, ...upper, ...read('multipleOf')].every(Number.isInteger), 'fraction'],
  ];
  return signs.flatMap(([isPresent, ...values]) => (isPresent ? values : []));
}
