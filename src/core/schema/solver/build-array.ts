// Builds an array that satisfies the solver's constraints.
import type { Json } from '../../model/json.ts';
import type { Term } from '../terms.ts';
import type { Constraints, SolverContext, ValueBuilder } from './constraints.ts';

const MAX_ARRAY_LENGTH = 20_000;

/** The items chosen so far as a linked list, last first, and how many of them match each `items` constraint. */
interface PartialArray {
  length: number;
  counts: number[];
  last?: { term: Term; previous: PartialArray };
}

export const buildArray: ValueBuilder = (constraints, solver) => {
  const { min, max } = constraints.getSizeRange();
  if (min > max) return undefined;
  if (min > MAX_ARRAY_LENGTH) return solver.guess('maxItems', []);
  if (constraints.asserted('duplicates').length) return buildWithDuplicate(constraints, solver);
  const itemTerms = planItems(constraints, solver);
  if (!itemTerms) return undefined;
  return constraints.denied('duplicates').length
    ? buildUniqueItems(itemTerms, constraints, solver)
    : itemTerms.map((itemTerm) => solver.solve(itemTerm) ?? null);
};

/** Returns the index from which all items have the same constraints. */
function getTailIndex(constraints: Constraints): number {
  const indexes = [...constraints.asserted('item'), ...constraints.denied('item')].map(({ index }) => index + 1);
  return Math.max(
    0,
    ...indexes,
    ...[...constraints.asserted('items'), ...constraints.denied('items')].map(({ from }) => from),
  );
}

/** Returns the term that the item at this index must satisfy, if the item exists. */
function getItemTerm(index: number, constraints: Constraints, { terms }: SolverContext): Term {
  return terms.and([
    ...constraints.asserted('item').flatMap((atom) => (atom.index === index ? [atom.value] : [])),
    ...constraints.denied('item').flatMap((atom) => (atom.index === index ? [atom.value.not] : [])),
    ...constraints.denied('items').flatMap((atom) => (atom.min === 1 && atom.from <= index ? [atom.value.not] : [])),
  ]);
}

/** Returns a term for each item of the shortest array that satisfies the constraints. Uniqueness is ignored. */
function planItems(constraints: Constraints, solver: SolverContext): Term[] | undefined {
  const sizes = constraints.getSizeRange();
  const min = Math.max(sizes.min, ...constraints.asserted('item').map(({ index }) => index + 1));
  const tail = Math.max(min, getTailIndex(constraints));
  const required = constraints.asserted('items');
  const counters = [...required, ...constraints.denied('items').filter((atom) => atom.min > 1)];

  /** Lists every choice for the next item: it may or may not count toward each `items` constraint. */
  function listNextItems({ length, counts }: PartialArray): { term: Term; counts: number[] }[] {
    const isSatisfiable = ({ term }: { term: Term }) => solver.solve(term) !== undefined;
    let choices = [{ term: getItemTerm(length, constraints, solver), counts }].filter(isSatisfiable);
    for (const [index, { from, min, value }] of counters.entries()) {
      const count = counts[index] ?? 0;
      if (length < from || count >= min) continue;
      const mayCount = index < required.length || count + 1 < min;
      choices = choices.flatMap((choice) => [
        ...(mayCount
          ? [{ term: solver.terms.and([choice.term, value]), counts: choice.counts.with(index, count + 1) }]
          : []),
        index < required.length ? choice : { ...choice, term: solver.terms.and([choice.term, value.not]) },
      ]);
      choices = choices.filter(isSatisfiable);
    }
    return choices;
  }

  const queue: PartialArray[] = [{ length: 0, counts: counters.map(() => 0) }];
  const visited = new Set<string>();
  for (const partial of queue) {
    if (partial.length >= min && required.every((atom, index) => partial.counts[index] === atom.min))
      return listItemTerms(partial);
    for (const { term, counts } of partial.length < sizes.max ? listNextItems(partial) : []) {
      solver.terms.budget.spend(5);
      const key = `${Math.min(partial.length + 1, tail)} ${counts.join()}`;
      if (!visited.has(key)) queue.push({ length: partial.length + 1, counts, last: { term, previous: partial } });
      visited.add(key);
    }
  }
  return undefined;
}

function listItemTerms(partial: PartialArray): Term[] {
  const itemTerms: Term[] = [];
  for (let { last } = partial; last; last = last.previous.last) itemTerms.push(last.term);
  return itemTerms.reverse();
}

function buildUniqueItems(itemTerms: Term[], constraints: Constraints, solver: SolverContext): Json[] | undefined {
  const items: Json[] = [];
  for (const itemTerm of itemTerms) {
    solver.terms.budget.spend(items.length * 5);
    const item = solver.solve(solver.terms.and([itemTerm, solver.terms.enum(items).not]));
    if (item === undefined) {
      const tooFewValues =
        getTailIndex(constraints) === 0 && itemTerms.every((other) => other === getItemTerm(0, constraints, solver));
      return tooFewValues ? undefined : solver.guess('uniqueItems', items);
    }
    items.push(item);
  }
  return items;
}

function buildWithDuplicate(constraints: Constraints, solver: SolverContext): Json[] | undefined {
  const { terms } = solver;
  const fill = (itemTerms: Term[] | undefined) => itemTerms?.map((itemTerm) => solver.solve(itemTerm) ?? null);
  let guess: Json[] | undefined;
  for (let second = 1; second < Math.min(getTailIndex(constraints) + 2, constraints.getSizeRange().max); second++) {
    for (let first = 0; first < second; first++) {
      const shared = terms.and([getItemTerm(first, constraints, solver), getItemTerm(second, constraints, solver)]);
      const value = solver.solve(shared);
      if (value === undefined) continue;
      const pinned = (term: Term) =>
        planItems(constraints.with([terms.item(first, term), terms.item(second, term)]), solver);
      const items = fill(pinned(terms.enum([value])));
      if (items) return items;
      guess ??= fill(pinned(shared));
    }
  }
  return guess && solver.guess('uniqueItems', guess);
}
