// One edit is one finding, even where it shows at several places.
import { remember } from '../memo.ts';
import type { Option } from '../option.ts';
import type { Difference } from './difference.ts';
import { both, type Change, type Edit, type Site } from './edit.ts';
import { namesOf } from './properties.ts';
import type { Union } from './walk.ts';

/** The same edit to every option of a union is one edit, at the path without an option's name. */
export function foldOptions(differences: Difference[], { path, optionPaths }: Union): Difference[] {
  const groups = new Map<string, Difference[]>();
  const folded = new Map<Difference, Difference[]>();
  for (const difference of differences) {
    const prefix = optionPaths.find((optionPath) => difference.path.startsWith(optionPath));
    if (prefix === undefined) continue;
    const { change, harm, eases } = difference;
    const rest = difference.path.slice(prefix.length);
    const group = remember(groups, JSON.stringify([rest, change, eases, Object.keys(harm ?? {})]), () => []);
    group.push(difference);
    const [first, ...others] = group;
    if (!first || new Set(group.map((member) => member.path)).size < optionPaths.length) continue;
    folded.set(first, [{ ...first, path: path ? path + rest : rest.replace(/^\./, ''), definition: undefined }]);
    for (const other of others) folded.set(other, []);
  }
  return differences.flatMap((difference) => folded.get(difference) ?? difference);
}

/** Losing every parameter, a required one among them, is one edit. */
export function foldEmptied(root: Site, edits: Edit[]): Edit[] {
  const { options } = root.after;
  const declares = (option: Option) => option.required.length + option.keys('properties', option.declaring).length > 0;
  const isEmpty = options.length > 0 && options.every((option) => option.isLegible && !declares(option));
  if (!isEmpty || !root.before.options.some(({ required }) => required.length)) return edits;
  const change: Change = { is: 'emptied', names: [...new Set(root.before.options.flatMap(namesOf))] };
  const emptied = { change, site: root, path: '', only: both(() => root.terms.always), owners: both(() => undefined) };
  return [emptied, ...edits.filter(({ change }) => change.is === 'note')];
}
