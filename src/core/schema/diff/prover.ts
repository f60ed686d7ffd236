// Proves that an edit is breaking: the solver finds a witness, and Ajv confirms it independently.
import type { Json } from '../../model/json.ts';
import type { CompiledSchema } from '../compiled-schema.ts';
import type { Solver, SolverResult } from '../solver/solver.ts';
import { StepScheduler } from '../step-scheduler.ts';
import type { Term, UndecidedReason } from '../terms.ts';
import { improveWitness, type WitnessProof } from '../witness/improve-witness.ts';
import { hasIndependentProperties } from './independence.ts';
import {
  otherVersion,
  rejectedByOtherVersion,
  type BeforeAfter,
  type DiffLocation,
  type SchemaEdit,
  type SchemaVersion,
} from './types.ts';

/**
 * A `witness` is a complete value that Ajv confirmed. A `partialWitness` is a value for the edited location only. Both
 * keys are copied into findings.
 */
export type Breakage = { witness: Json } | { partialWitness: Json } | { undecided: UndecidedReason };

const MAX_LOCAL_STEPS = 5000;
/** A limit for improving all witnesses of one schema. Later ones keep the solver's values. */
const MAX_IMPROVEMENT_STEPS = 500_000;

/** True for an optional property that only the other version declares. Clients of this version never send it. */
const declaresOptional = ({ change }: SchemaEdit, version: SchemaVersion): boolean =>
  change.is === (version === 'before' ? 'added' : 'removed') && !change.required;

/** The values at the edit's own location that show its break. */
const getLocalGoal = ({ location, affected, pair, name }: SchemaEdit, version: SchemaVersion): Term =>
  name === undefined
    ? rejectedByOtherVersion(location, version, affected[version], pair)
    : location.terms.and([location.terms.kind('object'), affected[version]]);

export class Prover {
  readonly #examples = new Map<SchemaEdit, Json>();
  readonly #proofs = new Map<Breakage, WitnessProof>();

  constructor(
    readonly solver: Solver,
    readonly root: DiffLocation,
    readonly validators: BeforeAfter<(value: Json) => boolean | undefined>,
  ) {}

  /**
   * Searches for a value that is intended for `version` and that the edit makes the other version reject. Returns
   * `undefined` only if it is proved that there is none.
   */
  search(edit: SchemaEdit, version: SchemaVersion): { local: SolverResult; complete: SolverResult } | undefined {
    const { location, affected, pair } = edit;
    if (affected[version] === location.terms.never || location.before.accepted === location.after.accepted)
      return undefined;
    const local = this.solver.find(() => rejectedByOtherVersion(location, version, affected[version], pair));
    const complete =
      local &&
      this.solver.find(() =>
        location.embed(rejectedByOtherVersion(location, version, affected[version], pair), version),
      );
    return complete && { local, complete };
  }

  prove(edit: SchemaEdit, version: SchemaVersion): Breakage | undefined {
    const found = this.search(edit, version);
    if (!found) return undefined;
    const { value, undecided } = found.complete;
    if (value === undefined) {
      const partial = this.#getIndependentExample(edit);
      return partial === undefined
        ? { undecided: undecided ?? { problem: 'too-complex' } }
        : this.#recordPartial(partial, edit, version);
    }
    const validity = [this.validators[version](value), this.validators[otherVersion(version)](value)];
    if (validity[0] === true && validity[1] === false) return this.#record(value, edit, version);

    const allowsPartial = undecided
      ? this.#isUndecidedElsewhere(undecided, value, version)
      : validity[0] !== false && validity[1] !== true;
    const partial = allowsPartial ? this.#findPartialWitness(edit, version, found.local) : undefined;
    return partial === undefined
      ? { undecided: undecided ?? { problem: 'unconfirmed' } }
      : this.#recordPartial(partial, edit, version);
  }

  /**
   * Replaces each witness with a more plausible one. Call this after the last proof, so that the steps it takes cannot
   * change a result.
   */
  improveWitnesses<T extends { breakage?: Breakage }>(differences: T[], compiled: BeforeAfter<CompiledSchema>): T[] {
    const { budget } = this.solver.terms;
    const end = budget.spent + MAX_IMPROVEMENT_STEPS;
    return differences.map((difference) => {
      const { breakage } = difference;
      const proof = breakage && this.#proofs.get(breakage);
      if (!proof || budget.spent > end) return difference;
      const value = improveWitness(proof, this.solver, compiled);
      if (value === proof.value) return difference;
      if ('partialWitness' in breakage) return { ...difference, breakage: { ...breakage, partialWitness: value } };
      const { version } = proof;
      const isConfirmed = this.validators[version](value) && this.validators[otherVersion(version)](value) === false;
      return isConfirmed ? { ...difference, breakage: { ...breakage, witness: value } } : difference;
    });
  }

  #record(value: Json, { location, affected, pair }: SchemaEdit, version: SchemaVersion): Breakage {
    const breakage = { witness: value };
    const goal = () => location.embed(rejectedByOtherVersion(location, version, affected[version], pair), version);
    this.#proofs.set(breakage, { value, goal, location: this.root, version });
    return breakage;
  }

  #recordPartial(value: Json, edit: SchemaEdit, version: SchemaVersion): Breakage {
    const breakage = { partialWitness: value };
    this.#proofs.set(breakage, { value, goal: () => getLocalGoal(edit, version), location: edit.location, version });
    return breakage;
  }

  /** Runs a short search for a witness at the edit's own location, ignoring the rest of the schema. */
  #findLocalExample(edit: SchemaEdit, version: SchemaVersion): Json | undefined {
    const { terms } = edit.location;
    if (edit.affected[version] === terms.never) return undefined;
    const run = () => {
      terms.budget.limitRemaining(MAX_LOCAL_STEPS);
      return this.solver.find(() => getLocalGoal(edit, version));
    };
    const result = terms.budget.attempt(MAX_LOCAL_STEPS, run, undefined);
    return result?.undecided ? undefined : result?.value;
  }

  /**
   * If a sibling is too complex to build a complete value, an edit that no sibling affects can use its local example.
   */
  #getIndependentExample(edit: SchemaEdit): Json | undefined {
    const { location, name } = edit;
    const isIndependent = name === undefined ? location.isIndependent : hasIndependentProperties(location);
    return isIndependent ? this.#examples.get(edit) : undefined;
  }

  /** Searches each edit locally, and sorts those with a local witness first. */
  sortLikelyBreaksFirst(edits: SchemaEdit[], version: SchemaVersion): SchemaEdit[] {
    const scheduler = new StepScheduler(this.solver.terms.budget, MAX_LOCAL_STEPS);
    for (const edit of edits) {
      const example = declaresOptional(edit, version)
        ? undefined
        : scheduler.run(() => this.#findLocalExample(edit, version));
      if (example !== undefined) this.#examples.set(edit, example);
    }
    const rank = (edit: SchemaEdit) =>
      this.#examples.has(edit) ? 0 : edit.affected[version] === edit.location.terms.never ? 1 : 2;
    return edits.toSorted((a, b) => rank(a) - rank(b));
  }

  /** True if the value is definitely rejected, and only the validity of some other part of it is undecided. */
  #isUndecidedElsewhere(undecided: UndecidedReason, value: Json, version: SchemaVersion): boolean {
    const isLocal = undecided.keyword === 'pattern' || !['unsupported', 'too-complex'].includes(undecided.problem);
    const isRejected = () => this.solver.evaluate(this.root[otherVersion(version)].accepted, value) === false;
    return isLocal && this.solver.terms.budget.attempt(Infinity, isRejected, false);
  }

  /** For an edit to a property, the partial witness may be an object that lacks the other properties. */
  #findPartialWitness(
    { name, affected, location }: SchemaEdit,
    version: SchemaVersion,
    local: SolverResult,
  ): Json | undefined {
    const propertyGoal = () => location.terms.and([location.terms.kind('object'), affected[version]]);
    const result = local.undecided && name !== undefined ? this.solver.find(propertyGoal) : local;
    return result?.undecided ? undefined : result?.value;
  }
}
