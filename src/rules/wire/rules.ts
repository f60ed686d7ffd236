import type { Rules } from '../rule.ts';

export const WIRE_RULES = {} satisfies Rules;
