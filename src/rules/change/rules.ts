import type { Rules } from '../rule.ts';

export const CHANGE_RULES = {} satisfies Rules;
