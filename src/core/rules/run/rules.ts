import type { Rules } from '../rule.ts';

const GROWTH_REPORT = 'https://github.com/ahujasid/blender-mcp/issues/347';
const TOKEN_COST = 'Every conversation pays for the menu before its first word.';

export const RUN_RULES = {
  'budget/total': {
    kind: 'gate',
    severity: 'error',
    summary: 'The menu costs more tokens than `budget.total`.',
    why: TOKEN_COST,
    source: GROWTH_REPORT,
  },
  'budget/growth': {
    kind: 'gate',
    severity: 'error',
    summary: 'The change adds more tokens than `budget.growth`.',
    why: TOKEN_COST,
    source: GROWTH_REPORT,
  },
  'budget/tool': {
    kind: 'gate',
    severity: 'error',
    summary: 'A tool costs more tokens than `budget.tool`.',
    why: TOKEN_COST,
    source: GROWTH_REPORT,
  },
  'snapshot/missing': {
    kind: 'gate',
    severity: 'error',
    summary: 'The server has no committed snapshot.',
    why: 'The next change would have nothing to be compared with.',
  },
  'snapshot/stale': {
    kind: 'gate',
    severity: 'error',
    summary: 'The committed snapshot is not what the server serves.',
    why: 'The next pull request would be blamed for this change.',
  },
  'snapshot/respelled': {
    kind: 'gate',
    severity: 'warning',
    summary: 'The committed snapshot means what the server serves, in another spelling.',
    why: "A dependency's new version usually does this, and it hurts no caller.",
  },
  'policy/loosened': {
    kind: 'gate',
    severity: 'info',
    summary: 'The change loosens the config that it is judged by.',
    why: 'That is allowed, and a reviewer should know.',
  },
  'policy/accept-obsolete': {
    kind: 'gate',
    severity: 'info',
    summary: 'An `accept` entry matches nothing, and a release contains it.',
    why: 'Left in place, it would accept the same break a second time.',
  },
  'menu/not-compared': {
    kind: 'gate',
    severity: 'info',
    summary: 'Only one of two menus records some part.',
    why: 'A change in that part cannot be seen.',
  },
  'base/unreadable': {
    kind: 'incomplete',
    summary: 'The base commit or its snapshot could not be read.',
    why: 'With nothing to compare with, a break would pass unseen.',
  },
  'config/variable-empty': {
    kind: 'incomplete',
    summary: 'A variable that the server needs is empty, as secrets are on a fork.',
    why: 'Started without it, a server may offer fewer tools, which would look like removals.',
  },
} satisfies Rules;
