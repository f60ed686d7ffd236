// Phrases that inputs and outputs share.
import { sameJson, stableText, type Json, type JsonObject } from '../../model/json.ts';
import { code, formatList, literal } from '../../model/text.ts';
import type { Side } from '../../schema/compare.ts';
import type { Change } from '../../schema/diff/edit.ts';
import { KINDS, type Doubt } from '../../schema/terms.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { SCHEMA_RULES } from './rules.ts';

export type SchemaRuleId = keyof typeof SCHEMA_RULES;

/** What a rule says of one difference. */
export type Wording = Pick<Diagnostic, 'rule' | 'message' | 'fix' | 'migration' | 'wording' | 'deprecated'>;

export type ChangeOf<Is extends Change['is']> = Extract<Change, { is: Is }>;

export { NOTHING_TO_DO } from '../change/rules.ts';

export function placeOf(side: Side, path: string): string {
  if (side === 'input') return path ? code(path) : 'The input';
  return path ? `${code(path)} in the result` : 'The result';
}

export const valueList = (values: Json[], conjunction = 'and'): string =>
  formatList(values.map(literal), 6, conjunction);

export function typeList(types: string[]): string {
  if (types.length === KINDS.length && types.includes('number')) return 'anything';
  const named = types.map((type) => (type === 'null' ? type : `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`));
  return formatList(named, KINDS.length, 'or') || 'nothing';
}

export const nameList = (names: string[], most?: number): string =>
  formatList(
    names.map((name) => code(name)),
    most,
  );

export const optionName = (label: string): string => `the option ${code(label, 80)}`;

/** "now has `maximum: 50` (was `maximum: 100`)". */
export function limitPhrase({ keyword, before, after }: ChangeOf<'limit'>): string {
  if (Array.isArray(after.enum)) return `is now limited to ${valueList(after.enum, 'or')}`;
  if (Array.isArray(before.enum)) return `is no longer limited to ${valueList(before.enum, 'or')}`;
  const edited = Object.entries(before).filter(([key, value]) => !sameJson(value, after[key]));
  const [was, now] = [Object.fromEntries(edited), after].map(limitText);
  if (!now) return `no longer has ${was}`;
  if (now === limitText(before)) return `has a different ${code(keyword)}`;
  return `now has ${now}${was ? ` (was ${was})` : ''}`;
}

const limitText = (limit: JsonObject): string =>
  formatList(
    Object.entries(limit).map(([key, value]) =>
      code(`${key}: ${typeof value === 'string' ? value : stableText(value)}`, 80),
    ),
  );

export function undecided(place: string, { problem, keyword, value }: Doubt): Wording {
  const culprit = `${code(keyword ?? 'schema')}${value === undefined ? '' : ` ${literal(value)}`}`;
  const byHand = 'Check by hand that existing clients still work.';
  const reasons: Record<Doubt['problem'], [string, string]> = {
    invalid: [
      keyword ? `${culprit} is not valid JSON Schema` : `${literal(value)} is not a schema object`,
      'Correct it, if it is in the new version.',
    ],
    dangling: [
      `${culprit} points at nothing`,
      'Add the definition or correct the reference, if it is in the new version.',
    ],
    remote: [`${culprit} points outside the schema, and is never fetched`, 'Put the definition under `$defs`.'],
    circular: [
      `${culprit} leads back to itself`,
      'Break the cycle: a schema may refer to itself only inside a property or an item.',
    ],
    unsupported: [`${culprit} is beyond what can be decided`, byHand],
    'too-complex': [`${keyword ? culprit : 'the schema'} is too complex to decide`, byHand],
    fault: [`the comparison failed with ${literal(value)}`, `${byHand} This is a bug in menulock: please report it.`],
    unconfirmed: ['the validator did not confirm the value that seems to break', byHand],
  };
  const [reason, fix] = reasons[problem];
  return { rule: 'schema/undecided', message: `${place} changed and could not be judged: ${reason}.`, fix };
}
