// Schema generators often drop descriptions, add titles or close objects everywhere at once. Each of these is reported
// once per schema, with the same message for every tool where possible so that reports can group them.
import type { Json } from '../../model/json.ts';
import type { SchemaSide } from '../../schema/compare-schemas.ts';
import type { SchemaDifference } from '../../schema/diff/difference.ts';
import { describeInputChange } from './input-changes.ts';
import { formatNames, NOTHING_TO_DO, type SchemaChangeText } from './phrases.ts';

export interface ChangeGroup {
  members: SchemaDifference[];
  text: SchemaChangeText;
}

export function groupChanges(side: SchemaSide, differences: SchemaDifference[], after: Json): ChangeGroup[] {
  return [
    groupLostDescriptions(side, differences, after),
    groupTitleChanges(side, differences),
    side === 'input' && groupClosedObjects(differences),
  ].filter((group): group is ChangeGroup => group !== false && group.members.length > 0);
}

function groupLostDescriptions(side: SchemaSide, differences: SchemaDifference[], after: Json): ChangeGroup {
  const members = differences.filter(
    ({ change, path }) =>
      change.is === 'note' && change.keyword === 'description' && path && change.before && !change.after,
  );
  const paths = [...new Set(members.map(({ path }) => path))];
  const someLost = `${formatNames(paths, 5)}${side === 'output' ? ' in the result' : ''} lost ${paths.length > 1 ? 'their descriptions' : 'its description'}.`;
  const allLost = `Every ${side === 'input' ? 'parameter' : 'field of the result'} lost its description.`;
  const message = paths.length > 1 && !JSON.stringify(after).includes('"description":"') ? allLost : someLost;
  const fix =
    'Restore the descriptions. If many disappeared at once, check that the schema library and its converter still match.';
  return { members, text: { rule: 'schema/description-lost', message, fix } };
}

const groupTitleChanges = (side: SchemaSide, differences: SchemaDifference[]): ChangeGroup => ({
  members: differences.filter(({ change }) => change.is === 'note' && change.keyword === 'title'),
  text: { rule: 'schema/annotation-changed', message: `Titles in the ${side} schema changed.`, fix: NOTHING_TO_DO },
});

/** If the top-level input now rejects unknown properties, one finding covers its nested objects too. */
function groupClosedObjects(differences: SchemaDifference[]): ChangeGroup | false {
  const members = differences.filter(
    ({ change, breakage: proof }) => change.is === 'others' && change.after === 'closed' && !proof,
  );
  const root = members.find(({ path }) => !path);
  const text = root && describeInputChange(root);
  return text ? { members, text } : false;
}
