import type { Budget } from './budget.ts';

/** Tasks may be expensive until they have used this many steps between them. */
const SHARED_STEPS = 2_000_000;
/** After that, each task still gets enough for a plain property. */
const OWN_STEPS = 30_000;
/** The number of tasks is not linear in the size of a schema, so those steps have an end too. */
const ALL_STEPS = 6_000_000;

/** Gives each of a series of tasks a budget of its own, so that a hard one cannot starve those after it. */
export class Scheduler {
  readonly #start: number;

  /** `mostSteps` is the most that one task may take. Every limit also gets the budget's allowance. */
  constructor(
    readonly budget: Budget,
    readonly mostSteps: number,
  ) {
    this.#start = budget.spent;
  }

  get #used(): number {
    return this.budget.spent - this.#start - this.budget.allowance;
  }

  get isExhausted(): boolean {
    return this.#used > ALL_STEPS;
  }

  /** What `task` returns, or `undefined` if it ran out of steps. */
  run<T>(task: () => T): T | undefined {
    if (this.isExhausted) return undefined;
    return this.budget.attempt(this.#used < SHARED_STEPS ? this.mostSteps : OWN_STEPS, task, undefined);
  }
}
