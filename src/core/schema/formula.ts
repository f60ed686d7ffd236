// Boolean formulas, used both for terms and for the states of pattern automata.
import type { StepBudget } from './step-budget.ts';

/** An atom, a conjunction, or the negation of either. Equal formulas are the same object. */
export interface Formula<Atom> {
  id: number;
  negated: boolean;
  not: Formula<Atom>;
  atom: Atom | undefined;
  /** The operands, if this is a conjunction. */
  parts: Formula<Atom>[];
}

/** Builds and interns formulas. Equality is then `===`, and repeated subformulas are stored once. */
export class FormulaFactory<Atom> {
  readonly #interned = new Map<string, Formula<Atom>>();
  readonly always = this.#intern('', undefined, []);
  readonly never = this.always.not;

  constructor(readonly budget: StepBudget) {}

  /** Atoms with the same key are the same object. An atom without a key is unique. */
  atom(atom: Atom, key = `#${this.#interned.size}`): Formula<Atom> {
    return this.#intern(`:${key}`, atom, []);
  }

  and(formulas: Formula<Atom>[]): Formula<Atom> {
    // Spend first, so that no work is done once the budget is exhausted.
    this.budget.spend();
    const [first = this.always, second] = formulas.filter((formula) => formula !== this.always);
    // A single formula is already in its simplest form. This is the most common case.
    if (!second) {
      this.budget.spend(first.negated || first.atom ? 1 : first.parts.length);
      return first;
    }
    const operands = new Set<Formula<Atom>>();
    for (const formula of formulas) {
      if (formula.negated || formula.atom) operands.add(formula);
      else for (const part of formula.parts) operands.add(part);
    }
    this.budget.spend(operands.size);
    const parts = [...operands];
    if (parts.some((part) => part === this.never || operands.has(part.not))) return this.never;
    if (parts.length < 2) return parts[0] ?? this.always;
    const ids = parts.map((part) => part.id).sort((a, b) => a - b);
    return this.#intern(ids.join(), undefined, parts);
  }

  or(formulas: Formula<Atom>[]): Formula<Atom> {
    return this.and(formulas.map((formula) => formula.not)).not;
  }

  implies(condition: Formula<Atom>, consequence: Formula<Atom>): Formula<Atom> {
    return this.or([condition.not, consequence]);
  }

  /** Splits the list in halves, so that the formula has O(n log n) parts. */
  exactlyOne(formulas: Formula<Atom>[]): Formula<Atom> {
    if (formulas.length < 2) return this.or(formulas);
    const [left, right] = [formulas.slice(0, formulas.length >> 1), formulas.slice(formulas.length >> 1)];
    return this.or([
      this.and([this.exactlyOne(left), this.or(right).not]),
      this.and([this.exactlyOne(right), this.or(left).not]),
    ]);
  }

  #intern(key: string, atom: Atom | undefined, parts: Formula<Atom>[]): Formula<Atom> {
    const known = this.#interned.get(key);
    if (known) return known;
    const id = this.#interned.size * 2;
    // Both objects have the same fields in the same order, which makes reading them faster.
    const formula = { id, negated: false, atom, parts, not: this.always };
    formula.not = { id: id + 1, negated: true, atom, parts, not: formula };
    this.#interned.set(key, formula);
    return formula;
  }
}
