import { AGENT_RULES } from './agents/rules.ts';
import { AUDIT_RULES } from '../../features/audit/rules.ts';
import { BROKEN_RULES } from './validity/rules.ts';
import { CATALOG_RULES } from '../../features/catalog/rules.ts';
import { CHANGE_RULES } from './change/rules.ts';
import { CLAIM_RULES } from '../../features/claims/rules.ts';
import { CLIENT_RULES } from './clients/rules.ts';
import { RELEASE_RULES } from './release/rules.ts';
import type { Rule } from './rule.ts';
import { RUN_RULES } from './run/rules.ts';
import { SCHEMA_RULES } from './schemas/rules.ts';
import { SESSION_RULES } from '../../features/session/rules.ts';
import { WIRE_RULES } from './wire/rules.ts';

/** Every rule, by id. Ids are public: they stand in configs and reports. */
export const RULES = {
  ...CHANGE_RULES,
  ...SCHEMA_RULES,
  ...WIRE_RULES,
  ...SESSION_RULES,
  ...BROKEN_RULES,
  ...CLIENT_RULES,
  ...AGENT_RULES,
  ...AUDIT_RULES,
  ...CATALOG_RULES,
  ...CLAIM_RULES,
  ...RELEASE_RULES,
  ...RUN_RULES,
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export const isRuleId = (id: string): id is RuleId => Object.hasOwn(RULES, id);
