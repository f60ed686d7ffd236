// Indentation and line ends in prose depend on the machine: Python 3.13 strips a docstring's indentation, and 3.12 does
// not. Menus keep the text as it was served, and one menu takes the other's whitespace before they are compared.
import { groupToMap } from '../model/group.ts';
import { field, isObject, isSameJson, mapValues, stableStringify, type Json } from '../model/json.ts';
import { getEntryName, HIDDEN_TOOL_SOURCES, LIST_NAMES, TOOL_SOURCES, type Menu } from '../model/menu.ts';
import { DATA_KEYWORDS, MAP_KEYWORDS } from '../schema/keywords.ts';

const TAB_WIDTH = 8;
const PROSE_KEYS = ['description', 'title'];
/** The fields of an entry that have prose inside. Others, such as `_meta`, contain data. */
const NESTED_FIELDS = ['inputSchema', 'outputSchema', 'annotations', 'arguments'];
const PARTS = [...LIST_NAMES, ...HIDDEN_TOOL_SOURCES];
type Part = (typeof PARTS)[number];

/** Python 3.13 does this to a whole docstring, so also to a tab between words. */
export function expandTabs(line: string): string {
  let column = 0;
  return line.replace(/[^\t]+|\t/g, (piece) => {
    const expanded = piece === '\t' ? ' '.repeat(TAB_WIDTH - (column % TAB_WIDTH)) : piece;
    column += Array.from(expanded).length;
    return expanded;
  });
}

/** Unlike `trim`, this keeps invisible characters such as U+FEFF, which a reviewer must see. */
function trimBlanks(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && ' \t\n'.includes(text.charAt(start))) start++;
  while (start < end && ' \t\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

const splitLines = (text: string) => text.split(/\r\n?|\n/);
const joinTrimmed = (lines: string[]) => trimBlanks(lines.map(trimBlanks).join('\n'));
/** Removes indentation and trailing blanks, and makes every line end `\n`. */
export const toPlainText = (text: string) =>
  joinTrimmed(text.includes('\t') ? splitLines(text).map(expandTabs) : splitLines(text));

export const isSameProse = (a: string, b: string): boolean =>
  a === b || joinTrimmed(splitLines(a)) === joinTrimmed(splitLines(b)) || toPlainText(a) === toPlainText(b);

/** `counterpart` is what the other version has in the same place. */
type MapText = (text: string, counterpart: Json | undefined) => string;

function mapNested(node: Json, other: Json | undefined, map: MapText): Json {
  if (Array.isArray(node)) return node.map((item, i) => mapNested(item, Array.isArray(other) ? other[i] : null, map));
  if (!isObject(node)) return node;
  return mapValues(node, (value, key) => {
    const counterpart = field(other, key);
    if (typeof value === 'string') return PROSE_KEYS.includes(key) ? map(value, counterpart) : value;
    if (DATA_KEYWORDS.has(key)) return value;
    return MAP_KEYWORDS.has(key) && isObject(value)
      ? mapValues(value, (schema, name) => mapNested(schema, field(counterpart, name), map))
      : mapNested(value, counterpart, map);
  });
}

function mapProse(entry: Json, other: Json | undefined, map: MapText): Json {
  if (!isObject(entry)) return entry;
  return mapValues(entry, (value, key) => {
    if (typeof value === 'string' && PROSE_KEYS.includes(key)) return map(value, field(other, key));
    return NESTED_FIELDS.includes(key) ? mapNested(value, field(other, key), map) : value;
  });
}

const toPlainEntry = (entry: Json) => mapProse(entry, undefined, toPlainText);

/** Text may also have moved within the entry, for example into `$defs`. */
function createTextFinder(model: Json): (text: string) => string {
  const texts = new Set<string>();
  mapProse(model, undefined, (text) => (texts.add(text), text));
  const byPlainText = new Map([...texts].map((text) => [toPlainText(text), text]));
  return (text) => (texts.has(text) ? text : (byPlainText.get(toPlainText(text)) ?? text));
}

function matchEntry(entry: Json, model: Json | undefined): Json {
  if (model === undefined || isSameJson(entry, model)) return entry;
  let findMoved: ((text: string) => string) | undefined;
  return mapProse(entry, model, (text, counterpart) => {
    if (typeof counterpart === 'string' && isSameProse(text, counterpart)) return counterpart;
    return (findMoved ??= createTextFinder(model))(text);
  });
}

function matchPart(part: Part, entries: Json[], model: Menu): Json[] {
  const list = part === 'unlocked' || part === 'catalog' ? 'tools' : part;
  const getName = (entry: Json) => getEntryName(list, entry);
  const getContent = (entry: Json) => stableStringify(toPlainEntry(entry));
  const own = groupToMap(model[part] ?? [], getName);
  const otherSources = list === 'tools' ? TOOL_SOURCES.filter((source) => source !== part) : [];
  const moved = groupToMap(
    otherSources.flatMap((source) => model[source] ?? []),
    getName,
  );
  // Entries that share a name are told apart by their content.
  const duplicates = groupToMap([...own.values()].filter((group) => group.length > 1).flat(), getContent);
  return entries.map((entry) => {
    const group = own.get(getName(entry)) ?? moved.get(getName(entry)) ?? [];
    const duplicate = group.length > 1 ? duplicates.get(getContent(entry))?.pop() : undefined;
    return duplicate ?? matchEntry(entry, group[0]);
  });
}

function mapParts(menu: Menu, map: (part: Part, entries: Json[]) => Json[]): Menu {
  const mapped = { ...menu };
  for (const part of PARTS) if (menu[part]) mapped[part] = map(part, menu[part]);
  return mapped;
}

/** Returns `menu` with the text of `model` wherever their prose differs only in indentation and line ends. */
export function matchWhitespace(menu: Menu, model: Menu | undefined): Menu {
  if (!model || model === menu) return menu;
  const matched = mapParts(menu, (part, entries) => matchPart(part, entries, model));
  const [text, modelText] = [menu.instructions, model.instructions];
  if (typeof text === 'string' && typeof modelText === 'string' && isSameProse(text, modelText))
    matched.instructions = modelText;
  return matched;
}

/** Returns `menu` without indentation in its prose, and with one kind of line end. */
export function withPlainProse(menu: Menu): Menu {
  const plain = mapParts(menu, (_, entries) => entries.map(toPlainEntry));
  if (typeof menu.instructions === 'string') plain.instructions = toPlainText(menu.instructions);
  return plain;
}
