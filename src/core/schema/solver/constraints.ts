// The constraints on a single value, and the interface between the solver and the builder for each kind of value.
import { groupToMap } from '../../model/group.ts';
import type { Json } from '../../model/json.ts';
import type { TruthValue } from '../evaluator.ts';
import type { Atom, Term, TermFactory } from '../terms.ts';

type AtomByTag<Is extends Atom['is']> = Extract<Atom, { is: Is }>;

/** The parts of the solver that a builder may use. */
export interface SolverContext {
  terms: TermFactory;
  evaluate(term: Term, value: Json): TruthValue;
  solve(goal: Term): Json | undefined;
  /** Records that the builder could not solve this keyword, and returns its best guess. */
  guess<T extends Json>(keyword: string, value: T): T;
}

/**
 * Builds a value that satisfies the constraints. It returns `undefined` only if it has proved that none exists. Any
 * other result is a candidate, which the solver checks.
 */
export type ValueBuilder = (constraints: Constraints, solver: SolverContext) => Json | undefined;

/** The atoms that must be true (asserted) and false (denied) for one value. */
export class Constraints {
  /** The asserted atoms, and then the denied ones. */
  #atomsByTag: Map<string, Atom[]>[] | undefined;
  #deniedByName: Map<string, AtomByTag<'property'>[]> | undefined;

  constructor(readonly literals: Term[]) {}

  with(literals: Term[]): Constraints {
    return new Constraints([...this.literals, ...literals]);
  }

  asserted<Is extends Atom['is']>(is: Is): readonly AtomByTag<Is>[] {
    return this.#selectAtoms(is, false);
  }

  denied<Is extends Atom['is']>(is: Is): readonly AtomByTag<Is>[] {
    return this.#selectAtoms(is, true);
  }

  /** Returns the denied atoms for one property. They are indexed because an object may require thousands. */
  deniedForProperty(name: string): AtomByTag<'property'>[] {
    this.#deniedByName ??= groupToMap(this.denied('property'), (atom) => atom.name);
    return this.#deniedByName.get(name) ?? [];
  }

  getSizeRange(): { min: number; max: number } {
    return {
      min: Math.max(0, ...this.asserted('size').map(({ min }) => min)),
      max: Math.min(...this.denied('size').map(({ min }) => min - 1)),
    };
  }

  listExcluded(): Json[] {
    return this.denied('enum').flatMap(({ values }) => [...values]);
  }

  /** True unless the value is known to violate a constraint. */
  allows(value: Json, solver: SolverContext): boolean {
    return this.literals.every((literal) => solver.evaluate(literal, value) !== false);
  }

  #selectAtoms<Is extends Atom['is']>(is: Is, negated: boolean): readonly AtomByTag<Is>[] {
    this.#atomsByTag ??= [false, true].map((isNegated) => this.#groupAtoms(isNegated));
    return (this.#atomsByTag[Number(negated)]?.get(is) ?? []) as AtomByTag<Is>[];
  }

  #groupAtoms(negated: boolean): Map<string, Atom[]> {
    const atoms: Atom[] = [];
    for (const term of this.literals) if (term.atom && term.negated === negated) atoms.push(term.atom);
    return groupToMap(atoms, (atom) => atom.is);
  }
}
