// Gives each task in a series its own step limit, so that a hard task cannot starve the later ones.
import type { StepBudget } from './step-budget.ts';

/** Each task gets its full limit until the tasks have used this many steps in total. */
const FULL_LIMIT_UNTIL_STEPS = 2_000_000;
/** After that, each task gets only enough steps for a simple property. */
const REDUCED_TASK_STEPS = 30_000;
/** A limit for all tasks together, because their number can grow faster than the schema's size. */
const MAX_TOTAL_STEPS = 6_000_000;

export class StepScheduler {
  readonly #start: number;

  /** The budget's allowance is added to `maxTaskSteps` and to the limits above. */
  constructor(
    readonly budget: StepBudget,
    readonly maxTaskSteps: number,
  ) {
    this.#start = budget.spent;
  }

  get #used(): number {
    return this.budget.spent - this.#start - this.budget.allowance;
  }

  get isExhausted(): boolean {
    return this.#used > MAX_TOTAL_STEPS;
  }

  /** Returns the task's result, or `undefined` if it ran out of steps. */
  run<T>(task: () => T): T | undefined {
    if (this.isExhausted) return undefined;
    return this.budget.attempt(
      this.#used < FULL_LIMIT_UNTIL_STEPS ? this.maxTaskSteps : REDUCED_TASK_STEPS,
      task,
      undefined,
    );
  }
}
