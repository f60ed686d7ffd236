import type { Subject } from '../../model/finding.ts';
import type { Json } from '../../model/json.ts';
import { compareSchemas, type Side } from '../../schema/compare.ts';
import type { Difference } from '../../schema/diff/difference.ts';
import type { Diagnostic, DiagnosticDetails } from '../diagnostic.ts';
import { getImpact } from '../policy.ts';
import { bulksOf, type Bulk } from './bulk.ts';
import { inputWording } from './inputs.ts';
import { noteWording } from './notes.ts';
import { outputWording, SCHEMA_ADDED, schemaRemoved } from './outputs.ts';
import { NOTHING_TO_DO, placeOf, undecided } from './wording.ts';

const RESPELLED: DiagnosticDetails = {
  rule: 'schema/respelled',
  message: 'The schema is spelled differently and means the same.',
  fix: NOTHING_TO_DO,
};

/** What changed between two schemas that are not equal JSON: always at least one observation. */
export function schemaChanges(
  subject: Subject,
  side: Side,
  before: Json | undefined,
  after: Json | undefined,
): Diagnostic[] {
  // Options that nothing tells apart share a path, and one edit to them all reads the same for each.
  const distinct = new Map<string, DiagnosticDetails>();
  for (const said of describe(side, before, after)) {
    const key = JSON.stringify([said.rule, said.path, said.message, said.wording]);
    if (!distinct.has(key)) distinct.set(key, said);
  }
  const all = distinct.size ? [...distinct.values()] : [RESPELLED];
  return all.map((said) => ({ subject, ...said, values: [side, ...(said.values ?? [])] }));
}

function describe(side: Side, before: Json | undefined, after: Json | undefined): DiagnosticDetails[] {
  if (before !== undefined && after !== undefined) return compared(side, before, after);
  if (side === 'output')
    return [{ ...(before === undefined ? SCHEMA_ADDED : schemaRemoved(before)), values: [before, after] }];
  // A tool with no input schema takes no parameters.
  const said = compared(side, before === undefined ? {} : before, after === undefined ? {} : after);
  const message = `An input schema with no parameters was ${before === undefined ? 'added' : 'removed'}.`;
  return said.length ? said : [{ rule: 'schema/annotation-changed', message, fix: NOTHING_TO_DO }];
}

function compared(side: Side, before: Json, after: Json): DiagnosticDetails[] {
  const differences = withoutMootDefaults(side, compareSchemas(side, before, after));
  const bulks = bulksOf(side, differences, after);
  const inBulk = new Set(bulks.flatMap(({ members }) => members));
  return [...differences.filter((one) => !inBulk.has(one)).flatMap((one) => tell(side, one)), ...bulks.map(tellBulk)];
}

/** A default is for calls that leave a parameter out. Where those are now refused, its loss is the same edit. */
function withoutMootDefaults(side: Side, differences: Difference[]): Difference[] {
  if (side === 'output') return differences;
  const required = differences.filter(({ change, harm }) => change.is === 'required' && harm && !('doubt' in harm));
  const paths = new Set(required.map(({ path }) => path));
  return differences.filter(
    ({ change, path }) =>
      !(change.is === 'note' && change.keyword === 'default' && change.after === undefined && paths.has(path)),
  );
}

const whereIs = ({ path, definition }: Difference) => ({ ...(path && { path }), ...(definition && { definition }) });

/** Leaves out the fields that are `undefined`. */
const valueOf = ({ change }: Difference): Json =>
  Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));

const tellBulk = ({ members, wording }: Bulk): DiagnosticDetails => ({
  ...wording,
  ...(members[0] && members.length === 1 && whereIs(members[0])),
  values: members.map((member) => [member.path, valueOf(member)]),
});

function tell(side: Side, difference: Difference): DiagnosticDetails[] {
  const { change, path, harm } = difference;
  const about = { ...whereIs(difference), values: [valueOf(difference)] };
  if (change.is === 'note') return [{ ...noteWording(side, path, change), ...about }];
  const doubt = harm && 'doubt' in harm ? harm.doubt : undefined;
  if (doubt && change.is !== 'emptied') {
    // After an internal error nothing was compared, which must not pass as a warning.
    const level = doubt.problem === 'fault' && { severity: 'error' as const };
    return [{ ...undecided(placeOf(side, path), doubt), ...about, ...level, unsure: true }];
  }
  const wording = (side === 'input' ? inputWording : outputWording)(difference);
  if (!wording) return [];
  return [{ ...wording, ...about, ...(getImpact(wording) === 'breaking' && !doubt && harm) }];
}
