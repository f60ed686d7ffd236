import { field, stableText, type Json, type JsonObject } from '../model/json.ts';
import { remember } from './memo.ts';
import { kindOf, type Atom, type Doubt, type Term, type Terms } from './terms.ts';

/** Yes, no, or why it cannot be told. */
export type Truth = boolean | Doubt;

const negate = (truth: Truth): Truth => (typeof truth === 'boolean' ? !truth : truth);

/** Whether at least `least` of the items pass. */
function atLeast<T>(least: number, items: T[], test: (item: T) => Truth): Truth {
  let [sure, possible] = [0, 0];
  let doubt: Truth = false;
  for (const item of items) {
    const truth = test(item);
    if (truth === true && ++sure >= least) return true;
    if (truth !== false) possible++;
    if (typeof truth !== 'boolean') doubt ||= truth;
  }
  return possible >= least && doubt;
}

const every = <T>(items: T[], test: (item: T) => Truth): Truth =>
  negate(atLeast(1, items, (item) => negate(test(item))));

const sizeOf = (value: Json): number =>
  (typeof value === 'string' ? Array.from(value) : Object.keys(value ?? {})).length;

/** Quicker to work out again than to look up. */
const IMMEDIATE = new Set(['kind', 'among', 'above', 'multiple', 'hint', 'property', 'item', 'deferred']);

/** Tells whether a value belongs to a term. */
export class Evaluator {
  readonly #known = new Map<Term, Map<Json, Truth>>();

  constructor(readonly terms: Terms) {}

  holds(term: Term, value: Json): Truth {
    if (term.negated) return negate(this.holds(term.not, value));
    this.terms.budget.spend();
    const { atom, parts } = term;
    if (atom?.kind && atom.kind !== kindOf(value)) return false;
    if (atom && IMMEDIATE.has(atom.is)) return this.#atom(atom, value);
    const known = remember(this.#known, term, () => new Map<Json, Truth>());
    return remember(known, value, () =>
      atom ? this.#atom(atom, value) : every(parts, (part) => this.holds(part, value)),
    );
  }

  #atom(atom: Atom, value: Json): Truth {
    const member = (term: Term, item: Json | undefined) => item !== undefined && this.holds(term, item);
    switch (atom.is) {
      case 'kind':
      case 'hint':
        return true;
      case 'among':
        return atom.values.has(value);
      case 'above':
        return Number(value) > atom.limit || (atom.orEqual && value === atom.limit);
      case 'multiple':
        return Number.isInteger(Number(value) / atom.of);
      case 'size':
        return sizeOf(value) >= atom.least;
      case 'match': {
        const matches = this.terms.patterns.test(atom.pattern, value as string);
        return matches ?? { problem: 'unsupported', keyword: 'pattern', value: atom.pattern };
      }
      case 'property':
        return member(atom.value, field(value, atom.name));
      case 'entry':
        return atLeast(1, Object.keys(value as JsonObject), (key) => {
          const fits = this.holds(atom.key, key);
          return fits && every([fits, member(atom.value, field(value, key))], (truth) => truth);
        });
      case 'item':
        return member(atom.value, (value as Json[])[atom.index]);
      case 'items':
        return atLeast(atom.least, (value as Json[]).slice(atom.from), (item) => this.holds(atom.value, item));
      case 'repeats':
        weigh(value, this.terms);
        return new Set((value as Json[]).map(stableText)).size < sizeOf(value);
      case 'deferred':
        return this.holds(atom.term(), value);
      case 'opaque':
        return atom.doubt;
    }
  }
}

/** Charges a step for each member. A value that shares its members can be exponentially long once written out. */
export function weigh(value: Json, terms: Terms): void {
  terms.budget.spend();
  if (typeof value === 'object' && value !== null) for (const member of Object.values(value)) weigh(member, terms);
}
