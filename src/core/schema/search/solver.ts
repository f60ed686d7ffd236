// Finds a value in a term, or shows that there is none. It builds the smallest value that the plain facts allow,
// and splits on a disjunction only when that value fails it.
import type { Json } from '../../model/json.ts';
import { Evaluator, weigh } from '../evaluate.ts';
import { kindOf, KINDS, type Doubt, type Kind, type Term } from '../terms.ts';
import { buildArray } from './array.ts';
import { Facts, type Builder, type Search } from './facts.ts';
import { buildNumber } from './number.ts';
import { buildObject } from './object.ts';
import { buildString } from './string.ts';

const BUILDERS: Partial<Record<Kind, Builder>> = {
  string: buildString,
  number: buildNumber,
  array: buildArray,
  object: buildObject,
};
const FINITE: Partial<Record<Kind, Json[]>> = { boolean: [true, false], null: [null] };
const STEPS = 600_000;

/** A value in the term; or, with a doubt, at most a guess at one. */
export type Answer = { value: Json; doubt?: undefined } | { value?: Json; doubt: Doubt };

interface Branch {
  assumed: Set<Term>;
  literals: Term[];
  /** Negated conjunctions: one of the parts must fail. */
  choices: Term[];
}

export class Solver extends Evaluator implements Search {
  readonly #answers = new Map<Term, Json | undefined>();
  /** Goals under way, and whether a search inside has met them again. */
  readonly #open = new Map<Term, boolean>();
  readonly #emptied: Term[] = [];
  #obstacle: string | undefined;

  /** `undefined` is a proof that the term is empty. */
  find(makeGoal: () => Term): Answer | undefined {
    const search = (): Answer | undefined => {
      const goal = makeGoal();
      const value = this.solve(goal);
      if (value === undefined) return undefined;
      weigh(value, this.terms);
      const truth = this.holds(goal, value);
      if (truth === true) return { value };
      return { value, doubt: truth || { problem: 'too-complex', keyword: this.#obstacle } };
    };
    return this.terms.budget.attempt(STEPS, search, { doubt: { problem: 'too-complex' } });
  }

  guess<T extends Json>(keyword: string, value: T): T {
    this.#obstacle = keyword;
    return value;
  }

  solve(goal: Term): Json | undefined {
    if (this.#answers.has(goal)) return this.#answers.get(goal);
    // The smallest value in a term has no member in that same term, so a goal met again counts as empty.
    if (this.#open.has(goal)) return void this.#open.set(goal, true);
    const mark = this.#emptied.length;
    this.#open.set(goal, false);
    let isEmpty = false;
    try {
      const start = { assumed: new Set<Term>(), literals: [], choices: [] };
      const value = this.#best(goal, KINDS, (kind) => this.#explore(goal, kind, start, goal));
      isEmpty = value === undefined;
      this.#answers.set(goal, value);
      if (isEmpty) this.#emptied.push(goal);
      return value;
    } finally {
      // What was found empty while this goal counted as empty no longer stands.
      if (!isEmpty && this.#open.get(goal)) for (const term of this.#emptied.splice(mark)) this.#answers.delete(term);
      this.#open.delete(goal);
    }
  }

  /** The first value that is surely in the goal, or else the first guess. */
  #best<T>(goal: Term, ways: readonly T[], attempt: (way: T) => Json | undefined): Json | undefined {
    let guess: Json | undefined;
    for (const way of ways) {
      const value = attempt(way);
      if (value !== undefined && this.holds(goal, value) === true) return value;
      if (guess === undefined) guess = value;
    }
    return guess;
  }

  #explore(goal: Term, kind: Kind, outer: Branch, added: Term): Json | undefined {
    const branch = this.#assume(kind, outer, added);
    const value = branch && this.#build(goal, kind, new Facts(branch.literals));
    if (!branch || value === undefined) return undefined;
    if (this.holds(goal, value) === true) return value;

    const [choice] = branch.choices
      .filter((term) => this.holds(term, value) !== true)
      .map((term) => ({ term, ways: term.parts.filter((part) => !branch.assumed.has(part)) }))
      .sort((a, b) => a.ways.length - b.ways.length);
    if (!choice) return value;
    const rest = { ...branch, choices: branch.choices.filter((term) => term !== choice.term) };
    return this.#best(goal, choice.ways, (way) => this.#explore(goal, kind, rest, way.not));
  }

  /** The branch with one more term, taken apart; `undefined` when that is a plain contradiction. */
  #assume(kind: Kind, outer: Branch, added: Term): Branch | undefined {
    this.terms.budget.spend(5 + outer.assumed.size);
    const branch = { assumed: new Set(outer.assumed), literals: [...outer.literals], choices: [...outer.choices] };
    const queue = [added];
    for (const term of queue) {
      this.terms.budget.spend();
      const settled = settle(term, kind);
      if (settled === false || branch.assumed.has(term.not)) return undefined;
      if (settled || branch.assumed.has(term)) continue;
      branch.assumed.add(term);
      if (term.atom?.is === 'deferred') queue.push(term.negated ? term.atom.term().not : term.atom.term());
      else if (term.atom) branch.literals.push(term);
      else if (!term.negated) for (const part of term.parts) queue.push(part);
      else {
        const [only, ...others] = term.parts.filter((part) => settle(part, kind) !== true);
        if (!only) return undefined;
        if (others.length) branch.choices.push(term);
        else queue.push(only.not);
      }
    }
    return branch;
  }

  #build(goal: Term, kind: Kind, facts: Facts): Json | undefined {
    const ofKind = (values: Iterable<Json>) => [...values].filter((value) => kindOf(value) === kind);
    const hints = ofKind(facts.asserted('hint').flatMap(({ values }) => values));
    const hinted = hints.find((value) => this.holds(goal, value) === true);
    if (hinted !== undefined) return hinted;
    const listed = facts.asserted('among')[0]?.values ?? FINITE[kind];
    if (!listed) return BUILDERS[kind]?.(facts, this);
    const fits = (value: Json) => facts.allow(value, this) && this.holds(goal, value) !== false;
    return this.#best(goal, ofKind(listed), (value) => (fits(value) ? value : undefined));
  }
}

/** The truth of a term for every value of a kind, where the kind alone decides it. */
function settle({ atom, negated }: Term, kind: Kind): boolean | undefined {
  if (atom?.kind && atom.kind !== kind) return negated;
  return atom?.is === 'kind' ? !negated : undefined;
}
