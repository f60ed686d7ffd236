// One spelling for everything in a menu whose order or bytes carry no meaning.
import { createHash } from 'node:crypto';
import {
  compareText,
  isObject,
  mapFields,
  mapValues,
  omit,
  sortKeys,
  type Json,
  type JsonObject,
} from '../model/json.ts';
import { entryName, HIDDEN_TOOL_SOURCES, LIST_NAMES, LISTS, type ListName, type Menu } from '../model/menu.ts';
import { eachSubschema } from './subschemas.ts';

const SETS = ['required', 'enum', 'type'];
const SCHEMA_FIELDS = ['inputSchema', 'outputSchema'];

function compareValues(a: Json, b: Json): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}

/** In place, since `sortKeys` has just made the copy. */
function sortSets(schema: Json): void {
  eachSubschema(schema, (subschema) => {
    for (const keyword of SETS) {
      const members = subschema[keyword];
      if (Array.isArray(members)) members.sort(compareValues);
    }
  });
}

function digestIcon(icon: Json): Json {
  if (!isObject(icon) || typeof icon.src !== 'string' || !/^data:/i.test(icon.src)) return icon;
  return { ...icon, src: `sha256:${createHash('sha256').update(icon.src).digest('hex')}` };
}

/** A resource's size and age are data, not contract. */
function withoutData(resource: JsonObject): JsonObject {
  return mapValues(omit(resource, ['size']), (value, key) =>
    key === 'annotations' && isObject(value) ? omit(value, ['lastModified']) : value,
  );
}

export function canonicalEntry(list: ListName, raw: Json): Json {
  const sorted = sortKeys(raw);
  if (!isObject(sorted)) return sorted;
  const entry = list === 'resources' ? withoutData(sorted) : sorted;
  if (Array.isArray(entry.icons)) entry.icons = entry.icons.map(digestIcon);
  for (const key of SCHEMA_FIELDS) sortSets(entry[key] ?? null);
  // The name leads, so that a reader of a diff knows whose lines follow.
  const leading = [LISTS[list].key, 'title', 'description'].filter((key) => key in entry);
  return mapFields(entry, [...leading, ...Object.keys(entry)], (value) => value);
}

/** Every entry in canonical form, still in served order. */
export function canonicalMenu(menu: Menu): Menu {
  const canonical = { ...menu };
  for (const list of LIST_NAMES) canonical[list] = menu[list]?.map((entry) => canonicalEntry(list, entry));
  for (const shelf of HIDDEN_TOOL_SOURCES)
    canonical[shelf] =
      menu[shelf] &&
      sortEntries(
        'tools',
        menu[shelf].map((tool) => canonicalEntry('tools', tool)),
      );
  return canonical;
}

/** By name; entries that share one are ordered by their text. */
export const sortEntries = (list: ListName, entries: readonly Json[]): Json[] =>
  entries.toSorted((a, b) => compareText(entryName(list, a), entryName(list, b)) || compareValues(a, b));
