import { canonicalEntry, sortEntries } from '../../menu/canonical.ts';
import type { ProbeEvidence } from '../../model/evidence.ts';
import type { Subject } from '../../model/finding.ts';
import { groupsByKey } from '../../model/group.ts';
import { differences, field, isObject, type Json, type Difference } from '../../model/json.ts';
import { entryName, LIST_NAMES, LISTS, type ListName, type Menu } from '../../model/menu.ts';
import { code, exactCode, formatList, literal } from '../../model/text.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';

type Instability = DiagnosticDetails & { subject?: Subject };

const WHEN = { 'same-connection': 'when listed again', 'second-copy': 'in a second copy of the server' };
const MAKE_STABLE = 'Keep times, counters and random values out of the menu, sort sets, and build it before serving.';
const SORT = 'Sort it before serving. Sets, hash maps and directory listings have no fixed order.';
const CONTEXT = 20;

/** What differed between the menu and its repeats: each place once, by the first repeat that shows it. */
export function instabilities(menu: Menu, repeats: ProbeEvidence['repeats']): Instability[] {
  const found = repeats.flatMap(({ by, menu: again }) => [
    ...inGreeting(menu, again, WHEN[by]),
    ...LIST_NAMES.flatMap((list) => inList(list, menu[list] ?? [], again[list] ?? [], WHEN[by])),
  ]);
  const byPlace = new Map<string, Instability>();
  for (const one of found) {
    const place = JSON.stringify([one.rule, one.subject, one.path]);
    if (!byPlace.has(place)) byPlace.set(place, one);
  }
  return [...byPlace.values()];
}

function inGreeting(menu: Menu, again: Menu, when: string): Instability[] {
  const known = (['instructions', 'capabilities'] as const).filter((part) => again[part] !== undefined);
  return known.flatMap((part) => differences(menu[part], again[part], part).map((change) => unstable(change, when)));
}

function inList(list: ListName, first: Json[], second: Json[], when: string): Instability[] {
  if (JSON.stringify(first) === JSON.stringify(second)) return [];
  const byName = (entries: Json[]) => groupsByKey(entries, (entry) => entryName(list, entry));
  const [before, after] = [byName(first), byName(second)];
  const unmatched = (these: typeof before, those: typeof before) =>
    [...these].filter(([name, entries]) => entries.length > (those.get(name)?.length ?? 0)).map(([name]) => code(name));
  const [lost, gained] = [unmatched(before, after), unmatched(after, before)];

  const inEntries = [...before].flatMap(([name, entries]) => {
    const others = after.get(name) ?? [];
    return others.length === entries.length ? inNamesakes(list, name, entries, others, when) : [];
  });
  if (lost.length + gained.length === 0) return [...inOrder(list, first, second, when), ...inEntries];

  // The names may be random, so they stay out of the subject and the path.
  const path = LISTS[list].method;
  const changes = [lost.length > 0 && `lost ${formatList(lost)}`, gained.length > 0 && `gained ${formatList(gained)}`];
  const message = `${code(path)} has other entries ${when}. It ${changes.filter(Boolean).join(', and ')}.`;
  return [{ rule: 'wire/menu-unstable', path, message, fix: MAKE_STABLE }, ...inEntries];
}

function inOrder(list: ListName, first: Json[], second: Json[], when: string): Instability[] {
  const at = first.findIndex((entry, index) => entryName(list, entry) !== entryName(list, second[index] ?? null));
  if (at < 0) return [];
  const [was, is] = [first, second].map((entries) => code(entryName(list, entries[at] ?? null)));
  const path = LISTS[list].method;
  const message = `${code(path)} comes in another order ${when}. Entry ${at + 1} was ${was ?? ''}, then ${is ?? ''}.`;
  return [{ rule: 'wire/order-unstable', path, message, fix: SORT }];
}

/** Compares the entries that have one name: nearly always one on each side. */
function inNamesakes(list: ListName, name: string, first: Json[], second: Json[], when: string): Instability[] {
  const subject = { kind: LISTS[list].kind, name };
  const canonical = (entries: Json[]) =>
    sortEntries(
      list,
      entries.map((entry) => canonicalEntry(list, entry)),
    );
  const after = canonical(second);
  const changes = canonical(first).flatMap((entry, index) => differences(entry, after[index]));
  if (changes.length > 0) return changes.map((change) => ({ ...unstable(change, when), subject }));

  // Only tools reach the prompt as they are spelled.
  const path = list === 'tools' && first.length === 1 ? reordered(first[0], second[0], '') : undefined;
  if (path === undefined) return [];
  const message = `${path ? code(path) : 'The definition'} comes in another order ${when}.`;
  return [{ rule: 'wire/order-unstable', subject, path, message, fix: SORT }];
}

/** The first place where two values with the same content are not spelled alike. */
function reordered(a: Json | undefined, b: Json | undefined, path: string): string | undefined {
  if (JSON.stringify(a) === JSON.stringify(b)) return undefined;
  if (!isObject(a) || !isObject(b) || Object.keys(a).join() !== Object.keys(b).join()) return path;
  const inner = Object.keys(a).map((key) => reordered(a[key], field(b, key), path ? `${path}.${key}` : key));
  return inner.find((place) => place !== undefined);
}

function unstable({ path, before, after }: Difference, when: string): Instability {
  const [was, is] = fromFirstDifference(before, after);
  return {
    rule: 'wire/menu-unstable',
    // Inner keys may be what varies.
    path: path.split('.')[0],
    message: `${path ? code(path) : 'An entry'} differs ${when}. It was ${was}, then ${is}.`,
    fix: MAKE_STABLE,
  };
}

/** Two values for a message, with any long start that they share left out. */
function fromFirstDifference(before: Json | undefined, after: Json | undefined): [string, string] {
  if (before === undefined || after === undefined) return [literal(before), literal(after)];
  const [a, b] = [JSON.stringify(before), JSON.stringify(after)];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const show = (text: string) => exactCode(same > 2 * CONTEXT ? `…${text.slice(same - CONTEXT)}` : text, 80);
  return [show(a), show(b)];
}
