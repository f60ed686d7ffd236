import { canonicalMenu } from '../../../../src/core/menu/canonical.ts';
import { THRESHOLDS } from '../../../../src/core/model/config.ts';
import { lintMenu } from '../../../../src/core/rules/lint.ts';

/** A tool that no rule objects to. */
export const sound = (name = 'find_notes', rest = {}) => ({
  name,
  description: 'Finds the notes that hold some words.',
  inputSchema: { type: 'object', properties: { query: { type: 'string', description: 'The words to look for.' } } },
  annotations: { readOnlyHint: true, openWorldHint: false },
  ...rest,
});

/** A fixture is a menu, with any of `clients`, `thresholds`, `routes` and `prefix` beside its own fields. */
export function lint({ clients = [], thresholds, routes = [], prefix = 'notes', ...menu }) {
  const settings = { clients, thresholds: { ...THRESHOLDS, ...thresholds }, routes };
  return lintMenu({ ...settings, menu: canonicalMenu(menu), server: 'notes', prefix });
}
