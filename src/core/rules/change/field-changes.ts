// Changes that any kind of entry can have.
import type { Subject } from '../../model/finding.ts';
import { field, isObject, isSameJson, listJsonDifferences, omit, type Json } from '../../model/json.ts';
import { code, jsonLiteral } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { NOTHING_TO_DO } from './rules.ts';

/** Two versions of one entry. */
export interface EntryVersions {
  subject: Subject;
  before: Json;
  after: Json;
}

export const toText = (value: Json | undefined): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);

export const describeEdit = ({ before, after }: { before: string; after: string }): string =>
  !before ? 'was added' : !after ? 'was removed' : 'changed';

/** Returns both versions of one field, so that it can be compared like an entry. */
export const selectField = ({ subject, before, after }: EntryVersions, key: string): EntryVersions => ({
  subject,
  before: field(before, key) ?? {},
  after: field(after, key) ?? {},
});

const joinPath = (...parts: string[]) => parts.filter(Boolean).join('.');

/** Compares `description` and `title`. `parentPath` is set if they belong to a nested object. */
export function diffWording({ subject, before, after }: EntryVersions, parentPath = ''): Diagnostic[] {
  return ['description', 'title'].flatMap((key): Diagnostic[] => {
    const values = [field(before, key), field(after, key)];
    if (isSameJson(values[0], values[1])) return [];
    const path = joinPath(parentPath, key);
    const wording = { before: toText(values[0]), after: toText(values[1]) };
    if (wording.before === wording.after) return [fieldRespelled(subject, path)];
    const message = `The ${key}${parentPath && parentPath !== 'annotations' ? ` of ${code(parentPath)}` : ''} ${describeEdit(wording)}.`;
    const isRemoved = key === 'description' && !wording.after;
    const fix = isRemoved
      ? 'Restore it. The model relies on it to know when to use this.'
      : 'Check that it is still true.';
    return [
      { rule: isRemoved ? 'description/removed' : 'description/changed', subject, path, message, fix, wording, values },
    ];
  });
}

export const fieldRespelled = (subject: Subject, path: string): Diagnostic => ({
  rule: 'field/respelled',
  subject,
  path,
  message: `${code(path)} is written differently and means the same.`,
  fix: NOTHING_TO_DO,
});

export function describeDifference(label: string, before: Json | undefined, after: Json | undefined): string {
  if (before === undefined) return `${label} was added, as ${jsonLiteral(after)}.`;
  return after === undefined
    ? `${label} was removed.`
    : `${label} changed from ${jsonLiteral(before)} to ${jsonLiteral(after)}.`;
}

/** Compares every field that is not in `handled`, so that no difference goes unreported. */
export function diffOtherFields(
  { subject, before, after }: EntryVersions,
  handled: readonly string[],
  parentPath = '',
): Diagnostic[] {
  const omitHandled = (value: Json) => (isObject(value) ? omit(value, ['description', 'title', ...handled]) : value);
  return listJsonDifferences(omitHandled(before), omitHandled(after), parentPath).map(
    ({ path, before: from, after: to }) => ({
      rule: 'field/changed',
      subject,
      path,
      message: path === 'icons' ? 'The icons changed.' : describeDifference(path ? code(path) : 'The entry', from, to),
      fix: 'Check that no client relies on the old value.',
      values: [from, to],
    }),
  );
}
