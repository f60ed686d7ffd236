// Builds an object that satisfies the solver's constraints.
import type { JsonObject } from '../../model/json.ts';
import type { Term } from '../terms.ts';
import type { Constraints, SolverContext, ValueBuilder } from './constraints.ts';

/** The properties chosen so far, each with the term that its value must satisfy. */
type PartialObject = Map<string, Term>;

interface EntryConstraint {
  key: Term;
  value: Term;
}

export const buildObject: ValueBuilder = (constraints, solver) => {
  const { terms } = solver;
  const { min, max } = constraints.getSizeRange();
  const required: PartialObject = new Map();
  for (const { name, value } of constraints.asserted('property'))
    required.set(name, terms.and([required.get(name) ?? getPropertyTerm(name, constraints, solver), value]));
  if (Math.max(min, required.size) > max) return undefined;
  if ([...required.values()].some((valueTerm) => solver.solve(valueTerm) === undefined)) return undefined;

  const partial = new Map(required);
  for (const entry of constraints.asserted('entry')) {
    if (satisfyEntry(entry, partial, constraints, solver)) continue;
    // If the failure is only due to an earlier choice, a solution may still exist.
    return satisfyEntry(entry, new Map(required), constraints, solver)
      ? solver.guess('additionalProperties', solveProperties(partial, solver))
      : undefined;
  }
  while (partial.size < min) {
    const another = { key: terms.enum([...partial.keys()]).not, value: terms.always };
    const size = partial.size;
    if (!satisfyEntry(another, partial, constraints, solver)) return undefined;
    if (partial.size === size) return solver.guess('minProperties', solveProperties(partial, solver));
  }
  return solveProperties(partial, solver);
};

const solveProperties = (partial: PartialObject, solver: SolverContext): JsonObject =>
  Object.fromEntries([...partial].map(([name, valueTerm]) => [name, solver.solve(valueTerm) ?? null]));

/** Returns the term that this property's value must satisfy, if the property exists. */
function getPropertyTerm(name: string, constraints: Constraints, solver: SolverContext): Term {
  const named = constraints.deniedForProperty(name);
  const matched = constraints.denied('entry').filter(({ key }) => solver.evaluate(key, name) === true);
  return solver.terms.and([...named, ...matched].map(({ value }) => value.not));
}

/** Satisfies the constraint with an existing property, one that the constraints name, or a new one. */
function satisfyEntry(
  entry: EntryConstraint,
  partial: PartialObject,
  constraints: Constraints,
  solver: SolverContext,
): boolean {
  const { terms } = solver;
  const hasRoom = partial.size < constraints.getSizeRange().max;
  const names = [
    ...new Set([...partial.keys(), ...(hasRoom ? constraints.denied('property').map(({ name }) => name) : [])]),
  ];
  for (const name of names.filter((name) => solver.evaluate(entry.key, name) !== false)) {
    const valueTerm = terms.and([partial.get(name) ?? getPropertyTerm(name, constraints, solver), entry.value]);
    if (solver.solve(valueTerm) === undefined) continue;
    partial.set(name, valueTerm);
    return true;
  }
  const key = terms.and([terms.kind('string'), entry.key, terms.enum(names).not, terms.hint(['key'])]);
  const created = hasRoom && createProperty({ key, value: entry.value }, constraints.denied('entry'), solver);
  if (created) partial.set(created.name, created.slot);
  return Boolean(created);
}

/** A new property must avoid each denied entry, through either its value or its key. */
function createProperty(
  entry: EntryConstraint,
  [denied, ...otherDenied]: readonly EntryConstraint[],
  solver: SolverContext,
): { name: string; slot: Term } | undefined {
  const name = solver.solve(entry.key);
  if (typeof name !== 'string' || solver.solve(entry.value) === undefined) return undefined;
  if (!denied) return { name, slot: entry.value };
  return (
    createProperty({ ...entry, value: solver.terms.and([entry.value, denied.value.not]) }, otherDenied, solver) ??
    createProperty({ ...entry, key: solver.terms.and([entry.key, denied.key.not]) }, otherDenied, solver)
  );
}
