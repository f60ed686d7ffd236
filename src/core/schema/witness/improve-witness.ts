// Makes a witness look like a real call. The solver builds the smallest value that shows a break, such as `{"url":"x"}`.
import type { Json } from '../../model/json.ts';
import type { CompiledSchema } from '../compiled-schema.ts';
import { otherVersion, type BeforeAfter, type DiffLocation, type SchemaVersion } from '../diff/types.ts';
import type { Solver } from '../solver/solver.ts';
import type { Term } from '../terms.ts';
import { Draft } from './draft.ts';
import { Rewriter } from './rewriter.ts';

const MAX_STEPS_PER_WITNESS = 50_000;

/** A value that shows a break, and what any replacement must satisfy to show the same one. */
export interface WitnessProof {
  value: Json;
  goal: () => Term;
  /** Where the value is in the schemas. */
  location: DiffLocation;
  /** The version that accepts the value. */
  version: SchemaVersion;
}

/** Returns a value that satisfies the same goal. If the steps run out, it keeps the improvements made so far. */
export function improveWitness(
  { value, goal, location, version }: WitnessProof,
  solver: Solver,
  compiled: BeforeAfter<CompiledSchema>,
): Json {
  const { budget } = solver.terms;
  const other = otherVersion(version);
  let term: Term | undefined;
  const draft = new Draft(value, (edited) => solver.evaluate((term ??= goal()), edited) === true);
  const rewrite = () => {
    budget.limitRemaining(MAX_STEPS_PER_WITNESS);
    new Rewriter({ solver, own: compiled[version], other: compiled[other] }, draft).rewrite({
      path: [],
      name: location.path.split('.').at(-1) ?? '',
      position: location[version],
      otherPositions: [location[other]],
      inherited: [],
      parentParts: [],
    });
  };
  budget.attempt(MAX_STEPS_PER_WITNESS, rewrite, undefined);
  return draft.value;
}
