import { z } from 'zod';
import type { ConfigExtension } from '../../config/extensions.ts';
import { textSchema } from '../../config/schema.ts';
import { formatNumber } from '../../core/model/text.ts';
import type { CatalogSettings } from './types.ts';

type CatalogKey = boolean | Partial<CatalogSettings>;

declare module '../../config/schema.ts' {
  interface FeatureSettings {
    catalog?: CatalogKey;
  }
}
declare module '../../core/model/config.ts' {
  interface Server {
    /** Absent unless the server's catalog is crawled. */
    catalog?: CatalogSettings;
  }
}

const DEFAULT_BUDGET = 500;

/** `--catalog` turns the crawl on, and the config's settings still apply. */
function resolveCatalog(setting: CatalogKey | undefined, flag = false): CatalogSettings | undefined {
  if (typeof setting === 'object') return { budget: DEFAULT_BUDGET, ...setting };
  return setting || flag ? { budget: DEFAULT_BUDGET } : undefined;
}

export const catalogConfig: ConfigExtension = {
  keys() {
    const settings = z.strictObject({
      search: textSchema(),
      query: textSchema(),
      arguments: z.record(z.string(), z.json()),
      budget: z.int().positive('must be above 0'),
    });
    const error = 'must be `true`, `false`, or a map of `search`, `query`, `arguments` and `budget`';
    const catalog = z.union([z.boolean(), settings.partial()], error);
    return { anywhere: { catalog: catalog.describe('Crawl the operations behind a search tool.') } };
  },
  resolve: (entry, _folder, options) => ({
    catalog: resolveCatalog(entry.catalog, options.featureFlags?.includes('catalog')),
  }),
  findRelaxed(before, after) {
    const [old, now] = [resolveCatalog(before.catalog), resolveCatalog(after.catalog)];
    if (!old) return [];
    if (!now) return [['catalog', 'was turned off']];
    return now.budget < old.budget
      ? [['catalog.budget', `fell from ${formatNumber(old.budget)} to ${formatNumber(now.budget)}`]]
      : [];
  },
};
