import type { Json } from '../../model/json.ts';
import type { Term } from '../terms.ts';
import type { Builder, Facts, Search } from './facts.ts';

const LONGEST = 20_000;

/** The items chosen so far, last first, and how many of them each counting fact has counted. */
interface Draft {
  length: number;
  counts: number[];
  last?: { term: Term; before: Draft };
}

export const buildArray: Builder = (facts, search) => {
  const { least, most } = facts.sizes();
  if (least > most) return undefined;
  if (least > LONGEST) return search.guess('maxItems', []);
  if (facts.asserted('repeats').length) return withRepeat(facts, search);
  const slots = plan(facts, search);
  if (!slots) return undefined;
  return facts.denied('repeats').length
    ? distinct(slots, facts, search)
    : slots.map((slot) => search.solve(slot) ?? null);
};

/** From this index on, all items are under the same facts. */
function tailOf(facts: Facts): number {
  const indexes = [...facts.asserted('item'), ...facts.denied('item')].map(({ index }) => index + 1);
  return Math.max(0, ...indexes, ...[...facts.asserted('items'), ...facts.denied('items')].map(({ from }) => from));
}

/** What the item at this index must be, if it is there. */
function slotAt(index: number, facts: Facts, { terms }: Search): Term {
  return terms.and([
    ...facts.asserted('item').flatMap((atom) => (atom.index === index ? [atom.value] : [])),
    ...facts.denied('item').flatMap((atom) => (atom.index === index ? [atom.value.not] : [])),
    ...facts.denied('items').flatMap((atom) => (atom.least === 1 && atom.from <= index ? [atom.value.not] : [])),
  ]);
}

/** A term for each item of the shortest array that meets the facts, repeats aside. */
function plan(facts: Facts, search: Search): Term[] | undefined {
  const sizes = facts.sizes();
  const least = Math.max(sizes.least, ...facts.asserted('item').map(({ index }) => index + 1));
  const tail = Math.max(least, tailOf(facts));
  const needs = facts.asserted('items');
  const counters = [...needs, ...facts.denied('items').filter((atom) => atom.least > 1)];

  /** Every way to fill the next slot: each counter either counts the item or does not. */
  function fillings({ length, counts }: Draft): { term: Term; counts: number[] }[] {
    const possible = ({ term }: { term: Term }) => search.solve(term) !== undefined;
    let ways = [{ term: slotAt(length, facts, search), counts }].filter(possible);
    for (const [at, { from, least, value }] of counters.entries()) {
      const count = counts[at] ?? 0;
      if (length < from || count >= least) continue;
      const mayCount = at < needs.length || count + 1 < least;
      ways = ways.flatMap((way) => [
        ...(mayCount ? [{ term: search.terms.and([way.term, value]), counts: way.counts.with(at, count + 1) }] : []),
        at < needs.length ? way : { ...way, term: search.terms.and([way.term, value.not]) },
      ]);
      ways = ways.filter(possible);
    }
    return ways;
  }

  const queue: Draft[] = [{ length: 0, counts: counters.map(() => 0) }];
  const seen = new Set<string>();
  for (const draft of queue) {
    if (draft.length >= least && needs.every((need, at) => draft.counts[at] === need.least)) return slotsOf(draft);
    for (const { term, counts } of draft.length < sizes.most ? fillings(draft) : []) {
      search.terms.budget.spend(5);
      const key = `${Math.min(draft.length + 1, tail)} ${counts.join()}`;
      if (!seen.has(key)) queue.push({ length: draft.length + 1, counts, last: { term, before: draft } });
      seen.add(key);
    }
  }
  return undefined;
}

function slotsOf(draft: Draft): Term[] {
  const slots = [];
  for (let { last } = draft; last; last = last.before.last) slots.push(last.term);
  return slots.reverse();
}

function distinct(slots: Term[], facts: Facts, search: Search): Json[] | undefined {
  const items: Json[] = [];
  for (const slot of slots) {
    search.terms.budget.spend(items.length * 5);
    const item = search.solve(search.terms.and([slot, search.terms.among(items).not]));
    if (item === undefined) {
      const tooFewValues = tailOf(facts) === 0 && slots.every((other) => other === slotAt(0, facts, search));
      return tooFewValues ? undefined : search.guess('uniqueItems', items);
    }
    items.push(item);
  }
  return items;
}

function withRepeat(facts: Facts, search: Search): Json[] | undefined {
  const { terms } = search;
  const fill = (slots: Term[] | undefined) => slots?.map((slot) => search.solve(slot) ?? null);
  let guess: Json[] | undefined;
  for (let second = 1; second < Math.min(tailOf(facts) + 2, facts.sizes().most); second++) {
    for (let first = 0; first < second; first++) {
      const shared = terms.and([slotAt(first, facts, search), slotAt(second, facts, search)]);
      const value = search.solve(shared);
      if (value === undefined) continue;
      const pinned = (term: Term) => plan(facts.with([terms.item(first, term), terms.item(second, term)]), search);
      const items = fill(pinned(terms.among([value])));
      if (items) return items;
      guess ??= fill(pinned(shared));
    }
  }
  return guess && search.guess('uniqueItems', guess);
}
