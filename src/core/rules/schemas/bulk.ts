// A generator drops descriptions, adds titles or closes objects everywhere at once. Each is told once for a schema,
// in words that are the same for every tool where they can be.
import type { Json } from '../../model/json.ts';
import type { Side } from '../../schema/compare.ts';
import type { Difference } from '../../schema/diff/difference.ts';
import { inputWording } from './inputs.ts';
import { nameList, NOTHING_TO_DO, type Wording } from './wording.ts';

export interface Bulk {
  members: Difference[];
  wording: Wording;
}

export function bulksOf(side: Side, differences: Difference[], after: Json): Bulk[] {
  return [
    lostDescriptions(side, differences, after),
    titles(side, differences),
    side === 'input' && closings(differences),
  ].filter((bulk): bulk is Bulk => bulk !== false && bulk.members.length > 0);
}

function lostDescriptions(side: Side, differences: Difference[], after: Json): Bulk {
  const members = differences.filter(
    ({ change, path }) =>
      change.is === 'note' && change.keyword === 'description' && path && change.before && !change.after,
  );
  const paths = [...new Set(members.map(({ path }) => path))];
  const some = `${nameList(paths, 5)}${side === 'output' ? ' in the result' : ''} lost ${paths.length > 1 ? 'their descriptions' : 'its description'}.`;
  const all = `Every ${side === 'input' ? 'parameter' : 'field of the result'} lost its description.`;
  const message = paths.length > 1 && !JSON.stringify(after).includes('"description":"') ? all : some;
  const fix =
    'Restore what was lost. If many went at once, check that the schema library and its converter still match.';
  return { members, wording: { rule: 'schema/description-lost', message, fix } };
}

const titles = (side: Side, differences: Difference[]): Bulk => ({
  members: differences.filter(({ change }) => change.is === 'note' && change.keyword === 'title'),
  wording: { rule: 'schema/annotation-changed', message: `Titles in the ${side} schema changed.`, fix: NOTHING_TO_DO },
});

/** That the input as a whole was closed goes for the objects inside it too. */
function closings(differences: Difference[]): Bulk | false {
  const members = differences.filter(
    ({ change, harm }) => change.is === 'others' && change.after === 'closed' && !harm,
  );
  const whole = members.find(({ path }) => !path);
  const wording = whole && inputWording(whole);
  return wording ? { members, wording } : false;
}
