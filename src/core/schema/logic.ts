import type { Budget } from './budget.ts';
import { remember } from './memo.ts';

/** An atom or a conjunction, or the negation of one. Equal formulas are the same object. */
export interface Formula<Atom> {
  id: number;
  negated: boolean;
  not: Formula<Atom>;
  atom: Atom | undefined;
  /** What the conjunction joins. */
  parts: Formula<Atom>[];
}

/** Builds Boolean formulas. Sharing them makes equality free, and keeps what expands exponentially small. */
export class Logic<Atom> {
  readonly #known = new Map<string, Formula<Atom>>();
  readonly always = this.#intern('', undefined, []);
  readonly never = this.always.not;

  constructor(readonly budget: Budget) {}

  /** Atoms with the same key are the same atom. Without a key, it is like no other. */
  atom(atom: Atom, key = `#${this.#known.size}`): Formula<Atom> {
    return this.#intern(`:${key}`, atom, []);
  }

  and(formulas: Formula<Atom>[]): Formula<Atom> {
    // Before the work, which is wasted once the budget is gone.
    this.budget.spend();
    const joined = new Set<Formula<Atom>>();
    for (const formula of formulas) {
      if (formula.negated || formula.atom) joined.add(formula);
      else for (const part of formula.parts) joined.add(part);
    }
    this.budget.spend(joined.size);
    const parts = [...joined];
    if (parts.some((part) => part === this.never || joined.has(part.not))) return this.never;
    if (parts[0] && parts.length === 1) return parts[0];
    const ids = parts.map((part) => part.id).sort((a, b) => a - b);
    return this.#intern(ids.join(), undefined, parts);
  }

  or(formulas: Formula<Atom>[]): Formula<Atom> {
    return this.and(formulas.map((formula) => formula.not)).not;
  }

  implies(condition: Formula<Atom>, consequence: Formula<Atom>): Formula<Atom> {
    return this.or([condition.not, consequence]);
  }

  /** Splits in halves, which keeps the formula at n log n parts. */
  exactlyOne(formulas: Formula<Atom>[]): Formula<Atom> {
    if (formulas.length < 2) return this.or(formulas);
    const [left, right] = [formulas.slice(0, formulas.length >> 1), formulas.slice(formulas.length >> 1)];
    return this.or([
      this.and([this.exactlyOne(left), this.or(right).not]),
      this.and([this.exactlyOne(right), this.or(left).not]),
    ]);
  }

  #intern(key: string, atom: Atom | undefined, parts: Formula<Atom>[]): Formula<Atom> {
    return remember(this.#known, key, () => {
      const id = this.#known.size * 2;
      const formula = { id, negated: false, atom, parts } as Formula<Atom>;
      formula.not = { id: id + 1, negated: true, atom, parts, not: formula };
      return formula;
    });
  }
}
