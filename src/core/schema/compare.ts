import { isObject, type Json, type JsonObject } from '../model/json.ts';
import { Budget } from './budget.ts';
import type { Difference } from './diff/difference.ts';
import { both, type Both } from './diff/edit.ts';
import { Judge } from './diff/judge.ts';
import { Walk } from './diff/walk.ts';
import { SchemaDocument } from './document.ts';
import { patternsSpelling, type Format } from './formats.ts';
import { widthOf } from './keywords.ts';
import { remember } from './memo.ts';
import { Reading } from './reading.ts';
import { Solver } from './search/solver.ts';
import { Terms, type Doubt } from './terms.ts';

/** An input is written by someone who knows the old schema. An output is read by them. */
export type Side = 'input' | 'output';

const READING_STEPS = 2_000_000;
/** Enough to read a wide schema and prove a plain break in it. */
const STEPS_PER_PROPERTY = 150;

/** How two schemas differ in meaning or in their notes. Nothing, when one is another spelling of the other. */
export function compareSchemas(side: Side, before: Json, after: Json): Difference[] {
  const undecided = (doubt: Doubt): Difference[] => [
    { change: { is: 'other', before: [before], after: [after] }, path: '', harm: { doubt }, eases: false },
  ];
  if (!isObject(before) || !isObject(after))
    return undecided({ problem: 'invalid', value: isObject(after) ? before : after });
  const terms = new Terms(new Budget(STEPS_PER_PROPERTY * (widthOf(before) + widthOf(after))));
  const compare = () => {
    // The walk and the judge budget each of their own tasks.
    const readings = terms.budget.attempt(READING_STEPS, () => readBoth(side, { before, after }, terms), undefined);
    const writer = side === 'input' ? 'before' : 'after';
    return readings && new Judge(new Walk(readings, new Solver(terms)), writer).differences();
  };
  try {
    return terms.budget.attempt(Infinity, compare, undefined) ?? undecided({ problem: 'too-complex' });
  } catch (error) {
    // A fault in the comparison of one schema must not cost the report on all the others. It is reported as an error.
    return undecided({ problem: 'fault', value: String(error) });
  }
}

function readBoth(side: Side, schemas: Both<JsonObject>, terms: Terms): Both<Reading> {
  const documents = both((when) => new SchemaDocument(schemas[when], terms.budget));
  const implied = new Map<Format, string[]>();
  const impliedPatterns = (format: Format) =>
    remember(implied, format, () =>
      patternsSpelling(format, [...documents.before.used(), ...documents.after.used()], terms.patterns),
    );
  const habits = { tolerant: side === 'output', impliedPatterns };
  return both((when) => new Reading(documents[when], terms, habits));
}
