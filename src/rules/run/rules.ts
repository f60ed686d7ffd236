import type { Rules } from '../rule.ts';

export const RUN_RULES = {} satisfies Rules;
