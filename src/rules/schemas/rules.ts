import type { Rules } from '../rule.ts';

export const SCHEMA_RULES = {} satisfies Rules;
