import type { Rules } from '../../core/rules/rule.ts';

export const CATALOG_RULES = {
  'catalog/no-search-tool': {
    kind: 'incomplete',
    summary: 'A catalog was asked for, and the menu has no tool that is safe to search it with.',
    why: 'A crawl calls its tool many times, so it guesses only one that is plainly a read-only search of operations.',
  },
  'catalog/search-failed': {
    kind: 'incomplete',
    summary: 'A search of the catalog failed, stayed rate-limited, or gave nothing that reads as operations.',
    why: 'Taken for an empty result, it would look like a removal.',
  },
  'catalog/budget-spent': {
    kind: 'incomplete',
    summary: 'The crawl ran out of searches before it had looked for every recorded name.',
    why: 'An operation that was not searched for is neither known to be there nor known to be gone.',
  },
} satisfies Rules;
