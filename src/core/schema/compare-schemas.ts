// The entry point for comparing two versions of a JSON Schema. The steps are:
// 1. `CompiledSchema` turns each version into terms, which are formulas that stand for sets of JSON values.
// 2. `EditCollector` walks both versions together and lists the edits.
// 3. `Solver` searches for a witness of each edit: a value that one version accepts and the other rejects.
// 4. `Prover` confirms each witness with Ajv, so that a bug in the solver cannot produce a false witness.
// 5. `ChangeClassifier` keeps the edits that matter, and checks that the list has missed no break.
// 6. `improveWitness` replaces the solver's minimal values with plausible ones, and Ajv confirms the result again.
import { isObject, type Json, type JsonObject } from '../model/json.ts';
import { CompiledSchema } from './compiled-schema.ts';
import { ChangeClassifier } from './diff/change-classifier.ts';
import type { SchemaDifference } from './diff/difference.ts';
import { EditCollector } from './diff/edit-collector.ts';
import { mapVersions, type BeforeAfter } from './diff/types.ts';
import { getOrCreate } from './memo.ts';
import { SchemaDocument } from './schema-document.ts';
import { Solver } from './solver/solver.ts';
import { StepBudget } from './step-budget.ts';
import { findFormatPatterns, type StringFormat } from './string-formats.ts';
import { countMembers } from './subschemas.ts';
import { TermFactory, type UndecidedReason } from './terms.ts';

/** Clients that know the old schema write inputs and read outputs, so the two sides break in opposite directions. */
export type SchemaSide = 'input' | 'output';

const MAX_COMPILE_STEPS = 2_000_000;
/** Enough steps to compile a schema with many properties and prove a simple break in it. */
const STEPS_PER_PROPERTY = 150;

/** Lists the differences in meaning and in annotations. The list is empty if the schemas are equivalent. */
export function compareSchemas(side: SchemaSide, before: Json, after: Json): SchemaDifference[] {
  const toUndecided = (undecided: UndecidedReason): SchemaDifference[] => [
    {
      change: { is: 'other', before: [before], after: [after] },
      path: '',
      breakage: { undecided },
      hasSafeEffect: false,
    },
  ];
  if (!isObject(before) || !isObject(after))
    return toUndecided({ problem: 'invalid', value: isObject(after) ? before : after });
  const terms = new TermFactory(new StepBudget(STEPS_PER_PROPERTY * (countMembers(before) + countMembers(after))));
  const compare = () => {
    // The collector and the classifier set their own step limits.
    const compiled = terms.budget.attempt(
      MAX_COMPILE_STEPS,
      () => compileVersions(side, { before, after }, terms),
      undefined,
    );
    const writer = side === 'input' ? 'before' : 'after';
    return compiled && new ChangeClassifier(new EditCollector(compiled, new Solver(terms)), writer).classify();
  };
  try {
    return terms.budget.attempt(Infinity, compare, undefined) ?? toUndecided({ problem: 'too-complex' });
  } catch (error) {
    // A bug in comparing one schema must not lose the report for the others. It is reported as an error.
    return toUndecided({ problem: 'internal-error', value: String(error) });
  }
}

function compileVersions(
  side: SchemaSide,
  schemas: BeforeAfter<JsonObject>,
  terms: TermFactory,
): BeforeAfter<CompiledSchema> {
  const documents = mapVersions((version) => new SchemaDocument(schemas[version], terms.budget));
  const impliedCache = new Map<StringFormat, string[]>();
  const impliedPatterns = (format: StringFormat) =>
    getOrCreate(impliedCache, format, () =>
      findFormatPatterns(
        format,
        [...documents.before.listReachable(), ...documents.after.listReachable()],
        terms.patterns,
      ),
    );
  const options = { isTolerant: side === 'output', impliedPatterns };
  return mapVersions((version) => new CompiledSchema(documents[version], terms, options));
}
