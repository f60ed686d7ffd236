// A group id stands for an exact set of findings. It is the sum of their ids, so the ids of separate groups add up to
// the id of their union. A tag needs that: it sees as one group what several pull requests accepted one part at a time.
import type { Policy } from '../model/config.ts';
import type { Finding } from '../model/finding.ts';

export type AcceptEntry = Policy['accept'][number];

/** Ids have 32 bits, so with this many sums a group matches by accident about once in a million times. */
const MAX_SUMS = 4096;

const addIds = (ids: string[]): string =>
  ids
    .reduce((sum, id) => (sum + Number.parseInt(id, 16)) % 2 ** 32, 0)
    .toString(16)
    .padStart(8, '0');

/** Returns `undefined` if the findings need no group id, because they have fewer than two ids. */
export function getGroupId(findings: Finding[]): string | undefined {
  const ids = [...new Set(findings.map(({ id }) => id))];
  return ids.length > 1 ? addIds(ids) : undefined;
}

/** Maps each group id that the entries accept, alone or together, to those entries. Smaller combinations come first. */
export function indexByGroupId(entries: AcceptEntry[]): Map<string, AcceptEntry[]> {
  const index = new Map(entries.map((entry) => [entry.id, [entry]]));
  const queue = entries.map((entry, position) => ({ members: [entry], next: position + 1 }));
  for (const { members, next } of queue) {
    for (const [offset, entry] of entries.slice(next).entries()) {
      if (queue.length >= MAX_SUMS) return index;
      const combination = [...members, entry];
      const id = addIds(combination.map((member) => member.id));
      if (!index.has(id)) index.set(id, combination);
      queue.push({ members: combination, next: next + offset + 1 });
    }
  }
  return index;
}
