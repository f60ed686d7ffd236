// Holds the config's `routes` against a keyword search like that of clients that load tools on demand.
import MiniSearch from 'minisearch';
import { compareText } from '../../model/json.ts';
import { suggest } from '../../model/suggest.ts';
import { code, formatList } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { Tool } from './tool.ts';
import { FILLERS, stem, wordsOf } from './words.ts';

/** How many tools a search hands the agent. */
const RESULTS = 5;

interface Hit {
  name: string;
  score: number;
  /** The words of the query that it has. */
  words: string[];
}

/** Gives the tools that share a word with a query, the best first. */
function searcher(tools: Tool[]): (query: string) => Hit[] {
  const index = new MiniSearch({
    fields: ['name', 'description', 'parameters'],
    tokenize: (text) => wordsOf(text).filter((word) => !FILLERS.has(word)),
    processTerm: stem,
    searchOptions: { boost: { name: 2 } },
  });
  // By name, so that served order cannot move a score.
  const byName = new Map(tools.toSorted((a, b) => compareText(a.name, b.name)).map((tool) => [tool.name, tool]));
  for (const { name, description, parameters } of byName.values())
    index.add({
      id: name,
      name,
      description,
      parameters: parameters.map((p) => `${p.name} ${p.description}`).join(' '),
    });

  return (query) => {
    const asked = [...new Set(wordsOf(query))];
    return index
      .search(query)
      .map(({ id, score, queryTerms }) => ({
        name: String(id),
        score: Number(score.toPrecision(9)),
        words: asked.filter((word) => queryTerms.includes(stem(word))),
      }))
      .sort((a, b) => b.score - a.score || compareText(a.name, b.name));
  };
}

/** Tools with the same score share a place. */
const placeOf = (hit: Hit, hits: Hit[]) => 1 + hits.filter(({ score }) => score > hit.score).length;

const quoted = (texts: string[]) =>
  formatList(
    texts.map((text) => code(text)),
    3,
  );

const about = (name: string, query: string) => ({ subject: { kind: 'tool', name } as const, path: query });

/** Why a tool is not alone in first place, if it is not. */
function shortfall(name: string, hits: Hit[]): string | undefined {
  const own = hits.find((hit) => hit.name === name);
  const rivals = hits.filter((hit) => hit !== own && hit.score >= (own?.score ?? 0));
  const [best] = rivals;
  if (!own) return `It has none of those words, and the search finds ${best ? `${code(best.name)} first` : 'nothing'}.`;
  if (!best) return undefined;
  if (best.score === own.score)
    return `It ties with ${quoted(rivals.map((hit) => hit.name))}, so a client may pick either.`;
  return `It is in place ${placeOf(own, hits)}; ${code(best.name)} leads, on ${quoted(best.words)}.`;
}

function notFirst(name: string, query: string, hits: Hit[]): Diagnostic[] {
  const why = shortfall(name, hits);
  if (why === undefined) return [];
  return [
    {
      rule: 'route/not-first',
      ...about(name, query),
      message: `${code(name)} is not first in a search for ${code(query)}. ${why}`,
      fix: "Put the search's words in this tool's name or description, or take them out of the others'.",
    },
  ];
}

function found(name: string, query: string, hits: Hit[]): Diagnostic[] {
  const own = hits.find((hit) => hit.name === name);
  if (!own || placeOf(own, hits) > RESULTS) return [];
  return [
    {
      rule: 'route/found',
      ...about(name, query),
      message: `${code(name)} is found by a search for ${code(query)}, which must never find it. It is in place ${placeOf(own, hits)}, on ${quoted(own.words)}.`,
      fix: "Take those words out of this tool's name, description and parameters.",
    },
  ];
}

const unknown = (name: string, query: string, names: Set<string>): Diagnostic => ({
  rule: 'route/tool-unknown',
  ...about(name, query),
  message: `${code(name)} is not in the menu, though the route for ${code(query)} names it.`,
  fix: `Correct the name in \`routes\`, or remove it.${names.size ? ` ${suggest(name, [...names])}` : ''}`,
});

export function failedRoutes(tools: Tool[], { routes }: LintContext): Diagnostic[] {
  if (!routes.length) return [];
  const search = searcher(tools);
  const names = new Set(tools.map(({ name }) => name));
  return routes.flatMap(({ query, first, never = [] }) => {
    const hits = search(query);
    const hold = (name: string, check: typeof found) =>
      names.has(name) ? check(name, query, hits) : [unknown(name, query, names)];
    return [...(first === undefined ? [] : hold(first, notFirst)), ...never.flatMap((name) => hold(name, found))];
  });
}
