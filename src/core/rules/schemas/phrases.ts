// Phrases that the messages about inputs and outputs share.
import { isSameJson, stableStringify, type Json, type JsonObject } from '../../model/json.ts';
import { code, formatList, jsonLiteral } from '../../model/text.ts';
import type { SchemaSide } from '../../schema/compare-schemas.ts';
import type { ChangeContext, SchemaChange } from '../../schema/diff/types.ts';
import { getKind, JSON_KINDS, type UndecidedReason } from '../../schema/terms.ts';
import type { Diagnostic } from '../diagnostic.ts';

/** The rule and the text to report for one schema change. */
export type SchemaChangeText = Pick<Diagnostic, 'rule' | 'message' | 'fix' | 'migration' | 'wording' | 'deprecated'>;

export type ChangeByKind<Is extends SchemaChange['is']> = Extract<SchemaChange, { is: Is }>;

export { NOTHING_TO_DO } from '../change/rules.ts';

export function describePath(side: SchemaSide, path: string): string {
  if (side === 'input') return path ? code(path) : 'The input';
  return path ? `${code(path)} in the result` : 'The result';
}

export const formatValues = (values: Json[], conjunction = 'and'): string =>
  formatList(values.map(jsonLiteral), 6, conjunction);

export function formatTypes(types: string[]): string {
  if (types.length === JSON_KINDS.length && types.includes('number')) return 'anything';
  const named = types.map((type) => (type === 'null' ? type : `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`));
  return formatList(named, JSON_KINDS.length, 'or') || 'nothing';
}

export const formatNames = (names: string[], max?: number): string =>
  formatList(
    names.map((name) => code(name)),
    max,
  );

export const formatOption = (label: string): string => `the option ${code(label, 80)}`;

/** For example: "now has `maximum: 50` (was `maximum: 100`)". */
export function describeLimitChange(
  { keyword, before, after }: ChangeByKind<'limit'>,
  context?: ChangeContext,
): string {
  if (Array.isArray(after.enum)) return `is now limited to ${formatChoices(after.enum, context?.otherTypes)}`;
  if (Array.isArray(before.enum)) return `is no longer limited to ${formatChoices(before.enum, context?.otherTypes)}`;
  if (keyword === 'patternProperties') return describeKeyPatterns(before[keyword], after[keyword]);
  // A boolean `exclusiveMinimum` or `exclusiveMaximum` means nothing without the bound beside it.
  const hasFlag = [before, after].some(
    (limit) => typeof (limit.exclusiveMinimum ?? limit.exclusiveMaximum) === 'boolean',
  );
  const changed = Object.entries(before).filter(([key, value]) => hasFlag || !isSameJson(value, after[key]));
  const [oldText, newText] = [Object.fromEntries(changed), after].map(formatLimit);
  if (!newText) return `no longer has ${oldText}`;
  if (newText === formatLimit(before)) return `has a different ${code(keyword)}`;
  return `now has ${newText}${oldText ? ` (was ${oldText})` : ''}`;
}

/** Lists an enum's values, and what the other options of its union allow. */
function formatChoices(values: Json[], otherTypes: string[] = []): string {
  const kinds = new Set<string>(values.map(getKind));
  const others = otherTypes.map((type) =>
    kinds.has(type === 'integer' ? 'number' : type) ? `certain other ${type}s` : formatTypes([type]),
  );
  return [formatValues(values, 'or'), ...others].join(', or ');
}

function describeKeyPatterns(removed: Json | undefined, added: Json | undefined): string {
  const describe = (verb: string, patterns: Json | undefined) =>
    Array.isArray(patterns) && patterns.length ? [`${verb} keys that match ${formatValues(patterns, 'or')}`] : [];
  return [...describe('now declares', added), ...describe('no longer declares', removed)].join(', and ');
}

const formatLimit = (limit: JsonObject): string =>
  formatList(
    Object.entries(limit).map(([key, value]) =>
      code(`${key}: ${typeof value === 'string' ? value : stableStringify(value)}`, 80),
    ),
  );

export function schemaUndecided(where: string, { problem, keyword, value }: UndecidedReason): SchemaChangeText {
  const cause = `${code(keyword ?? 'schema')}${value === undefined ? '' : ` ${jsonLiteral(value)}`}`;
  const checkManually = 'Check by hand that existing clients still work.';
  const reasons: Record<UndecidedReason['problem'], [string, string]> = {
    invalid: [
      keyword ? `${cause} is not valid JSON Schema` : `${jsonLiteral(value)} is not a schema object`,
      'Correct it, if it is in the new version.',
    ],
    dangling: [
      `${cause} points at nothing`,
      'Add the definition or correct the reference, if it is in the new version.',
    ],
    remote: [`${cause} points outside the schema, and is never fetched`, 'Put the definition under `$defs`.'],
    circular: [
      `${cause} leads back to itself`,
      'Break the cycle: a schema may refer to itself only inside a property or an item.',
    ],
    unsupported: [`${cause} is beyond what can be decided`, checkManually],
    'too-complex': [`${keyword ? cause : 'the schema'} is too complex to decide`, checkManually],
    'internal-error': [
      `the comparison failed with ${jsonLiteral(value)}`,
      `${checkManually} This is a bug in menulock: please report it.`,
    ],
    unconfirmed: ['the validator did not confirm the value that seems to break', checkManually],
  };
  const [reason, fix] = reasons[problem];
  return { rule: 'schema/undecided', message: `${where} changed and could not be judged: ${reason}.`, fix };
}
