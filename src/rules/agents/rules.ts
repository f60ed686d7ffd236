import type { Rules } from '../rule.ts';

export const AGENT_RULES = {} satisfies Rules;
