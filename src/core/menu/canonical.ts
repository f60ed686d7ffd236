// Normalizes the parts of a menu whose order or exact bytes do not matter, so that equal menus have equal JSON.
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
import { getEntryName, HIDDEN_TOOL_SOURCES, LIST_NAMES, LISTS, type ListName, type Menu } from '../model/menu.ts';
import { visitPossibleSchemas } from '../schema/subschemas.ts';

const UNORDERED_KEYWORDS = ['required', 'enum', 'type'];
const SCHEMA_FIELDS = ['inputSchema', 'outputSchema'];

function compareValues(a: Json, b: Json): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}

/** Sorts in place, which is safe because `sortKeys` returns a copy. */
function sortUnorderedKeywords(schema: Json): void {
  visitPossibleSchemas(schema, (subschema) => {
    for (const keyword of UNORDERED_KEYWORDS) {
      const members = subschema[keyword];
      if (Array.isArray(members)) members.sort(compareValues);
    }
  });
}

function hashInlineIcon(icon: Json): Json {
  if (!isObject(icon) || typeof icon.src !== 'string' || !/^data:/i.test(icon.src)) return icon;
  return { ...icon, src: `sha256:${createHash('sha256').update(icon.src).digest('hex')}` };
}

/** A resource's size and modification time change with its content, so they are not recorded. */
function omitVolatileFields(resource: JsonObject): JsonObject {
  return mapValues(omit(resource, ['size']), (value, key) =>
    key === 'annotations' && isObject(value) ? omit(value, ['lastModified']) : value,
  );
}

export function canonicalizeEntry(list: ListName, raw: Json): Json {
  const sorted = sortKeys(raw);
  if (!isObject(sorted)) return sorted;
  const entry = list === 'resources' ? omitVolatileFields(sorted) : sorted;
  if (Array.isArray(entry.icons)) entry.icons = entry.icons.map(hashInlineIcon);
  for (const key of SCHEMA_FIELDS) sortUnorderedKeywords(entry[key] ?? null);
  // The name comes first, so that a diff shows which entry the next lines belong to.
  const leading = [LISTS[list].key, 'title', 'description'].filter((key) => key in entry);
  return mapFields(entry, [...leading, ...Object.keys(entry)], (value) => value);
}

/** Canonicalizes every entry, and keeps the order in which the server listed them. */
export function canonicalizeMenu(menu: Menu): Menu {
  const canonical = { ...menu };
  for (const list of LIST_NAMES) canonical[list] = menu[list]?.map((entry) => canonicalizeEntry(list, entry));
  for (const source of HIDDEN_TOOL_SOURCES)
    canonical[source] =
      menu[source] &&
      sortEntries(
        'tools',
        menu[source].map((tool) => canonicalizeEntry('tools', tool)),
      );
  return canonical;
}

/** Sorts by name, and then by JSON text. */
export const sortEntries = (list: ListName, entries: readonly Json[]): Json[] =>
  entries.toSorted((a, b) => compareText(getEntryName(list, a), getEntryName(list, b)) || compareValues(a, b));
