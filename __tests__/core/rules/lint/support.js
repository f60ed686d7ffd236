import { canonicalizeMenu } from '../../../../src/core/menu/canonical.ts';
import { DEFAULT_THRESHOLDS } from '../../../../src/core/model/config.ts';
import { lintMenu } from '../../../../src/core/rules/lint.ts';
import { VALIDITY_RULES } from '../../../../src/core/rules/validity/rules.ts';

/** A tool that passes every rule. */
export const validTool = (name = 'find_notes', rest = {}) => ({
  name,
  description: 'Finds the notes that hold some words.',
  inputSchema: { type: 'object', properties: { query: { type: 'string', description: 'The words to look for.' } } },
  annotations: { readOnlyHint: true, openWorldHint: false },
  ...rest,
});

/** A fixture is a menu, with any of `clients`, `thresholds`, `routes` and `prefix` as extra fields. */
export function lint({ clients = [], thresholds, routes = [], prefix = 'notes', ...menu }) {
  const settings = { clients, thresholds: { ...DEFAULT_THRESHOLDS, ...thresholds }, routes };
  return lintMenu({ ...settings, menu: canonicalizeMenu(menu), server: 'notes', prefix });
}

export const validityFaults = (menu) => lint(menu).filter(({ rule }) => rule in VALIDITY_RULES);
export const validityLevels = (menu) =>
  validityFaults(menu).map(({ rule, severity }) => severity ?? VALIDITY_RULES[rule].severity);
