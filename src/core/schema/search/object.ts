import type { JsonObject } from '../../model/json.ts';
import type { Term } from '../terms.ts';
import type { Builder, Facts, Search } from './facts.ts';

/** The properties chosen so far, each with all that its value must be. */
type Draft = Map<string, Term>;

interface Need {
  key: Term;
  value: Term;
}

export const buildObject: Builder = (facts, search) => {
  const { terms } = search;
  const { least, most } = facts.sizes();
  const required: Draft = new Map();
  for (const { name, value } of facts.asserted('property'))
    required.set(name, terms.and([required.get(name) ?? slotFor(name, facts, search), value]));
  if (Math.max(least, required.size) > most) return undefined;
  if ([...required.values()].some((slot) => search.solve(slot) === undefined)) return undefined;

  const draft = new Map(required);
  for (const need of facts.asserted('entry')) {
    if (meet(need, draft, facts, search)) continue;
    // An earlier choice may be all that stands in the way.
    return meet(need, new Map(required), facts, search)
      ? search.guess('additionalProperties', fill(draft, search))
      : undefined;
  }
  while (draft.size < least) {
    const another = { key: terms.among([...draft.keys()]).not, value: terms.always };
    const size = draft.size;
    if (!meet(another, draft, facts, search)) return undefined;
    if (draft.size === size) return search.guess('minProperties', fill(draft, search));
  }
  return fill(draft, search);
};

const fill = (draft: Draft, search: Search): JsonObject =>
  Object.fromEntries([...draft].map(([name, slot]) => [name, search.solve(slot) ?? null]));

/** What the value of this property must be, if it is there. */
function slotFor(name: string, facts: Facts, search: Search): Term {
  const named = facts.deniedOf(name);
  const matched = facts.denied('entry').filter(({ key }) => search.holds(key, name) === true);
  return search.terms.and([...named, ...matched].map(({ value }) => value.not));
}

/** Gives the draft a property that meets the need: one it has, one that the facts name, or a new one. */
function meet(need: Need, draft: Draft, facts: Facts, search: Search): boolean {
  const { terms } = search;
  const hasRoom = draft.size < facts.sizes().most;
  const names = [...new Set([...draft.keys(), ...(hasRoom ? facts.denied('property').map(({ name }) => name) : [])])];
  for (const name of names.filter((name) => search.holds(need.key, name) !== false)) {
    const slot = terms.and([draft.get(name) ?? slotFor(name, facts, search), need.value]);
    if (search.solve(slot) === undefined) continue;
    draft.set(name, slot);
    return true;
  }
  const key = terms.and([terms.kind('string'), need.key, terms.among(names).not, terms.hint(['key'])]);
  const fresh = hasRoom && freshProperty({ key, value: need.value }, facts.denied('entry'), search);
  if (fresh) draft.set(fresh.name, fresh.slot);
  return Boolean(fresh);
}

/** A new property must escape each ban, by its value or by its key. */
function freshProperty(
  need: Need,
  [ban, ...bans]: readonly Need[],
  search: Search,
): { name: string; slot: Term } | undefined {
  const name = search.solve(need.key);
  if (typeof name !== 'string' || search.solve(need.value) === undefined) return undefined;
  if (!ban) return { name, slot: need.value };
  return (
    freshProperty({ ...need, value: search.terms.and([need.value, ban.value.not]) }, bans, search) ??
    freshProperty({ ...need, key: search.terms.and([need.key, ban.key.not]) }, bans, search)
  );
}
