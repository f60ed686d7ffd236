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
export function accuracy(schemas) {
  const edits = schemas.flatMap(editsOf).map((edit, index) => ({ ...edit, name: `edit_${index}` }));
  const menus = ['before', 'after'].map((side) =>
    save(
      `${side}.json`,
      edits.map((edit) => ({ name: edit.name, inputSchema: edit[side] })),
    ),
  );
  const { findings } = JSON.parse(run([CLI, 'diff', ...menus, '--format', 'json']).stdout);
  const found = ({ name }, impact) =>
    findings.filter((finding) => finding.subject.name === name && finding.impact === impact);
  const isProved = (edit) =>
    found(edit, 'breaking').some(({ witness }) => accepts(edit.before, witness) && !accepts(edit.after, witness));

  const [breaks, harmless] = [true, false].map((kind) => edits.filter((edit) => edit.breaks === kind));
  const score = (objects, proves, doubts) => ({
    [`of ${breaks.length} breaks, missed`]: breaks.filter((edit) => !objects(edit)).length,
    proved: breaks.filter(proves).length,
    [`of ${harmless.length} harmless edits, called breaking`]: harmless.filter(objects).length,
    'called risky': harmless.filter(doubts).length,
  });
  const objects = (edit) => found(edit, 'breaking').length > 0;
  const never = () => false;
  console.log(`Accuracy on single edits to ${schemas.length} input schemas`);
  console.table({
    menulock: score(objects, isProved, (edit) => found(edit, 'risky').length > 0),
    'json-schema-diff-validator': score(validatorObjects, never, never),
  });
  return breaks.every(isProved) && !harmless.some(objects);
}
