// Decides which searches a crawl makes. It explores first, and then searches by name for each recorded operation that
// it has not found. Exploring ignores the snapshot, and a search by name adds only that name. So a crawl that starts
// from the result of another finds the same operations, and a fresh snapshot is never stale.
import { sortEntries } from '../../core/menu/canonical.ts';
import { compareText, isObject, textField, type JsonObject } from '../../core/model/json.ts';
import { getEntryName, type Menu } from '../../core/model/menu.ts';
import { listSearchTerms } from './search-terms.ts';

/** The share of the budget that exploring may use. The rest is reserved for the recorded names. */
const EXPLORE_BUDGET_SHARE = 0.8;
const MAX_DESCRIPTION_WORDS = 64;
/** These help when the menu says little about its catalog. */
const COMMON_VERBS = ['get', 'list', 'create', 'update', 'delete'];

export interface CrawlResult {
  /** The operations, by name. */
  found: Map<string, JsonObject>;
  /** The operations that were found only by searching for a recorded name. */
  foundByName: string[];
  /** Recorded names that a search did not find. */
  missed: string[];
  searches: number;
  /** True if exploring ran out of budget. */
  isTruncated: boolean;
  /** Recorded names that were not searched for because the budget ran out. */
  unconfirmed: string[];
}

/** Yields each query, and receives the operations that it found. */
export type CrawlPlan<T = CrawlResult> = Generator<string, T, JsonObject[]>;

/** The search tool's description comes first, because it usually says what the catalog contains. */
function listDescriptions({ tools = [], instructions }: Menu, searchTool: string): string[] {
  const isFirst = (name: string) => Number(name === searchTool);
  const descriptions = tools
    .map((tool) => ({ name: getEntryName('tools', tool), text: textField(tool, 'description') ?? '' }))
    .sort((a, b) => isFirst(b.name) - isFirst(a.name) || compareText(a.name, b.name))
    .map(({ text }) => text);
  return descriptions.toSpliced(1, 0, typeof instructions === 'string' ? instructions : '');
}

/**
 * Some servers give schemas only for the best hits. This drops an operation that has no schema and was never searched
 * for by name, because it would appear to have lost its schema.
 */
function dropPartialResults(found: CrawlResult['found'], unsearched: Set<string>): CrawlResult['found'] {
  if (![...found.values()].some(({ inputSchema }) => inputSchema)) return found;
  return new Map([...found].filter(([name, { inputSchema }]) => inputSchema ?? !unsearched.has(name)));
}

function* explore(
  menu: Menu,
  searchTool: string,
  budget: number,
): CrawlPlan<Pick<CrawlResult, 'found' | 'searches' | 'isTruncated'>> {
  const found = new Map<string, JsonObject>();
  const searched = new Set<string>();
  const menuNames = (menu.tools ?? []).map((tool) => getEntryName('tools', tool)).sort(compareText);
  // The most useful queries come first. A word from a name finds related operations, and a full name finds those that
  // did not fit on a page.
  const nameWords = new Set([...listSearchTerms(menuNames), ...COMMON_VERBS]);
  const descriptionWords = new Set(listSearchTerms(listDescriptions(menu, searchTool)).slice(0, MAX_DESCRIPTION_WORDS));
  const names = new Set<string>();
  const queues = [nameWords, descriptionWords, names];

  for (;;) {
    const [query] = queues.find(({ size }) => size) ?? [];
    if (query === undefined || searched.size >= budget)
      return { found: dropPartialResults(found, names), searches: searched.size, isTruncated: query !== undefined };
    searched.add(query);
    for (const queue of queues) queue.delete(query);
    // Sort the results, so that the server's order for ties cannot affect the crawl.
    for (const operation of sortEntries('tools', yield query).filter(isObject)) {
      const name = getEntryName('tools', operation);
      // Some servers give schemas only for the best hits.
      if (!found.has(name) || (operation.inputSchema && !found.get(name)?.inputSchema)) found.set(name, operation);
      for (const word of listSearchTerms([name])) if (!searched.has(word)) nameWords.add(word);
      if (!searched.has(name)) names.add(name);
    }
  }
}

/** `recorded` lists the names that must be searched for before they can be reported as removed. */
export function* planCrawl(menu: Menu, searchTool: string, recorded: string[], budget: number): CrawlPlan {
  const { found, searches, isTruncated } = yield* explore(menu, searchTool, Math.ceil(budget * EXPLORE_BUDGET_SHARE));
  const missing = recorded.filter((name) => !found.has(name));
  const withinBudget = missing.slice(0, budget - searches);
  for (const name of withinBudget) {
    const operation = (yield name).find((hit) => hit.name === name);
    if (operation) found.set(name, operation);
  }
  const foundByName = withinBudget.filter((name) => found.has(name));
  return {
    found,
    foundByName,
    missed: withinBudget.filter((name) => !found.has(name)),
    searches: searches + withinBudget.length,
    isTruncated,
    unconfirmed: missing.slice(withinBudget.length),
  };
}
