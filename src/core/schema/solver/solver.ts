// Finds a value that satisfies a term, or proves that there is none. It builds the smallest value that the atoms allow,
// and branches on a disjunction only when that value fails it.
import type { Json } from '../../model/json.ts';
import { Evaluator, spendForSize } from '../evaluator.ts';
import { getKind, JSON_KINDS, type JsonKind, type Term, type UndecidedReason } from '../terms.ts';
import { buildArray } from './build-array.ts';
import { buildNumber } from './build-number.ts';
import { buildObject } from './build-object.ts';
import { buildString } from './build-string.ts';
import { Constraints, type SolverContext, type ValueBuilder } from './constraints.ts';

const BUILDERS: Partial<Record<JsonKind, ValueBuilder>> = {
  string: buildString,
  number: buildNumber,
  array: buildArray,
  object: buildObject,
};
const FINITE_VALUES: Partial<Record<JsonKind, Json[]>> = { boolean: [true, false], null: [null] };
const MAX_SOLVER_STEPS = 600_000;

/** A value that satisfies the term. If `undecided` is set, the value is missing or only a guess. */
export type SolverResult = { value: Json; undecided?: undefined } | { value?: Json; undecided: UndecidedReason };

interface Branch {
  assumed: Set<Term>;
  literals: Term[];
  /** Negated conjunctions. At least one part of each must be false. */
  disjunctions: Term[];
}

export class Solver extends Evaluator implements SolverContext {
  readonly #solutions = new Map<Term, Json | undefined>();
  /** The goals being solved, and whether each one has been reached again recursively. */
  readonly #inProgress = new Map<Term, boolean>();
  readonly #unsatisfiable: Term[] = [];
  #unsolvedKeyword: string | undefined;

  /** Returns `undefined` only if the term is proved unsatisfiable. */
  find(makeGoal: () => Term): SolverResult | undefined {
    const run = (): SolverResult | undefined => {
      const goal = makeGoal();
      const value = this.solve(goal);
      if (value === undefined) return undefined;
      spendForSize(value, this.terms);
      const truth = this.evaluate(goal, value);
      if (truth === true) return { value };
      return { value, undecided: truth || { problem: 'too-complex', keyword: this.#unsolvedKeyword } };
    };
    return this.terms.budget.attempt(MAX_SOLVER_STEPS, run, { undecided: { problem: 'too-complex' } });
  }

  guess<T extends Json>(keyword: string, value: T): T {
    this.#unsolvedKeyword = keyword;
    return value;
  }

  solve(goal: Term): Json | undefined {
    if (this.#solutions.has(goal)) return this.#solutions.get(goal);
    // A minimal solution never contains another solution of the same goal, so a recursive goal counts as unsatisfiable.
    if (this.#inProgress.has(goal)) return void this.#inProgress.set(goal, true);
    const mark = this.#unsatisfiable.length;
    this.#inProgress.set(goal, false);
    let isUnsatisfiable = false;
    try {
      const start = { assumed: new Set<Term>(), literals: [], disjunctions: [] };
      const value = this.#pickBest(goal, JSON_KINDS, (kind) => this.#explore(goal, kind, start, goal));
      isUnsatisfiable = value === undefined;
      this.#solutions.set(goal, value);
      if (isUnsatisfiable) this.#unsatisfiable.push(goal);
      return value;
    } finally {
      // Discard the results that assumed this goal to be unsatisfiable.
      if (!isUnsatisfiable && this.#inProgress.get(goal))
        for (const term of this.#unsatisfiable.splice(mark)) this.#solutions.delete(term);
      this.#inProgress.delete(goal);
    }
  }

  /** Returns the first value that definitely satisfies the goal, or else the first guess. */
  #pickBest<T>(goal: Term, candidates: readonly T[], attempt: (candidate: T) => Json | undefined): Json | undefined {
    let guess: Json | undefined;
    for (const candidate of candidates) {
      const value = attempt(candidate);
      if (value !== undefined && this.evaluate(goal, value) === true) return value;
      if (guess === undefined) guess = value;
    }
    return guess;
  }

  #explore(goal: Term, kind: JsonKind, parent: Branch, added: Term): Json | undefined {
    const branch = this.#assume(kind, parent, added);
    const value = branch && this.#build(goal, kind, new Constraints(branch.literals));
    if (!branch || value === undefined) return undefined;
    if (this.evaluate(goal, value) === true) return value;

    const [disjunction] = branch.disjunctions
      .filter((term) => this.evaluate(term, value) !== true)
      .map((term) => ({ term, candidates: term.parts.filter((part) => !branch.assumed.has(part)) }))
      .sort((a, b) => a.candidates.length - b.candidates.length);
    if (!disjunction) return value;
    const rest = { ...branch, disjunctions: branch.disjunctions.filter((term) => term !== disjunction.term) };
    return this.#pickBest(goal, disjunction.candidates, (candidate) => this.#explore(goal, kind, rest, candidate.not));
  }

  /**
   * Adds a term to the branch and splits it into literals and disjunctions. Returns `undefined` on a direct
   * contradiction.
   */
  #assume(kind: JsonKind, parent: Branch, added: Term): Branch | undefined {
    this.terms.budget.spend(5 + parent.assumed.size);
    const branch = {
      assumed: new Set(parent.assumed),
      literals: [...parent.literals],
      disjunctions: [...parent.disjunctions],
    };
    const queue = [added];
    for (const term of queue) {
      this.terms.budget.spend();
      const known = evaluateByKind(term, kind);
      if (known === false || branch.assumed.has(term.not)) return undefined;
      if (known || branch.assumed.has(term)) continue;
      branch.assumed.add(term);
      if (term.atom?.is === 'lazy') queue.push(term.negated ? term.atom.term().not : term.atom.term());
      else if (term.atom) branch.literals.push(term);
      else if (!term.negated) for (const part of term.parts) queue.push(part);
      else {
        const open = term.parts.filter((part) => evaluateByKind(part, kind) !== true);
        if (!open[0]) return undefined;
        if (open.length > 1) branch.disjunctions.push(term);
        else queue.push(open[0].not);
      }
    }
    return branch;
  }

  #build(goal: Term, kind: JsonKind, constraints: Constraints): Json | undefined {
    const filterByKind = (values: Iterable<Json>) => [...values].filter((value) => getKind(value) === kind);
    const hints = filterByKind(constraints.asserted('hint').flatMap(({ values }) => values));
    const hinted = hints.find((value) => this.evaluate(goal, value) === true);
    if (hinted !== undefined) return hinted;
    const enumValues = constraints.asserted('enum')[0]?.values ?? FINITE_VALUES[kind];
    if (!enumValues) return BUILDERS[kind]?.(constraints, this);
    const isAllowed = (value: Json) => constraints.allows(value, this) && this.evaluate(goal, value) !== false;
    return this.#pickBest(goal, filterByKind(enumValues), (value) => (isAllowed(value) ? value : undefined));
  }
}

/** Returns the term's truth value if the kind alone determines it. */
function evaluateByKind({ atom, negated }: Term, kind: JsonKind): boolean | undefined {
  if (atom?.kind && atom.kind !== kind) return negated;
  return atom?.is === 'kind' ? !negated : undefined;
}
