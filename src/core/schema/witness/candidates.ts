// Lists the values that a caller might send for one property, most plausible first.
import { field, textField, type Json, type JsonObject } from '../../model/json.ts';
import { getStringFormat } from '../string-formats.ts';
import { getKind } from '../terms.ts';
import { listMentionedNumbers, listQuotedValues } from './description-values.ts';
import { listNameValues } from './name-values.ts';
import { respell, stretch } from './text-variants.ts';

/** What is known about a value. */
export interface ValueSource {
  /** The name of its property. An item has the name of its array. */
  name: string;
  /** The schemas that apply to it. */
  parts: JsonObject[];
  /** What the defaults, examples and description of the value around it have in its place. */
  inherited: Json[];
  /** The schemas of the object that has the property. */
  parentParts: JsonObject[];
}

const MAX_VALUES_PER_SOURCE = 20;
const ROUND_NUMBERS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 60_000, 100_000, 1_000_000];
/** Ajv does not check `format`, so a quoted value must look like its format. Other formats take no quoted values. */
const FORMAT_SHAPES = new Map(
  Object.entries({
    uri: /^[a-z][a-z\d+.-]*:\/\/\S+$/,
    url: /^https?:\/\/\S+$/,
    email: /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/,
    uuid: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
    date: /^\d{4}-\d\d-\d\d$/,
    'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/,
    time: /^\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)?$/,
    duration: /^P(?=.)(\d+[YMWD])*(T(\d+[HMS])+)?$/,
    hostname: /^[a-z\d-]+(\.[a-z\d-]+)+$/,
    ipv4: /^\d{1,3}(\.\d{1,3}){3}$/,
  }),
);

const take = <T>(values: T[]): T[] => values.slice(0, MAX_VALUES_PER_SOURCE);

const readValues = (parts: JsonObject[], keyword: string): Json[] =>
  parts.map((part) => field(part, keyword)).filter((value) => value !== undefined);

const readLists = (parts: JsonObject[], keyword: string): Json[] =>
  readValues(parts, keyword).flatMap((list) => (Array.isArray(list) ? take(list) : []));

const listDescriptions = (parts: JsonObject[]): string[] =>
  parts.flatMap((part) => textField(part, 'description') ?? []);

/** Lists the values that the schema's author wrote down: defaults, examples, and values quoted in the description. */
export function listStatedValues({ parts, inherited, parentParts }: ValueSource): Json[] {
  const isSibling = (name: string) => parentParts.some(({ properties }) => field(properties, name) !== undefined);
  const quoted = listDescriptions(parts).flatMap((description) => listQuotedValues(description, isSibling));
  const formatted = parts.find(getStringFormat);
  const fitsFormat = (value: Json) =>
    !formatted || (typeof value === 'string' && FORMAT_SHAPES.get(textField(formatted, 'format') ?? '')?.test(value));
  return [
    ...readValues(parts, 'default'),
    ...readLists(parts, 'examples'),
    // OpenAPI's spelling.
    ...readValues(parts, 'example'),
    ...take([...inherited, ...quoted].filter(fitsFormat)),
  ];
}

/** Whether text can be added to a value without breaking its format. */
export const canGrow = ({ parts }: ValueSource): boolean =>
  parts.every((part) => !getStringFormat(part) || /^(ur[il]|email)$/.test(textField(part, 'format') ?? ''));

function listStrings(source: ValueSource, stated: Json[], current: string): Json[] {
  const format = source.parts.map(getStringFormat).find(Boolean);
  const values = [...stated, ...(format?.samples ?? listNameValues(source.name))];
  const texts = values.filter((value) => typeof value === 'string').filter(Boolean);
  const seeds = texts.slice(0, 3);
  return [
    ...values,
    // The solver's value has a length that shows the break.
    ...(canGrow(source) ? seeds.flatMap((text) => stretch(text, current.length)) : []),
    ...(format ? [] : seeds.flatMap(respell)),
  ];
}

const listNumbers = ({ name, parts }: ValueSource, stated: Json[]): Json[] => [
  ...stated,
  ...listNameValues(name),
  ...take(listDescriptions(parts).flatMap(listMentionedNumbers)),
  ...ROUND_NUMBERS,
  // The safe integer range is a generator's bound, not the author's.
  ...readValues(parts, 'maximum').filter((bound) => typeof bound === 'number' && bound < Number.MAX_SAFE_INTEGER),
];

/** Lists replacements for `current` that have its type. They are not validated. */
export function listCandidates(source: ValueSource, current: Json, stated = listStatedValues(source)): Json[] {
  const listed = readLists(source.parts, 'enum');
  const list = (): Json[] => {
    if (listed.length) return [...stated, ...listed];
    if (typeof current === 'string') return listStrings(source, stated, current);
    return typeof current === 'number' ? listNumbers(source, stated) : [...stated, ...listNameValues(source.name)];
  };
  return [...new Set(list())].filter((value) => getKind(value) === getKind(current));
}

/** Suggests a string for something that has only a name and a description, such as an argument of a prompt. */
export function suggestText(name: string, description = ''): string {
  const [text] = listCandidates({ name, parts: [{ description }], inherited: [], parentParts: [] }, '');
  return typeof text === 'string' ? text : 'x';
}
