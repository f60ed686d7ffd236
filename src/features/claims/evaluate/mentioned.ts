// Which of the names that a document sets apart are meant as tools.
import { THRESHOLDS } from '../../../core/model/config.ts';
import { groupBy } from '../../../core/model/group.ts';
import { entryName, LIST_NAMES, TOOL_SOURCES, type Menu } from '../../../core/model/menu.ts';
import { unknownTools } from '../../../core/rules/agents/mentions.ts';
import { toolsOf } from '../../../core/rules/agents/tool.ts';
import { isVerb } from '../../../core/rules/agents/verbs.ts';
import { stemsOf, wordsOf } from '../../../core/rules/agents/words.ts';
import { placesOf, type Line, type Place } from './outline.ts';
import type { Passage } from './passages.ts';

const GONE = /\b(?:removed|renamed|replaced|replaces (?:the )?(?:old|`)|formerly|no longer)/i;
/** An item says so at once. Further on, the same words describe what the tool does. */
const GONE_ITEM = new RegExp(
  `^\\W*(?:\\w+\\W+){0,2}${GONE.source}|[(.;] ?(?:removed|renamed|replaced) (?:in|to|by)\\b`,
  'i',
);
/** Over a section, a list or a column that is about earlier versions. "Legacy API server" is not. */
const HISTORY =
  /^(?:<\w+>|\W)*(?:(?:removed|renamed|deprecated|old|former|previous|legacy|before|changelog|release notes|migration guide)(?:\W*$|\s*[<(]| (?:tools?|names?|in)\b)|(?:migrating|upgrading) (?:from|to)\b)/i;
/** A guide to an upgrade names today's tools too. */
const ADVISED = /(?:^\W*|[.;,] |\bnow )(?:use|call) (?:the )?[`*]+$/i;
const OPTIONAL =
  /\b(?:(?:if|when|where) (?:it is )?(?:available|enabled)|only available|available only|opt-in|(?:off|disabled) by default|requires? (?:the |a )?client|(?:requires?|enabled? (?:\w+ )?(?:with|via|by)) (?:the )?`?--\w+)\b/i;

const OTHER =
  '(?:binary|package|param(?:eter)?|argument|field|option|flag|value|event|scope|permission|toolset|variable|header)s?\\b';
const [OTHER_AFTER, OTHER_BEFORE] = [
  new RegExp(`^[\`*]* ${OTHER}`, 'i'),
  new RegExp(`\\b${OTHER}[^:.]{0,24}:\\W*$`, 'i'),
];

/** The text says what else the name is: "the `x` scope", "Scopes: `x`, `y`". */
const isCalledOther = ({ before, after }: Place) =>
  OTHER_AFTER.test(after) || OTHER_BEFORE.test(before.replace(/`[^`]*`/g, ''));

const jointOf = (name: string) => /[_-]/.exec(name)?.[0] ?? /[a-z][A-Z]/.test(name);
/** Variables are in capitals and labels start with one. */
const caseOf = (name: string) => (/[a-z]/.test(name) ? /^[A-Z][a-z]+(?:-[A-Za-z][a-z]*)*$/.test(name) : 'upper');

/** Another verb for a thing that a served tool acts on, spelled as that tool is: `delete_note` beside `find_notes`. */
function isSibling(name: string, tool: string): boolean {
  if (jointOf(name) !== jointOf(tool) || !isVerb(wordsOf(name)[0] ?? '')) return false;
  const things = stemsOf(tool).slice(1);
  return stemsOf(name).some((stem, place) => place > 0 && things.includes(stem));
}

/** The names that lint would take for missing tools, were the document a server's instructions. */
function spottedIn(instructions: string, all: Menu): Set<string | undefined> {
  const specimen = { menu: { ...all, instructions }, server: '', clients: [], thresholds: THRESHOLDS, routes: [] };
  const unknown = unknownTools(toolsOf(all), specimen).filter(({ subject }) => subject.kind === 'instructions');
  return new Set(unknown.map(({ path }) => path));
}

function isExcused({ before, after, above, column, list }: Place, amongServed: boolean): boolean {
  // Of a table's head, only its own column counts.
  const captions = above.map(({ text }, place) => ((place ? undefined : column) ?? text).slice(0, 400));
  const isHistory = !ADVISED.test(before) && captions.some((caption) => HISTORY.test(caption));
  if (isHistory || OPTIONAL.test(`${before} ${after}`)) return true;
  if (list ? GONE.test(before) || GONE_ITEM.test(after) : GONE.test(`${before} ${after}`)) return true;
  // Where the rest of the list is served, the condition is met, or is about something else.
  return !amongServed && captions.some((caption) => OPTIONAL.test(caption));
}

/** `toolNames` are known to be tools' from elsewhere. */
export function meantAsTools(passages: Passage[], document: string, menus: Menu[], toolNames: string[]): Passage[] {
  const parts = [...LIST_NAMES, ...TOOL_SOURCES].map(
    (part) => [part, menus.flatMap((menu) => menu[part] ?? [])] as const,
  );
  const all: Menu = Object.fromEntries(parts);
  const served = TOOL_SOURCES.flatMap((shelf) => all[shelf] ?? []).map((entry) => entryName('tools', entry));
  const known = new Set([...served, ...toolNames]);
  const cases = new Set([false, ...served.map(caseOf)]);
  const joints = new Set(served.map(jointOf).filter(Boolean));
  const hasCapitals = served.some((tool) => /[A-Z]/.test(tool));
  const prefixes = new Set(served.map((tool) => wordsOf(tool)[0] ?? '').filter((word) => !isVerb(word)));
  const spotted = spottedIn(document, all);
  const json = JSON.stringify(all);

  const isKnown = ({ text }: Place) => known.has(text);
  const isSpelledSo = ({ text }: Place) => cases.has(caseOf(text)) && !text.includes('__');
  // A parameter, a value or a prompt may look like a tool.
  const couldBe = (place: Place) => isSpelledSo(place) && !json.includes(`"${place.text}"`);
  // In plain text, hyphens join ordinary words too: "the real-time tool".
  const isCalledOne = ({ text, before, after }: Place) =>
    /^`? tool\b(?!-)/.test(after) &&
    (after.startsWith('`') || text.includes('_') || (/\bthe $/i.test(before) && prefixes.has(wordsOf(text)[0] ?? '')));
  const looksLikeOne = (place: Place) =>
    /^#|[`*>]$/.test(place.before) &&
    couldBe(place) &&
    !wordsOf(place.text).includes('mcp') &&
    !isCalledOther(place) &&
    (spotted.has(place.text) || served.some((tool) => isSibling(place.text, tool)));

  const toolLines = new Set<Line>();
  /** A list holds things of one kind: tools, or others such as toolsets and options. */
  function toolsAmong(names: Place[], { list, above }: Place): Place[] {
    const sure = names.filter(isKnown);
    // What stands under a tool is its input or its result.
    if (list && sure.length < 2 && above.some((line) => toolLines.has(line))) return sure;
    const likely = new Set(names.filter((place) => isKnown(place) || looksLikeOne(place)));
    // A plain word needs more company than a name that is joined as the tools are.
    const fits = ({ text }: Place) =>
      joints.has(jointOf(text)) || (sure.length > 1 && (hasCapitals || !/[A-Z]/.test(text)));
    if (likely.size * 2 >= names.length)
      return names.filter((place) => likely.has(place) || (sure.length > 0 && couldBe(place) && fits(place)));
    return /\btools\b/i.test(above.find(({ text }) => text.startsWith('#'))?.text ?? '') ? [...likely] : sure;
  }

  const meant = groupBy(placesOf(passages, document), ({ list, start }) => list ?? String(start)).flatMap((group) => {
    const names = group.filter((place) => isKnown(place) || isSpelledSo(place));
    const tools = new Set([...toolsAmong(names, group[0]), ...names.filter(isCalledOne)]);
    for (const { list, line } of tools) if (list) toolLines.add(line);
    const amongServed = names.filter(({ text }) => served.includes(text)).length * 2 >= names.length;
    return [...tools].filter((place) => served.includes(place.text) || !isExcused(place, amongServed));
  });
  return meant.sort((a, b) => a.start - b.start);
}
