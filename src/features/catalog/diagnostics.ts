// The diagnostics for a crawl that did not finish.
import { code, count, formatList, truncate } from '../../core/model/text.ts';
import type { DiagnosticDetails } from '../../core/rules/diagnostic.ts';
import type { FailedSearch } from './types.ts';

const MAX_QUOTE_LENGTH = 600;
const CONFIG_HINT = 'in the config: `catalog: { search: TOOL, query: PARAMETER }`';

const FAILURES: Record<FailedSearch['kind'], [what: string, fix: string]> = {
  failed: [
    'failed',
    'Give the server the credentials that it needs, or set the `catalog.arguments` that the search needs.',
  ],
  'rate-limited': [
    'stayed rate-limited',
    'Run again later, lower `catalog.budget`, or raise `timeout` to wait longer.',
  ],
  'empty-on-repeat': [
    'found operations at first, but none when it was repeated',
    "Check the server's quota and index, then run again.",
  ],
  inconsistent: [
    'did not find that name at first, but found it when it was repeated',
    "Check the server's quota and index, then run again.",
  ],
  unreadable: [
    'gave no JSON list of operations',
    `Have it answer in JSON, through \`catalog.arguments\` if it can, or name another tool ${CONFIG_HINT}.`,
  ],
};

export const noSearchTool = (problem: string): DiagnosticDetails => ({
  rule: 'catalog/no-search-tool',
  message: `The catalog was not crawled. ${problem}`,
  fix: `Name the search tool ${CONFIG_HINT}. If the server has no catalog, leave \`catalog\` out.`,
});

export function searchFailed(tool: string, { kind, query, text }: FailedSearch): DiagnosticDetails {
  const [what, fix] = FAILURES[kind];
  const message = `A search with ${code(tool)} for ${code(query)} ${what}.`;
  return { rule: 'catalog/search-failed', message, quote: text && truncate(text, MAX_QUOTE_LENGTH), fix };
}

export const nothingFound = (tool: string, searches: number): DiagnosticDetails => ({
  rule: 'catalog/search-failed',
  message: `${code(tool)} found no operation in ${count(searches, 'search', 'searches')}.`,
  fix: `Give the server the credentials that it needs, or name another tool ${CONFIG_HINT}.`,
});

export function budgetSpent(budget: number, unconfirmed: string[]): DiagnosticDetails {
  const names = unconfirmed.map((name) => code(name));
  return {
    rule: 'catalog/budget-spent',
    message: `The crawl used up its ${count(budget, 'search', 'searches')} before it had looked for ${formatList(names, 4)}.`,
    fix: 'Raise `catalog.budget` in the config.',
  };
}
