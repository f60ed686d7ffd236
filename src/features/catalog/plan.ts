// Which searches a crawl makes. It explores first, and then asks by name for what was recorded and has not turned up.
// Exploring never looks at what was recorded, and asking for a name adds that name alone. So a crawl that starts from
// the result of another finds the same again, and a fresh snapshot is never stale.
import { sortEntries } from '../../core/menu/canonical.ts';
import { compareText, isObject, textField, type JsonObject } from '../../core/model/json.ts';
import { entryName, type Menu } from '../../core/model/menu.ts';
import { keywordsOf } from './words.ts';

/** The share of the budget that exploring may take. The rest is kept for the recorded names. */
const EXPLORING = 0.8;
const MOST_WORDS_OF_PROSE = 64;
/** For a menu that says little about what is behind it. */
const COMMON_VERBS = ['get', 'list', 'create', 'update', 'delete'];

export interface Crawl {
  /** By name. */
  found: Map<string, JsonObject>;
  /** Those that only a search for a recorded name found. */
  byName: string[];
  /** Recorded names that a search did not find. */
  missed: string[];
  searches: number;
  /** Whether exploring ended for lack of budget. */
  isCut: boolean;
  /** Recorded names that there was no search left for. */
  unconfirmed: string[];
}

/** Yields each query, and is given the operations that it found. */
export type Plan<T = Crawl> = Generator<string, T, JsonObject[]>;

/** The search tool's own description comes first: it tends to say what the catalog holds. */
function proseOf({ tools = [], instructions }: Menu, searchTool: string): string[] {
  const isFirst = (name: string) => Number(name === searchTool);
  const descriptions = tools
    .map((tool) => ({ name: entryName('tools', tool), text: textField(tool, 'description') ?? '' }))
    .sort((a, b) => isFirst(b.name) - isFirst(a.name) || compareText(a.name, b.name))
    .map(({ text }) => text);
  return descriptions.toSpliced(1, 0, typeof instructions === 'string' ? instructions : '');
}

/** Where others came with a schema, one that lacks it and was never asked for by name would seem to have lost it. */
function withoutGlimpses(found: Crawl['found'], unasked: Set<string>): Crawl['found'] {
  if (![...found.values()].some(({ inputSchema }) => inputSchema)) return found;
  return new Map([...found].filter(([name, { inputSchema }]) => inputSchema ?? !unasked.has(name)));
}

function* explore(menu: Menu, searchTool: string, budget: number): Plan<Pick<Crawl, 'found' | 'searches' | 'isCut'>> {
  const found = new Map<string, JsonObject>();
  const asked = new Set<string>();
  const menuNames = (menu.tools ?? []).map((tool) => entryName('tools', tool)).sort(compareText);
  // In order of promise: a word of a name finds its kin, and a whole name finds those that a full page left out.
  const wordsOfNames = new Set([...keywordsOf(menuNames), ...COMMON_VERBS]);
  const prose = new Set(keywordsOf(proseOf(menu, searchTool)).slice(0, MOST_WORDS_OF_PROSE));
  const names = new Set<string>();
  const queues = [wordsOfNames, prose, names];

  for (;;) {
    const [query] = queues.find(({ size }) => size) ?? [];
    if (query === undefined || asked.size >= budget)
      return { found: withoutGlimpses(found, names), searches: asked.size, isCut: query !== undefined };
    asked.add(query);
    for (const queue of queues) queue.delete(query);
    // Sorted, so that the order in which a server returns ties cannot steer the crawl.
    for (const operation of sortEntries('tools', yield query).filter(isObject)) {
      const name = entryName('tools', operation);
      // Some servers give schemas only for the best hits.
      if (!found.has(name) || (operation.inputSchema && !found.get(name)?.inputSchema)) found.set(name, operation);
      for (const word of keywordsOf([name])) if (!asked.has(word)) wordsOfNames.add(word);
      if (!asked.has(name)) names.add(name);
    }
  }
}

/** `recorded` are the names that must be searched for before they may be called gone. */
export function* planCrawl(menu: Menu, searchTool: string, recorded: string[], budget: number): Plan {
  const { found, searches, isCut } = yield* explore(menu, searchTool, Math.ceil(budget * EXPLORING));
  const missing = recorded.filter((name) => !found.has(name));
  const affordable = missing.slice(0, budget - searches);
  for (const name of affordable) {
    const operation = (yield name).find((hit) => hit.name === name);
    if (operation) found.set(name, operation);
  }
  const byName = affordable.filter((name) => found.has(name));
  return {
    found,
    byName,
    missed: affordable.filter((name) => !found.has(name)),
    searches: searches + affordable.length,
    isCut,
    unconfirmed: missing.slice(affordable.length),
  };
}
