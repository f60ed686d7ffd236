// The ranges of the machine types that generators name in `format` or write out as bounds.
import { textField, type Json } from '../model/json.ts';
import type { UnionOption } from './union-option.ts';

interface NumberFormat {
  min: number;
  max: number;
  isInteger: boolean;
}

/** The largest values of a JavaScript integer, int64, uint64, float (in two roundings) and double. */
const TYPE_LIMITS = [2 ** 53 - 1, 2 ** 53, 2 ** 63, 2 ** 64, 3.4028235e38, 3.4028234663852886e38, Number.MAX_VALUE];

/** True for an upper bound that only states the range of a wide type. Negate a lower bound to test it. */
export const isTypeLimit = (limit: number): boolean => TYPE_LIMITS.includes(limit);

function parseNumberFormat(format: Json | undefined): NumberFormat | undefined {
  if (typeof format !== 'string') return undefined;
  if (/^(float(32|64)?|double|decimal)$/.test(format)) return { min: -Infinity, max: Infinity, isInteger: false };
  const match = /^(u?)int(8|16|32|64|128)?$/.exec(format);
  if (!match) return undefined;
  const bits = Number(match[2] ?? 64);
  const count = bits < 64 ? 2 ** bits : Infinity;
  return { ...(match[1] ? { min: 0, max: count - 1 } : { min: -count / 2, max: count / 2 - 1 }), isInteger: true };
}

const getFormat = (option: UnionOption) => textField(option.findPartWith(['format']), 'format');

/** Returns the option's declared bounds. Its format supplies a bound that it does not declare. */
export function getNumberRange(option: UnionOption): { min: number; max: number } {
  const format = parseNumberFormat(getFormat(option));
  const listBounds = (keywords: string[], sign: number) =>
    keywords
      .flatMap((keyword) => option.getValues(keyword))
      .filter((limit): limit is number => typeof limit === 'number' && !isTypeLimit(sign * limit));
  const [lower, upper] = [
    listBounds(['minimum', 'exclusiveMinimum'], -1),
    listBounds(['maximum', 'exclusiveMaximum'], 1),
  ];
  return {
    min: lower.length ? Math.max(...lower) : (format?.min ?? -Infinity),
    max: upper.length ? Math.min(...upper) : (format?.max ?? Infinity),
  };
}

export const hasNumberFormat = (option: UnionOption): boolean => parseNumberFormat(getFormat(option)) !== undefined;

/** True if the reader has a numeric format that holds every number that the writer can send. */
export function fitsNumberFormat(writer: UnionOption, reader: UnionOption): boolean {
  const format = parseNumberFormat(getFormat(reader));
  // On a string, a numeric format limits the text.
  if (!format || writer.kinds.some((kind) => kind !== 'number' && kind !== 'null')) return false;
  if (getFormat(writer) !== undefined && !hasNumberFormat(writer)) return false;
  const { min, max } = getNumberRange(writer);
  // If the reader's type refuses fractions, that is reported as a change of type.
  const fitsFractions = !format.isInteger || writer.isIntegerOnly || reader.isIntegerOnly;
  return fitsFractions && min >= format.min && max <= format.max;
}
