// Guesses which of the names that a document highlights are meant to be tools.
import { DEFAULT_THRESHOLDS } from '../../../core/model/config.ts';
import { groupBy } from '../../../core/model/group.ts';
import type { OutlineLine } from '../../../core/model/markdown.ts';
import { getEntryName, LIST_NAMES, TOOL_SOURCES, type Menu } from '../../../core/model/menu.ts';
import { parseMenuTools } from '../../../core/rules/agents/parsed-tool.ts';
import { toLowercaseWords, toWordStems } from '../../../core/rules/agents/split-text.ts';
import { findUnknownTools } from '../../../core/rules/agents/unknown-tools.ts';
import { isVerb } from '../../../core/rules/agents/verbs.ts';
import type { DocMatch } from './doc-matches.ts';
import { addMatchContext, type MatchInContext } from './match-context.ts';

const REMOVED = /\b(?:removed|renamed|replaced|replaces (?:the )?(?:old|`)|formerly|no longer)/i;
/** In a list item, these words count only at the start. Later on, they usually describe what the tool does. */
const REMOVED_ITEM = new RegExp(
  `^\\W*(?:\\w+\\W+){0,2}${REMOVED.source}|[(.;] ?(?:removed|renamed|replaced) (?:in|to|by)\\b`,
  'i',
);
/** Matches the title of a section, list or column about earlier versions, but not "Legacy API server". */
const HISTORY_CAPTION =
  /^(?:<\w+>|\W)*(?:(?:removed|renamed|deprecated|old|former|previous|legacy|before|changelog|release notes|migration guide)(?:\W*$|\s*[<(]| (?:tools?|names?|in)\b)|(?:migrating|upgrading) (?:from|to)\b)/i;
/** An upgrade guide also names current tools, as in "now use `x`". */
const RECOMMENDED = /(?:^\W*|[.;,] |\bnow )(?:use|call) (?:the )?[`*]+$/i;
const OPTIONAL =
  /\b(?:(?:if|when|where) (?:it is )?(?:available|enabled)|only available|available only|opt-in|(?:off|disabled) by default|requires? (?:the |a )?client|(?:requires?|enabled? (?:\w+ )?(?:with|via|by)) (?:the )?`?--\w+)\b/i;

const NON_TOOL =
  '(?:binary|package|param(?:eter)?|argument|field|option|flag|value|event|scope|permission|toolset|variable|header)s?\\b';
const [NON_TOOL_AFTER, NON_TOOL_BEFORE] = [
  new RegExp(`^[\`*]* ${NON_TOOL}`, 'i'),
  new RegExp(`\\b${NON_TOOL}[^:.]{0,24}:\\W*$`, 'i'),
];

/** True if the text says that the name is something else: "the `x` scope", "Scopes: `x`, `y`". */
const isLabeledNonTool = ({ before, after }: MatchInContext) =>
  NON_TOOL_AFTER.test(after) || NON_TOOL_BEFORE.test(before.replace(/`[^`]*`/g, ''));

/** Returns `_` or `-`. For a name with neither, returns whether it is camelCase. */
const getSeparator = (name: string) => /[_-]/.exec(name)?.[0] ?? /[a-z][A-Z]/.test(name);
/** Returns `'upper'` for a name like `API_KEY`, true for a label like `Note`, and otherwise false. */
const getCaseStyle = (name: string) => (/[a-z]/.test(name) ? /^[A-Z][a-z]+(?:-[A-Za-z][a-z]*)*$/.test(name) : 'upper');

/** True if the name has a tool's style and one of its nouns, as `delete_note` does for `find_notes`. */
function resemblesTool(name: string, tool: string): boolean {
  if (getSeparator(name) !== getSeparator(tool) || !isVerb(toLowercaseWords(name)[0] ?? '')) return false;
  const nouns = toWordStems(tool).slice(1);
  return toWordStems(name).some((stem, index) => index > 0 && nouns.includes(stem));
}

/** Finds the names that `text/tool-unknown` would report if the document were the server's instructions. */
function findUnknownToolNames(instructions: string, merged: Menu): Set<string | undefined> {
  const context = {
    menu: { ...merged, instructions },
    server: '',
    clients: [],
    thresholds: DEFAULT_THRESHOLDS,
    routes: [],
  };
  const unknown = findUnknownTools(parseMenuTools(merged), context).filter(
    ({ subject }) => subject.kind === 'instructions',
  );
  return new Set(unknown.map(({ path }) => path));
}

/** True if the document says that the tool was removed or is optional. */
function isRemovedOrOptional(
  { before, after, ancestors, columnHeader, listId }: MatchInContext,
  amongServed: boolean,
): boolean {
  // In a table, only the header of the name's own column counts.
  const captions = ancestors.map(({ text }, index) => ((index ? undefined : columnHeader) ?? text).slice(0, 400));
  const isHistory = !RECOMMENDED.test(before) && captions.some((caption) => HISTORY_CAPTION.test(caption));
  if (isHistory || OPTIONAL.test(`${before} ${after}`)) return true;
  if (listId ? REMOVED.test(before) || REMOVED_ITEM.test(after) : REMOVED.test(`${before} ${after}`)) return true;
  // If the rest of the list is served, the caption's condition is either met or about something else.
  return !amongServed && captions.some((caption) => OPTIONAL.test(caption));
}

/** `knownToolNames` count as tools even if no menu has them. */
export function filterToolMentions(
  matches: DocMatch[],
  document: string,
  menus: Menu[],
  knownToolNames: string[],
): DocMatch[] {
  const parts = [...LIST_NAMES, ...TOOL_SOURCES].map(
    (part) => [part, menus.flatMap((menu) => menu[part] ?? [])] as const,
  );
  const merged: Menu = Object.fromEntries(parts);
  const served = TOOL_SOURCES.flatMap((key) => merged[key] ?? []).map((entry) => getEntryName('tools', entry));
  const known = new Set([...served, ...knownToolNames]);
  const caseStyles = new Set([false, ...served.map(getCaseStyle)]);
  const separators = new Set(served.map(getSeparator).filter(Boolean));
  const hasCapitals = served.some((tool) => /[A-Z]/.test(tool));
  const prefixes = new Set(served.map((tool) => toLowercaseWords(tool)[0] ?? '').filter((word) => !isVerb(word)));
  const unknownNames = findUnknownToolNames(document, merged);
  const json = JSON.stringify(merged);

  const isKnown = ({ text }: MatchInContext) => known.has(text);
  const hasToolCasing = ({ text }: MatchInContext) => caseStyles.has(getCaseStyle(text)) && !text.includes('__');
  // A parameter, a value or a prompt may look like a tool.
  const couldBeTool = (match: MatchInContext) => hasToolCasing(match) && !json.includes(`"${match.text}"`);
  // In plain text, hyphens join ordinary words too: "the real-time tool".
  const isLabeledTool = ({ text, before, after }: MatchInContext) =>
    /^`? tool\b(?!-)/.test(after) &&
    (after.startsWith('`') ||
      text.includes('_') ||
      (/\bthe $/i.test(before) && prefixes.has(toLowercaseWords(text)[0] ?? '')));
  const looksLikeTool = (match: MatchInContext) =>
    /^#|[`*>]$/.test(match.before) &&
    couldBeTool(match) &&
    !toLowercaseWords(match.text).includes('mcp') &&
    !isLabeledNonTool(match) &&
    (unknownNames.has(match.text) || served.some((tool) => resemblesTool(match.text, tool)));

  const toolLines = new Set<OutlineLine>();
  /** Assumes that a list contains one kind of thing: either tools, or something else such as options. */
  function selectTools(names: MatchInContext[], { listId, ancestors }: MatchInContext): MatchInContext[] {
    const knownTools = names.filter(isKnown);
    // Items nested under a tool describe its input or its result.
    if (listId && knownTools.length < 2 && ancestors.some((line) => toolLines.has(line))) return knownTools;
    const likely = new Set(names.filter((match) => isKnown(match) || looksLikeTool(match)));
    // A name with the same separator as the tools needs one known tool in its list. Any other name needs two.
    const fits = ({ text }: MatchInContext) =>
      separators.has(getSeparator(text)) || (knownTools.length > 1 && (hasCapitals || !/[A-Z]/.test(text)));
    if (likely.size * 2 >= names.length)
      return names.filter((match) => likely.has(match) || (knownTools.length > 0 && couldBeTool(match) && fits(match)));
    return /\btools\b/i.test(ancestors.find(({ text }) => text.startsWith('#'))?.text ?? '') ? [...likely] : knownTools;
  }

  const mentions = groupBy(addMatchContext(matches, document), ({ listId, start }) => listId ?? String(start)).flatMap(
    (group) => {
      const names = group.filter((match) => isKnown(match) || hasToolCasing(match));
      const tools = new Set([...selectTools(names, group[0]), ...names.filter(isLabeledTool)]);
      for (const { listId, line } of tools) if (listId) toolLines.add(line);
      const amongServed = names.filter(({ text }) => served.includes(text)).length * 2 >= names.length;
      return [...tools].filter((match) => served.includes(match.text) || !isRemovedOrOptional(match, amongServed));
    },
  );
  return mentions.sort((a, b) => a.start - b.start);
}
