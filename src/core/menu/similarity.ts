// Decides which snapshots describe the same server, when their paths do not say.
import { getEntryName, LIST_NAMES, type Menu } from '../model/menu.ts';

export interface SnapshotFile {
  /** From the repository's root. */
  path: string;
  /** Absent if the file is missing or invalid. */
  menu?: Menu;
}

const listEntryNames = (menu: Menu): Set<string> =>
  new Set(LIST_NAMES.flatMap((list) => (menu[list] ?? []).map((entry) => `${list} ${getEntryName(list, entry)}`)));

function countOverlap(a: Menu, b: Menu) {
  const [first, second] = [listEntryNames(a), listEntryNames(b)];
  return { shared: [...first].filter((name) => second.has(name)).length, sizes: [first.size, second.size] };
}

/** True if at least half of the smaller menu's entries are in the other, or if a menu is unknown. */
export function resembles(a: SnapshotFile, b: SnapshotFile): boolean {
  if (!a.menu || !b.menu) return true;
  const { shared, sizes } = countOverlap(a.menu, b.menu);
  return shared * 2 >= Math.min(...sizes);
}

export function hasAllEntries(menu: Menu, other: Menu): boolean {
  const { shared, sizes } = countOverlap(menu, other);
  return shared === sizes[1];
}

/** From 0 for no entry in common to 1 for the same entries. */
function scoreSimilarity(a: SnapshotFile, b: SnapshotFile): number {
  if (!a.menu || !b.menu) return 0;
  const { shared, sizes } = countOverlap(a.menu, b.menu);
  return (shared + 1) / (Math.max(...sizes) + 1);
}

/** How many path segments two paths have in common at their end. */
export function countCommonSuffix(a: string, b: string): number {
  const [first, second] = [a.split('/').reverse(), b.split('/').reverse()];
  const index = first.findIndex((segment, at) => segment !== second[at]);
  return index < 0 ? first.length : index;
}

/** Matches deleted snapshots to added ones, the most certain pair first. Each file is used once. */
export function matchMoves<D extends SnapshotFile, A extends SnapshotFile>(deleted: D[], added: A[]): Map<A, D> {
  const pairs = deleted
    .flatMap((from) => added.map((to) => ({ from, to, suffix: countCommonSuffix(from.path, to.path) })))
    .filter(({ from, to, suffix }) => suffix > 0 || (from.menu && to.menu && resembles(from, to)))
    .map((pair) => ({ ...pair, isAlike: resembles(pair.from, pair.to), score: scoreSimilarity(pair.from, pair.to) }))
    .sort((a, b) => Number(b.isAlike) - Number(a.isAlike) || b.suffix - a.suffix || b.score - a.score);
  const moves = new Map<A, D>();
  const used = new Set<D>();
  for (const { from, to } of pairs) {
    if (moves.has(to) || used.has(from)) continue;
    moves.set(to, from);
    used.add(from);
  }
  return moves;
}
