// Limits work by counting steps instead of time, so that results are the same on every machine.

class BudgetExhaustedError extends Error {}

export class StepBudget {
  #spent = 0;
  #limit = Infinity;

  /** Each attempt gets `allowance` extra steps, for work that grows with the size of the input. */
  constructor(readonly allowance = 0) {}

  get spent(): number {
    return this.#spent;
  }

  spend(steps = 1): void {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw new BudgetExhaustedError();
  }

  /** Lets the current attempt take at most this many more steps, including the allowance. */
  limitRemaining(steps: number): void {
    this.#limit = Math.min(this.#limit, this.#spent + steps);
  }

  /** Runs `work`. Returns `fallback` if it takes more than `steps`, or more than an outer attempt has left. */
  attempt<T>(steps: number, work: () => T, fallback: T): T {
    const outerLimit = this.#limit;
    this.#limit = Math.min(outerLimit, this.#spent + steps + this.allowance);
    try {
      return work();
    } catch (error) {
      // A long chain of references can overflow the stack, which throws a RangeError.
      if (error instanceof BudgetExhaustedError || error instanceof RangeError) return fallback;
      throw error;
    } finally {
      this.#limit = outerLimit;
    }
  }
}
