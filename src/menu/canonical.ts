// One spelling for everything in a menu whose order or bytes carry no meaning.
import { createHash } from 'node:crypto';
import { compareText, isObject, mapValues, omit, sortKeys, type Json, type JsonObject } from '../model/json.ts';
import { HIDDEN_SHELVES, LIST_NAMES, LISTS, nameOf, type ListName, type Menu } from '../model/menu.ts';
import { mapSubschemas } from './subschemas.ts';

const SETS = new Set(['required', 'enum', 'type']);
const SCHEMA_FIELDS = new Set(['inputSchema', 'outputSchema']);

function compareValues(a: Json, b: Json): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}

const sortSets = (schema: Json) =>
  mapSubschemas(schema, (subschema) =>
    mapValues(subschema, (value, key) =>
      SETS.has(key) && Array.isArray(value) ? value.toSorted(compareValues) : value,
    ),
  );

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
  const entry = mapValues(list === 'resources' ? withoutData(sorted) : sorted, (value, key) => {
    if (key === 'icons' && Array.isArray(value)) return value.map(digestIcon);
    return SCHEMA_FIELDS.has(key) ? sortSets(value) : value;
  });
  // The name leads, so that a reader of a diff knows whose lines follow.
  const leading: string[] = [LISTS[list].key, 'title', 'description'];
  return {
    ...Object.fromEntries(leading.flatMap((key) => (key in entry ? [[key, entry[key] ?? null]] : []))),
    ...entry,
  };
}

/** Every entry in canonical form, still in served order. */
export function canonicalMenu(menu: Menu): Menu {
  const canonical = { ...menu };
  for (const list of LIST_NAMES) canonical[list] = menu[list]?.map((entry) => canonicalEntry(list, entry));
  for (const shelf of HIDDEN_SHELVES)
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
  entries.toSorted((a, b) => compareText(nameOf(list, a), nameOf(list, b)) || compareValues(a, b));
