import type { CatalogSettings } from './types.ts';
import { number } from '../../core/model/text.ts';
import type { Loosening } from '../../config/relaxed-settings.ts';
import type { Profile } from '../../config/schema.ts';

const DEFAULT_BUDGET = 500;

/** The flag turns the crawl on, and leaves the config's details in force. */
export function catalogOf(setting: Profile['catalog'], flag = false): CatalogSettings | undefined {
  if (typeof setting === 'object') return { budget: DEFAULT_BUDGET, ...setting };
  return setting || flag ? { budget: DEFAULT_BUDGET } : undefined;
}

export function catalogLoosenings(prefix: string, before: Profile['catalog'], after: Profile['catalog']): Loosening[] {
  const [old, now] = [catalogOf(before), catalogOf(after)];
  if (!old) return [];
  if (!now) return [[`${prefix}catalog`, 'was turned off']];
  if (now.budget >= old.budget) return [];
  return [[`${prefix}catalog.budget`, `fell from ${number(old.budget)} to ${number(now.budget)}`]];
}
