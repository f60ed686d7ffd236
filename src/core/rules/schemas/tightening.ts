// Finds the input breaks that refuse only edge values, such as `""` or page 0, which callers are unlikely to send.
// This is proved, not read from keywords: the edge values are taken out of the old schema, and the comparison is run
// again. A break that is then gone refused nothing else.
import { isObject, type Json, type JsonObject } from '../../model/json.ts';
import { compareSchemas } from '../../schema/compare-schemas.ts';
import { CompiledSchema } from '../../schema/compiled-schema.ts';
import type { SchemaDifference } from '../../schema/diff/difference.ts';
import { EditCollector } from '../../schema/diff/edit-collector.ts';
import { mapVersions, type BeforeAfter, type DiffLocation } from '../../schema/diff/types.ts';
import { getOrCreate } from '../../schema/memo.ts';
import { SchemaDocument } from '../../schema/schema-document.ts';
import { Solver } from '../../schema/solver/solver.ts';
import { StepBudget } from '../../schema/step-budget.ts';
import { TermFactory } from '../../schema/terms.ts';
import { EDGE_VALUES, findSuggestedValues, hasEdgeValue, type EdgeValue } from './edge-values.ts';

const MAX_STEPS = 6_000_000;

/** Returns the differences that are proved to refuse only edge values that the old schema does not suggest. */
export function findTightenings(differences: SchemaDifference[], before: Json, after: Json): Set<SchemaDifference> {
  const candidates = differences.filter(isCandidate);
  if (!candidates.length || !isObject(before) || !isObject(after)) return new Set();
  const restricted = excludeEdgeValues(before, after);
  if (!restricted) return new Set();

  const remaining = compareSchemas('input', restricted, after).filter(({ breakage }) => breakage);
  const known = new Set(differences.filter(({ breakage }) => breakage).map(getKey));
  // One break can hide another, so a new one here means that a candidate stood for more than edge values.
  if (remaining.some((difference) => !known.has(getKey(difference)) || isUnfinished(difference))) return new Set();
  const kept = new Set(remaining.map(getKey));
  return new Set(candidates.filter((difference) => !kept.has(getKey(difference))));
}

/** Most breaks are ruled out by their witness, which saves the second comparison. */
function isCandidate({ change, breakage }: SchemaDifference): boolean {
  if (!breakage || 'undecided' in breakage || !['type', 'limit', 'option', 'other'].includes(change.is)) return false;
  return hasEdgeValue('witness' in breakage ? breakage.witness : breakage.partialWitness);
}

/** Identifies a difference in both comparisons. The rest of `change` quotes the old schema, which differs in them. */
const getKey = ({ path, change, breakage }: SchemaDifference): string =>
  JSON.stringify([path, change.is, 'keyword' in change && change.keyword, breakage && 'undecided' in breakage]);

/** If the comparison stopped early, a missing break proves nothing. */
const isUnfinished = ({ breakage }: SchemaDifference): boolean =>
  !!breakage && 'undecided' in breakage && ['too-complex', 'internal-error'].includes(breakage.undecided.problem);

/** Returns a copy of the old schema without the edge values that may be refused, or `undefined` if there are none. */
function excludeEdgeValues(before: JsonObject, after: JsonObject): JsonObject | undefined {
  // Unlike `structuredClone`, this separates an object that is used in two places.
  const copy = JSON.parse(JSON.stringify(before)) as JsonObject;
  const terms = new TermFactory(new StepBudget());
  const exclusions = terms.budget.attempt(MAX_STEPS, () => listExclusions({ before: copy, after }, terms), []);
  for (const [node, value] of exclusions) {
    const { allOf = [] } = node;
    if (Array.isArray(allOf)) node.allOf = [...allOf, { not: EDGE_VALUES[value] }];
  }
  return exclusions.length ? copy : undefined;
}

/** Lists the subschemas of the old schema, each with an edge value to take out of it. */
function listExclusions(schemas: BeforeAfter<JsonObject>, terms: TermFactory): [JsonObject, EdgeValue][] {
  const options = { isTolerant: false, impliedPatterns: () => [] };
  const compiled = mapVersions(
    (version) => new CompiledSchema(new SchemaDocument(schemas[version], terms.budget), terms, options),
  );
  const collector = new EditCollector(compiled, new Solver(terms));
  if (!collector.isComplete) return [];

  // A subschema may apply in several locations. If one of them suggests a value, the subschema keeps it.
  const suggested = new Map<JsonObject, Set<EdgeValue>>();
  const exclusions = collector.nestedLocations.flatMap((location) => {
    if (location.before.accepted === location.after.accepted) return [];
    const values = findSuggestedValues(location);
    for (const part of location.before.options.flatMap(({ parts }) => parts))
      for (const value of values) getOrCreate(suggested, part, () => new Set()).add(value);
    return listRefusedValues(location, collector).flatMap((value) =>
      location.before.schemas.filter(isObject).map((node): [JsonObject, EdgeValue] => [node, value]),
    );
  });
  return exclusions.filter(([node, value]) => !suggested.get(node)?.has(value));
}

/** Lists the edge values that a location now refuses while it still takes ordinary values of their type. */
function listRefusedValues({ before, after, terms }: DiffLocation, { compiled, solver }: EditCollector): EdgeValue[] {
  const compile = (schema: Json) => compiled.before.compiler.compile(schema);
  const search = (schema: Json, outcome = after.accepted) =>
    solver.find(() => terms.and([compile(schema), before.intended, outcome]));
  const keeps = (schema: Json) => search(schema)?.value !== undefined;
  const keepsNo = (value: EdgeValue) => !search(EDGE_VALUES[value]);
  const loses = (value: EdgeValue) => !!search(EDGE_VALUES[value], after.accepted.not);

  const values: EdgeValue[] = [];
  if (loses('emptyString') && keeps({ type: 'string', minLength: 1 })) values.push('emptyString');
  if (loses('emptyArray') && keeps({ type: 'array', minItems: 1 })) values.push('emptyArray');
  const numbers = (['zero', 'negative', 'fraction', 'belowOne'] as const).filter(loses);
  if (!numbers.length || !keeps({ type: 'integer', minimum: 1 })) return values;
  const isAllowed = {
    zero: () => true,
    negative: () => true,
    fraction: () => keepsNo('fraction'),
    // Many generators write `number` for a count or an id. There, `minimum: 1` is the way to refuse zero and below.
    belowOne: () => keeps({ enum: [1] }) && (['belowOne', 'zero', 'negative'] as const).every(keepsNo),
  };
  return [...values, ...numbers.filter((value) => isAllowed[value]())];
}
