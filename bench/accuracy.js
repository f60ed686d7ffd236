// How often menulock and json-schema-diff-validator judge a single edit rightly.
import { validateSchemaCompatibility } from 'json-schema-diff-validator';
import { accepts, editsOf } from './edits.js';
import { CLI, run, save } from './support.js';

function validatorObjects({ before, after }) {
  try {
    validateSchemaCompatibility(before, after, { allowNewEnumValue: true, allowNewOneOf: true, allowReorder: true });
    return false;
  } catch {
    return true;
  }
}

/** Returns whether menulock got none wrong. */
export async function accuracy(schemas) {
  const edits = schemas.flatMap(editsOf).map((edit, index) => ({ ...edit, name: `edit_${index}` }));
  const menus = ['before', 'after'].map((side) =>
    save(
      `${side}.json`,
      edits.map((edit) => ({ name: edit.name, inputSchema: edit[side] })),
    ),
  );
  const { findings } = JSON.parse((await run([CLI, 'diff', ...menus, '--format', 'json'])).stdout);
  const found = ({ name }, impact) =>
    findings.filter((finding) => finding.subject.name === name && finding.impact === impact);
  const separates = ({ before, after }, witness) => accepts(before, witness) && !accepts(after, witness);
  const objects = (edit) => found(edit, 'breaking').length > 0;
  const isProved = (edit) => found(edit, 'breaking').some(({ witness }) => separates(edit, witness));
  const isWarned = (edit) =>
    !objects(edit) &&
    found(edit, 'risky').some(({ rule, witness }) => rule === 'input/tightened' && separates(edit, witness));

  const breaks = edits.filter((edit) => edit.breaks);
  const tightenings = edits.filter((edit) => edit.tightens);
  const harmless = edits.filter((edit) => !edit.breaks && !edit.tightens);
  const score = (objects, proves, warns, doubts) => ({
    [`of ${breaks.length} breaks, missed`]: breaks.filter((edit) => !objects(edit)).length,
    proved: breaks.filter(proves).length,
    [`of ${tightenings.length} tightenings, called breaking`]: tightenings.filter(objects).length,
    warned: tightenings.filter(warns).length,
    [`of ${harmless.length} harmless edits, called breaking`]: harmless.filter(objects).length,
    'called risky': harmless.filter(doubts).length,
  });
  const never = () => false;
  console.log(`Accuracy on single edits to ${schemas.length} input schemas`);
  console.table({
    menulock: score(objects, isProved, isWarned, (edit) => found(edit, 'risky').length > 0),
    'json-schema-diff-validator': score(validatorObjects, never, never, never),
  });
  return breaks.every(isProved) && tightenings.every(isWarned) && !harmless.some(objects);
}
