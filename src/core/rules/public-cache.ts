// Finds lists that are marked as publicly cacheable but differ between two profiles of one server.
import { sortEntries } from '../menu/canonical.ts';
import { isSameJson } from '../model/json.ts';
import { LISTS, type Menu } from '../model/menu.ts';
import { code } from '../model/text.ts';
import type { Diagnostic } from './diagnostic.ts';

/** `others` maps each profile name to the server's menu under that profile's credentials. */
export function checkPublicLists(server: string, menu: Menu, others: Map<string, Menu>): Diagnostic[] {
  return (menu.publicLists ?? []).flatMap((list) => {
    const entries = sortEntries(list, menu[list] ?? []);
    const [other] =
      [...others].find(
        ([, { [list]: otherEntries }]) => otherEntries && !isSameJson(entries, sortEntries(list, otherEntries)),
      ) ?? [];
    if (other === undefined) return [];
    const path = LISTS[list].method;
    return {
      rule: 'cache/public-varies',
      subject: { kind: 'server', name: server },
      path,
      message: `${code(path)} is marked \`cacheScope: public\`, and differs under the credentials of ${code(other)}. A shared cache may serve one caller's list to another.`,
      fix: 'Mark it `private`.',
    };
  });
}
