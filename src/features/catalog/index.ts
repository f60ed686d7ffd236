// Catalogs: records the operations that a server offers through a search tool instead of its tool list.
import type { Feature } from '../feature.ts';
import { catalogConfig } from './config.ts';
import { CATALOG_RULES } from './rules.ts';

declare module '../../core/rules/table.ts' {
  interface RuleGroups {
    catalog: typeof CATALOG_RULES;
  }
}

export const catalog: Feature = {
  flags: [
    {
      name: 'catalog',
      description: "also list the operations behind the server's search tool",
      commands: ['check', 'snapshot', 'lint'],
    },
  ],
  rules: CATALOG_RULES,
  config: catalogConfig,
  hooks: {
    isEnabled: (server) => server.catalog !== undefined,
    discoverTools: async () => (await import('./discover.ts')).addCatalog,
  },
};
