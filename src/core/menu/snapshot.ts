// A canonical menu as the text that is committed.
import { compareText, sameJson, sortKeys } from '../model/json.ts';
import { entryName, LIST_NAMES, type Menu } from '../model/menu.ts';
import { sortEntries } from './canonical.ts';

export const SNAPSHOT_FORMAT = 1;

const unlessEmpty = <T>(items: T[] | undefined) => (items?.length ? items : undefined);

export function snapshotText(menu: Menu): string {
  const lists = LIST_NAMES.map((list) => [list, menu[list] && sortEntries(list, menu[list])] as const);
  const snapshot = {
    menulock: SNAPSHOT_FORMAT,
    protocols: menu.protocols,
    instructions: menu.instructions ?? undefined,
    capabilities: menu.capabilities && sortKeys(menu.capabilities),
    ...Object.fromEntries(lists),
    unlocked: menu.unlocked,
    catalog: menu.catalog,
    paged: unlessEmpty(menu.paged?.toSorted()),
    public: unlessEmpty(menu.publicLists?.toSorted()),
    order: menu.tools?.map((tool) => entryName('tools', tool)),
    faults: unlessEmpty(menu.faults?.toSorted((a, b) => compareText(a.rule, b.rule) || compareText(a.path, b.path))),
  };
  return `${JSON.stringify(snapshot, null, 2)}\n`;
}

/** While the tools are the same, keeps the order that was recorded, so that order alone never touches the file. */
export function withRecordedOrder(live: Menu, recorded: Menu | undefined): Menu {
  const same = sameJson(sortEntries('tools', live.tools ?? []), sortEntries('tools', recorded?.tools ?? []));
  return same && recorded ? { ...live, tools: recorded.tools } : live;
}
