class Exhausted extends Error {}

/** Bounds work by counting steps, so that the answer is the same on every machine. */
export class Budget {
  #spent = 0;
  #limit = Infinity;

  /** Every attempt gets `allowance` steps on top of its own, for work that grows with the size of the input. */
  constructor(readonly allowance = 0) {}

  get spent(): number {
    return this.#spent;
  }

  spend(steps = 1): void {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw new Exhausted();
  }

  /** Leaves the present attempt at most this many more steps, allowance included. */
  cutTo(steps: number): void {
    this.#limit = Math.min(this.#limit, this.#spent + steps);
  }

  /** What `work` returns, or `fallback` when it takes more than `steps`, or more than an outer attempt has left. */
  attempt<T>(steps: number, work: () => T, fallback: T): T {
    const outer = this.#limit;
    this.#limit = Math.min(outer, this.#spent + steps + this.allowance);
    try {
      return work();
    } catch (error) {
      // A chain of references can be longer than the stack is deep.
      if (error instanceof Exhausted || error instanceof RangeError) return fallback;
      throw error;
    } finally {
      this.#limit = outer;
    }
  }
}
