import type { Rules } from '../../core/rules/rule.ts';

export const CATALOG_RULES = {
  'catalog/no-search-tool': {
    kind: 'incomplete',
    summary: 'A catalog was requested, but the menu has no search tool that is safe to call.',
    why: 'A crawl calls its tool many times, so it only guesses a tool that is clearly a read-only search of operations.',
  },
  'catalog/search-failed': {
    kind: 'incomplete',
    summary: 'A search of the catalog failed, stayed rate-limited, or returned no list of operations.',
    why: 'If it were treated as an empty result, operations would appear to be removed.',
  },
  'catalog/budget-spent': {
    kind: 'incomplete',
    summary: 'The crawl ran out of searches before it had looked for every recorded name.',
    why: 'Without a search for an operation, it is not known whether it still exists.',
  },
} satisfies Rules;
