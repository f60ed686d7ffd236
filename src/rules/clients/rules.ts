import type { Rules } from '../rule.ts';

export const CLIENT_RULES = {} satisfies Rules;
