// Checks whether a JSON value satisfies a term. The answer can be true, false or undecided.
import { field, stableStringify, type Json, type JsonObject } from '../model/json.ts';
import { getOrCreate } from './memo.ts';
import { getKind, type Atom, type Term, type TermFactory, type UndecidedReason } from './terms.ts';

/** True, false, or the reason that the answer is unknown. */
export type TruthValue = boolean | UndecidedReason;

const negate = (truth: TruthValue): TruthValue => (typeof truth === 'boolean' ? !truth : truth);

/** Whether at least `min` of the items pass the test. */
function atLeast<T>(min: number, items: T[], test: (item: T) => TruthValue): TruthValue {
  let passed = 0;
  let possible = 0;
  let undecided: TruthValue = false;
  for (const item of items) {
    const truth = test(item);
    if (truth === true && ++passed >= min) return true;
    if (truth !== false) possible++;
    if (typeof truth !== 'boolean') undecided ||= truth;
  }
  return possible >= min && undecided;
}

const every = <T>(items: T[], test: (item: T) => TruthValue): TruthValue =>
  negate(atLeast(1, items, (item) => negate(test(item))));

const getSize = (value: Json): number =>
  (typeof value === 'string' ? Array.from(value) : Object.keys(value ?? {})).length;

/** These atoms are faster to evaluate than to cache. */
const UNCACHED_ATOMS = new Set(['kind', 'enum', 'greaterThan', 'multiple', 'hint', 'property', 'item', 'lazy']);

export class Evaluator {
  readonly #cache = new Map<Term, Map<Json, TruthValue>>();

  constructor(readonly terms: TermFactory) {}

  evaluate(term: Term, value: Json): TruthValue {
    if (term.negated) return negate(this.evaluate(term.not, value));
    this.terms.budget.spend();
    const { atom, parts } = term;
    if (atom?.kind && atom.kind !== getKind(value)) return false;
    if (atom && UNCACHED_ATOMS.has(atom.is)) return this.#evaluateAtom(atom, value);
    const results = getOrCreate(this.#cache, term, () => new Map<Json, TruthValue>());
    return getOrCreate(results, value, () =>
      atom ? this.#evaluateAtom(atom, value) : every(parts, (part) => this.evaluate(part, value)),
    );
  }

  #evaluateAtom(atom: Atom, value: Json): TruthValue {
    const evaluateMember = (term: Term, item: Json | undefined) => item !== undefined && this.evaluate(term, item);
    switch (atom.is) {
      case 'kind':
      case 'hint':
        return true;
      case 'enum':
        return atom.values.has(value);
      case 'greaterThan':
        return Number(value) > atom.limit || (atom.orEqual && value === atom.limit);
      case 'multiple':
        return Number.isInteger(Number(value) / atom.divisor);
      case 'size':
        return getSize(value) >= atom.min;
      case 'match': {
        const matches = this.terms.patterns.test(atom.pattern, value as string);
        return matches ?? { problem: 'unsupported', keyword: 'pattern', value: atom.pattern };
      }
      case 'property':
        return evaluateMember(atom.value, field(value, atom.name));
      case 'entry':
        return atLeast(1, Object.keys(value as JsonObject), (key) => {
          const keyMatches = this.evaluate(atom.key, key);
          return keyMatches && every([keyMatches, evaluateMember(atom.value, field(value, key))], (truth) => truth);
        });
      case 'item':
        return evaluateMember(atom.value, (value as Json[])[atom.index]);
      case 'items':
        return atLeast(atom.min, (value as Json[]).slice(atom.from), (item) => this.evaluate(atom.value, item));
      case 'duplicates':
        spendForSize(value, this.terms);
        return new Set((value as Json[]).map(stableStringify)).size < getSize(value);
      case 'lazy':
        return this.evaluate(atom.term(), value);
      case 'opaque':
        return atom.undecided;
    }
  }
}

/** Spends a step per nested value. A value that reuses objects can be exponentially large as JSON text. */
export function spendForSize(value: Json, terms: TermFactory): void {
  terms.budget.spend();
  if (typeof value === 'object' && value !== null)
    for (const member of Object.values(value)) spendForSize(member, terms);
}
