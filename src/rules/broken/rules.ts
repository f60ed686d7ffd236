import type { Rules } from '../rule.ts';

export const BROKEN_RULES = {} satisfies Rules;
