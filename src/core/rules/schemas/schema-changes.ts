import type { Subject } from '../../model/finding.ts';
import type { Json } from '../../model/json.ts';
import { compareSchemas, type SchemaSide } from '../../schema/compare-schemas.ts';
import type { SchemaDifference } from '../../schema/diff/difference.ts';
import { getOrCreate, LimitedCache, toCacheKey } from '../../schema/memo.ts';
import type { Diagnostic, DiagnosticDetails } from '../diagnostic.ts';
import { getImpact } from '../policy.ts';
import { describeAnnotationChange } from './annotation-keywords.ts';
import { groupChanges, type ChangeGroup } from './change-groups.ts';
import { describeInputChange } from './input-changes.ts';
import { describeOutputChange, OUTPUT_SCHEMA_ADDED, outputSchemaRemoved } from './output-changes.ts';
import { describePath, NOTHING_TO_DO, schemaUndecided } from './phrases.ts';
import { findTightenings } from './tightening.ts';

const RESPELLED: DiagnosticDetails = {
  rule: 'schema/respelled',
  message: 'The schema is spelled differently and means the same.',
  fix: NOTHING_TO_DO,
};

/** Tools may share a schema, and a check may compare the live menu with a baseline, a snapshot and a release. */
const results = new LimitedCache<string, DiagnosticDetails[]>(10_000);

/** Describes the changes between two schemas whose JSON differs. Always returns at least one diagnostic. */
export function findSchemaChanges(
  subject: Subject,
  side: SchemaSide,
  before: Json | undefined,
  after: Json | undefined,
): Diagnostic[] {
  // Union options that cannot be distinguished share a path, so one edit to all of them produces duplicates.
  const distinct = new Map<string, DiagnosticDetails>();
  const describe = () => describeSchemaChanges(side, before, after);
  for (const details of getOrCreate(results, toCacheKey([side, before, after]), describe)) {
    const key = JSON.stringify([details.rule, details.path, details.message, details.wording]);
    if (!distinct.has(key)) distinct.set(key, details);
  }
  const all = distinct.size ? [...distinct.values()] : [RESPELLED];
  return all.map((details) => ({ subject, ...details, values: [side, ...(details.values ?? [])] }));
}

function describeSchemaChanges(
  side: SchemaSide,
  before: Json | undefined,
  after: Json | undefined,
): DiagnosticDetails[] {
  if (before !== undefined && after !== undefined) return diffExistingSchemas(side, before, after);
  if (side === 'output')
    return [{ ...(before === undefined ? OUTPUT_SCHEMA_ADDED : outputSchemaRemoved(before)), values: [before, after] }];
  // A tool with no input schema takes no parameters.
  const details = diffExistingSchemas(side, before === undefined ? {} : before, after === undefined ? {} : after);
  const message = `An input schema with no parameters was ${before === undefined ? 'added' : 'removed'}.`;
  return details.length ? details : [{ rule: 'schema/annotation-changed', message, fix: NOTHING_TO_DO }];
}

function diffExistingSchemas(side: SchemaSide, before: Json, after: Json): DiagnosticDetails[] {
  const differences = omitRedundantDefaults(side, compareSchemas(side, before, after));
  const groups = groupChanges(side, differences, after);
  const grouped = new Set(groups.flatMap(({ members }) => members));
  const tightenings = side === 'input' ? findTightenings(differences, before, after) : undefined;
  return [
    ...differences
      .filter((difference) => !grouped.has(difference))
      .flatMap((difference) => {
        const details = describeSchemaDifference(side, difference);
        return tightenings?.has(difference) ? details.map(toTightened) : details;
      }),
    ...groups.map(describeGroup),
  ];
}

/** Keeps `path` and `values`, so that an id that was accepted under the former rule still matches. */
const toTightened = (details: DiagnosticDetails): DiagnosticDetails => ({
  ...details,
  rule: 'input/tightened',
  formerRule: details.rule,
  fix: 'Check that no caller sends such a value. If one does, keep accepting it and convert it in the handler.',
});

/** If a parameter became required, the removal of its default is part of that change and is not reported. */
function omitRedundantDefaults(side: SchemaSide, differences: SchemaDifference[]): SchemaDifference[] {
  if (side === 'output') return differences;
  const required = differences.filter(
    ({ change, breakage: proof }) => change.is === 'required' && proof && !('undecided' in proof),
  );
  const paths = new Set(required.map(({ path }) => path));
  return differences.filter(
    ({ change, path }) =>
      !(change.is === 'note' && change.keyword === 'default' && change.after === undefined && paths.has(path)),
  );
}

const getLocation = ({ path, definition }: SchemaDifference) => ({
  ...(path && { path }),
  ...(definition && { definition }),
});

/** Omits the fields that are `undefined`. The result is part of the finding's id. */
const toIdValue = ({ change }: SchemaDifference): Json =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));

const describeGroup = ({ members, text }: ChangeGroup): DiagnosticDetails => ({
  ...text,
  ...(members[0] && members.length === 1 && getLocation(members[0])),
  values: members.map((member) => [member.path, toIdValue(member)]),
});

function describeSchemaDifference(side: SchemaSide, difference: SchemaDifference): DiagnosticDetails[] {
  const { change, path, breakage: proof } = difference;
  const common = { ...getLocation(difference), values: [toIdValue(difference)] };
  if (change.is === 'note') return [{ ...describeAnnotationChange(side, path, change), ...common }];
  const uncertainty = proof && 'undecided' in proof ? proof.undecided : undefined;
  if (uncertainty && change.is !== 'emptied') {
    // After an internal error nothing was compared, so a warning is not enough.
    const level = uncertainty.problem === 'internal-error' && { severity: 'error' as const };
    return [{ ...schemaUndecided(describePath(side, path), uncertainty), ...common, ...level, unsure: true }];
  }
  const text = (side === 'input' ? describeInputChange : describeOutputChange)(difference);
  if (!text) return [];
  return [{ ...text, ...common, ...(getImpact(text) === 'breaking' && !uncertainty && proof) }];
}
