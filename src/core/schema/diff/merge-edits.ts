// Merges related edits, so that one change produces one finding even if it shows up in several places.
import { getOrCreate } from '../memo.ts';
import type { UnionOption } from '../union-option.ts';
import type { SchemaDifference } from './difference.ts';
import type { LabeledUnion } from './edit-collector.ts';
import { listPropertyNames } from './property-edits.ts';
import { mapVersions, type DiffLocation, type SchemaChange, type SchemaEdit, type SchemaVersion } from './types.ts';

/** Merges an edit that was made to every option of a union. The merged path has no option label. */
export function mergeAcrossOptions(
  differences: SchemaDifference[],
  { path, optionPaths }: LabeledUnion,
): SchemaDifference[] {
  const groups = new Map<string, SchemaDifference[]>();
  const merged = new Map<SchemaDifference, SchemaDifference[]>();
  for (const difference of differences) {
    const prefix = optionPaths.find((optionPath) => difference.path.startsWith(optionPath));
    if (prefix === undefined) continue;
    const { change, breakage, hasSafeEffect } = difference;
    const rest = difference.path.slice(prefix.length);
    const group = getOrCreate(
      groups,
      JSON.stringify([rest, change, hasSafeEffect, Object.keys(breakage ?? {})]),
      () => [],
    );
    group.push(difference);
    const [first, ...others] = group;
    if (!first || new Set(group.map((member) => member.path)).size < optionPaths.length) continue;
    merged.set(first, [{ ...first, path: path ? path + rest : rest.replace(/^\./, ''), definition: undefined }]);
    for (const other of others) merged.set(other, []);
  }
  return differences.flatMap((difference) => merged.get(difference) ?? difference);
}

/** If an object was split into options that accept nothing new, the break at its path is the whole change. */
export function omitNarrowingOptions(differences: SchemaDifference[], writer: SchemaVersion): SchemaDifference[] {
  const broken = new Set(
    differences.flatMap(({ change, breakage, path }) =>
      change.is === 'option' && !change.label && breakage && !('undecided' in breakage) ? [path] : [],
    ),
  );
  const isReaderOption = (change: SchemaChange) => change.is === 'option' && change.added === (writer === 'before');
  return differences.filter(
    ({ change, breakage, hasSafeEffect, path }) =>
      Boolean(breakage) || hasSafeEffect || !isReaderOption(change) || !broken.has(path),
  );
}

/** Merges the removal of all parameters into one edit, if at least one of them was required. */
export function mergeEmptied(root: DiffLocation, edits: SchemaEdit[]): SchemaEdit[] {
  const { options } = root.after;
  const declares = (option: UnionOption) =>
    option.required.length + option.listKeys('properties', option.declaringParts).length > 0;
  const isEmpty = options.length > 0 && options.every((option) => option.isWellFormed && !declares(option));
  if (!isEmpty || !root.before.options.some(({ required }) => required.length)) return edits;
  const change: SchemaChange = { is: 'emptied', names: [...new Set(root.before.options.flatMap(listPropertyNames))] };
  const emptied = {
    change,
    location: root,
    path: '',
    affected: mapVersions(() => root.terms.always),
    owners: mapVersions(() => undefined),
  };
  return [emptied, ...edits.filter(({ change }) => change.is === 'note')];
}
