import type { Subject } from '../../model/finding.ts';
import { stableText, type Json } from '../../model/json.ts';
import { compareSchemas, type Difference, type Side } from '../../schema/compare.ts';
import type { Observation } from '../rule.ts';
import { inputWording } from './inputs.ts';
import { bulkOf, bulkWording, noteWording } from './notes.ts';
import { outputWording, SCHEMA_ADDED, schemaRemoved } from './outputs.ts';
import { SCHEMA_RULES } from './rules.ts';
import { NOTHING_TO_DO, placeOf, undecided, type SchemaRuleId } from './wording.ts';

type Said = Omit<Observation<SchemaRuleId>, 'subject'>;

const RESPELLED: Said = {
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
): Observation<SchemaRuleId>[] {
  const said = describe(side, before, after);
  // Options that nothing tells apart share a path, and one edit to them all reads the same for each.
  const distinct = new Map(
    said
      .map((one) => [stableText([one.rule, one.path ?? '', one.message, one.wording ?? null]), one] as const)
      .reverse(),
  );
  return (said.length ? [...distinct.values()].reverse() : [RESPELLED]).map((one) => ({
    subject,
    ...one,
    values: [side, ...(one.values ?? [])],
  }));
}

function describe(side: Side, before: Json | undefined, after: Json | undefined): Said[] {
  if (side === 'output' && before === undefined) return [{ ...SCHEMA_ADDED, values: [after] }];
  if (side === 'output' && after === undefined) return [{ ...schemaRemoved(before ?? null), values: [before] }];
  const differences = compareSchemas(side, before === undefined ? {} : before, after === undefined ? {} : after);
  const bulk = ({ change, path }: Difference) => (change.is === 'note' ? bulkOf(change, path) : undefined);
  const inBulk = (['descriptions', 'titles'] as const).flatMap((name): Said[] => {
    const group = differences.filter((difference) => bulk(difference) === name);
    const paths = [...new Set(group.map(({ path }) => path))];
    const where = name === 'descriptions' && group.length === 1 && group[0] ? whereIs(group[0]) : {};
    return group.length
      ? [{ ...bulkWording(side, name, paths), ...where, values: [paths, ...group.map(valueOf)] }]
      : [];
  });
  const said = [...differences.filter((difference) => !bulk(difference)).flatMap((one) => tell(side, one)), ...inBulk];
  const hadNone = side === 'input' && (before === undefined || after === undefined) && !said.length;
  return hadNone
    ? [
        {
          rule: 'schema/annotation-changed',
          message: `An empty input schema was ${before === undefined ? 'added' : 'removed'}.`,
          fix: NOTHING_TO_DO,
        },
      ]
    : said;
}

const whereIs = ({ path, definition }: Difference) => ({ ...(path && { path }), ...(definition && { definition }) });

const valueOf = ({ change }: Difference): Json => JSON.parse(JSON.stringify(change)) as Json;

function tell(side: Side, difference: Difference): Said[] {
  const { change, path, harm } = difference;
  const about = { ...whereIs(difference), values: [valueOf(difference)] };
  if (change.is === 'note') return [{ ...noteWording(side, path, change), ...about }];
  const doubt = harm && 'doubt' in harm ? harm.doubt : undefined;
  if (doubt && change.is !== 'emptied')
    return [{ ...undecided(placeOf(side, difference), doubt), ...about, unsure: true }];
  const wording = (side === 'input' ? inputWording : outputWording)(difference);
  if (!wording) return [];
  return [{ ...wording, ...about, ...(SCHEMA_RULES[wording.rule].impact === 'breaking' && !doubt && harm) }];
}
