// Changes that any kind of entry can have.
import type { Subject } from '../../model/finding.ts';
import { differences, field, isObject, omit, sameJson, type Json } from '../../model/json.ts';
import { code, literal } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { NOTHING_TO_DO } from './rules.ts';

/** Two versions of one entry. */
export interface Versions {
  subject: Subject;
  before: Json;
  after: Json;
}

export const asProse = (value: Json | undefined): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);

export const edited = ({ before, after }: { before: string; after: string }): string =>
  !before ? 'was added' : !after ? 'was removed' : 'changed';

/** The versions of a field of the entry, as an entry of their own. */
export const inside = ({ subject, before, after }: Versions, key: string): Versions => ({
  subject,
  before: field(before, key) ?? {},
  after: field(after, key) ?? {},
});

const join = (...parts: string[]) => parts.filter(Boolean).join('.');

/** `within` is the path of the object that holds the words, where that is not the entry. */
export function wordingChanges({ subject, before, after }: Versions, within = ''): Diagnostic[] {
  return ['description', 'title'].flatMap((key): Diagnostic[] => {
    const values = [field(before, key), field(after, key)];
    if (sameJson(values[0], values[1])) return [];
    const path = join(within, key);
    const wording = { before: asProse(values[0]), after: asProse(values[1]) };
    if (wording.before === wording.after) return [respelled(subject, path)];
    const message = `The ${key}${within && within !== 'annotations' ? ` of ${code(within)}` : ''} ${edited(wording)}.`;
    const lost = key === 'description' && !wording.after;
    const fix = lost ? 'Put it back: it is all that tells the model when to use this.' : 'Check that it is still true.';
    return [
      { rule: lost ? 'description/removed' : 'description/changed', subject, path, message, fix, wording, values },
    ];
  });
}

export const respelled = (subject: Subject, path: string): Diagnostic => ({
  rule: 'field/respelled',
  subject,
  path,
  message: `${code(path)} is written differently and means the same.`,
  fix: NOTHING_TO_DO,
});

export function describeDifference(place: string, before: Json | undefined, after: Json | undefined): string {
  if (before === undefined) return `${place} was added, as ${literal(after)}.`;
  return after === undefined
    ? `${place} was removed.`
    : `${place} changed from ${literal(before)} to ${literal(after)}.`;
}

/** Whatever no other rule has `judged`, so that no difference goes unreported. */
export function otherChanges(
  { subject, before, after }: Versions,
  judged: readonly string[],
  within = '',
): Diagnostic[] {
  const rest = (value: Json) => (isObject(value) ? omit(value, ['description', 'title', ...judged]) : value);
  return differences(rest(before), rest(after), within).map(({ path, before: old, after: now }) => ({
    rule: 'field/changed',
    subject,
    path,
    message: path === 'icons' ? 'The icons changed.' : describeDifference(path ? code(path) : 'The entry', old, now),
    fix: 'Check that no client relies on the old value.',
    values: [old, now],
  }));
}
