// What the snapshots tell a crawl, and what a check may conclude from that crawl.
import { nameOf, type Menu } from '../core/model/menu.ts';
import type { RuleId } from '../core/rules/table.ts';
import type { Outcome } from './build-report.ts';
import type { Live } from './probe-servers.ts';

const REMOVALS: RuleId[] = ['tool/removed', 'tool/renamed'];

/** One server's snapshots. A crawl searches for each of their tools that it does not come across. */
export interface Recorded {
  committed?: Menu;
  /** It is still being read while the server boots. */
  base?: () => Promise<Menu | undefined>;
}

/** `snapshot` reads no base, so a snapshot is not stale for lacking an operation that only the base can name. */
export function withBaseFinds(committed: Menu | undefined, { menu, foundThroughBase = [] }: Live): Menu | undefined {
  const finds = menu?.catalog?.filter((operation) => foundThroughBase.includes(nameOf('tools', operation))) ?? [];
  return committed?.catalog && finds.length ? { ...committed, catalog: [...committed.catalog, ...finds] } : committed;
}

/** After a crawl that did not finish, a tool that left the menu may well be in the catalog. */
export const withoutUnconfirmed = (outcome: Outcome, { unconfirmed = [] }: Live): Outcome => ({
  ...outcome,
  observations: outcome.observations.filter(
    ({ rule, subject }) => !(REMOVALS.includes(rule) && unconfirmed.includes(subject.name)),
  ),
});
