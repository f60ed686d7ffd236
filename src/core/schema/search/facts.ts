import { groupsByKey } from '../../model/group.ts';
import type { Json } from '../../model/json.ts';
import type { Truth } from '../evaluate.ts';
import { remember } from '../memo.ts';
import type { Atom, Term, Terms } from '../terms.ts';

type AtomOf<Is extends Atom['is']> = Extract<Atom, { is: Is }>;

/** What the builder of one kind of value may ask of the search around it. */
export interface Search {
  terms: Terms;
  holds(term: Term, value: Json): Truth;
  solve(goal: Term): Json | undefined;
  /** Notes that this keyword defeated the builder, and passes its best guess on. */
  guess<T extends Json>(keyword: string, value: T): T;
}

/**
 * Builds a value that meets the facts. It answers `undefined` only when it has shown that there is none.
 * Any other answer is a candidate, which is checked before anyone relies on it.
 */
export type Builder = (facts: Facts, search: Search) => Json | undefined;

/** Atoms that must be true, and atoms that must be false, of one value. */
export class Facts {
  readonly #sorted = new Map<string, Atom[]>();
  #deniedByName: Map<string, AtomOf<'property'>[]> | undefined;

  constructor(readonly literals: Term[]) {}

  with(literals: Term[]): Facts {
    return new Facts([...this.literals, ...literals]);
  }

  asserted<Is extends Atom['is']>(is: Is): readonly AtomOf<Is>[] {
    return this.#atoms(is, false);
  }

  denied<Is extends Atom['is']>(is: Is): readonly AtomOf<Is>[] {
    return this.#atoms(is, true);
  }

  /** What is denied of one property. Indexed, since an object may require thousands. */
  deniedOf(name: string): AtomOf<'property'>[] {
    this.#deniedByName ??= groupsByKey(this.denied('property'), (atom) => atom.name);
    return this.#deniedByName.get(name) ?? [];
  }

  sizes(): { least: number; most: number } {
    return {
      least: Math.max(0, ...this.asserted('size').map(({ least }) => least)),
      most: Math.min(...this.denied('size').map(({ least }) => least - 1)),
    };
  }

  excluded(): Json[] {
    return this.denied('among').flatMap(({ values }) => [...values]);
  }

  /** Whether no fact is known to be false of the value. */
  allow(value: Json, search: Search): boolean {
    return this.literals.every((literal) => search.holds(literal, value) !== false);
  }

  #atoms<Is extends Atom['is']>(is: Is, negated: boolean): readonly AtomOf<Is>[] {
    const select = () => this.literals.flatMap((l) => (l.negated === negated && l.atom?.is === is ? l.atom : []));
    return remember(this.#sorted, `${negated} ${is}`, select) as AtomOf<Is>[];
  }
}
