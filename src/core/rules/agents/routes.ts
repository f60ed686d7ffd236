// Checks the config's `routes` with a keyword search like the one in clients that load tools on demand.
import MiniSearch from 'minisearch';
import { compareText } from '../../model/json.ts';
import { suggest } from '../../model/suggest.ts';
import { code, formatList } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { ParsedTool } from './parsed-tool.ts';
import { FILLER_WORDS, stem, toLowercaseWords } from './split-text.ts';

/** How many tools a search returns to the agent. */
const MAX_RESULTS = 5;

interface Hit {
  name: string;
  score: number;
  /** The query words that matched. */
  words: string[];
}

/** The returned function lists the tools that match any word of a query, best match first. */
function createSearch(tools: ParsedTool[]): (query: string) => Hit[] {
  const index = new MiniSearch({
    fields: ['name', 'description', 'parameters'],
    tokenize: (text) => toLowercaseWords(text).filter((word) => !FILLER_WORDS.has(word)),
    processTerm: stem,
    searchOptions: { boost: { name: 2 } },
  });
  // Tools are indexed by name, so that the server's order cannot affect a score.
  const byName = new Map(tools.toSorted((a, b) => compareText(a.name, b.name)).map((tool) => [tool.name, tool]));
  for (const { name, description, parameters } of byName.values())
    index.add({
      id: name,
      name,
      description,
      parameters: parameters.map((p) => `${p.name} ${p.description}`).join(' '),
    });

  return (query) => {
    const queryWords = [...new Set(toLowercaseWords(query))];
    return index
      .search(query)
      .map(({ id, score, queryTerms }) => ({
        name: String(id),
        score: Number(score.toPrecision(9)),
        words: queryWords.filter((word) => queryTerms.includes(stem(word))),
      }))
      .sort((a, b) => b.score - a.score || compareText(a.name, b.name));
  };
}

/** Tools with the same score share a rank. */
const getRank = (hit: Hit, hits: Hit[]) => 1 + hits.filter(({ score }) => score > hit.score).length;

const formatNames = (texts: string[]) =>
  formatList(
    texts.map((text) => code(text)),
    3,
  );

const locate = (name: string, query: string) => ({ subject: { kind: 'tool', name } as const, path: query });

/** Returns undefined if the tool ranks first with no tie. */
function explainNotFirst(name: string, hits: Hit[]): string | undefined {
  const own = hits.find((hit) => hit.name === name);
  const competitors = hits.filter((hit) => hit !== own && hit.score >= (own?.score ?? 0));
  const [best] = competitors;
  if (!own)
    return `It contains none of those words, and the search finds ${best ? `${code(best.name)} first` : 'nothing'}.`;
  if (!best) return undefined;
  if (best.score === own.score)
    return `It ties with ${formatNames(competitors.map((hit) => hit.name))}, so a client may pick either.`;
  return `It is result ${getRank(own, hits)}; ${code(best.name)} is first, matching ${formatNames(best.words)}.`;
}

function checkFirst(name: string, query: string, hits: Hit[]): Diagnostic[] {
  const why = explainNotFirst(name, hits);
  if (why === undefined) return [];
  return [
    {
      rule: 'route/not-first',
      ...locate(name, query),
      message: `${code(name)} is not first in a search for ${code(query)}. ${why}`,
      fix: "Add the query's words to this tool's name or description, or remove them from the other tools.",
    },
  ];
}

function checkNever(name: string, query: string, hits: Hit[]): Diagnostic[] {
  const own = hits.find((hit) => hit.name === name);
  if (!own || getRank(own, hits) > MAX_RESULTS) return [];
  return [
    {
      rule: 'route/found',
      ...locate(name, query),
      message: `${code(name)} is found by a search for ${code(query)}, which must never find it. It is result ${getRank(own, hits)}, matching ${formatNames(own.words)}.`,
      fix: "Remove those words from this tool's name, description and parameters.",
    },
  ];
}

const routeToolUnknown = (name: string, query: string, names: Set<string>): Diagnostic => ({
  rule: 'route/tool-unknown',
  ...locate(name, query),
  message: `${code(name)} is not in the menu, though the route for ${code(query)} names it.`,
  fix: `Correct the name in \`routes\`, or remove it.${names.size ? ` ${suggest(name, [...names])}` : ''}`,
});

export function checkRoutes(tools: ParsedTool[], { routes }: LintContext): Diagnostic[] {
  if (!routes.length) return [];
  const search = createSearch(tools);
  const names = new Set(tools.map(({ name }) => name));
  return routes.flatMap(({ query, first, never = [] }) => {
    const hits = search(query);
    const checkTool = (name: string, check: typeof checkNever) =>
      names.has(name) ? check(name, query, hits) : [routeToolUnknown(name, query, names)];
    return [
      ...(first === undefined ? [] : checkTool(first, checkFirst)),
      ...never.flatMap((name) => checkTool(name, checkNever)),
    ];
  });
}
