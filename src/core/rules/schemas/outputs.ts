import { field, isObject, type Json } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import { compareSchemas } from '../../schema/compare.ts';
import type { Difference } from '../../schema/diff/difference.ts';
import {
  limitPhrase,
  nameList,
  NOTHING_TO_DO,
  optionName,
  placeOf,
  typeList,
  valueList,
  type Wording,
} from './wording.ts';

const KEEP_RETURNING = 'Keep returning it for one release, marked deprecated.';

/** `undefined` where no reader can tell the difference. */
export function outputWording(difference: Difference): Wording | undefined {
  const { change, harm, path } = difference;
  const place = placeOf('output', path);
  const say = (rule: Wording['rule'], phrase: string, fix = NOTHING_TO_DO): Wording => ({
    rule,
    message: `${place} ${phrase}.`,
    fix,
  });
  const moved = (phrase: string) =>
    harm
      ? say('output/widened', phrase, 'Keep to the old schema here, and put the new values in a new field.')
      : say('output/narrowed', phrase);
  const extended = (phrase: string) =>
    say('output/value-added', phrase, 'Check that clients cope with a value that they do not know.');

  switch (change.is) {
    case 'type':
      return moved(`is now ${typeList(change.after)} (was ${typeList(change.before)})`);
    case 'values':
      return harm
        ? extended(`may now be ${valueList(change.added, 'or')}`)
        : moved(`is never ${valueList(change.removed, 'or')} now`);
    case 'option': {
      const { added, label, kind, ownNames } = change;
      if (harm) return label ? extended(`may now be ${optionName(label)}`) : moved(`may now hold other ${kind}s`);
      if (added) return say('output/added', `may now have ${nameList(ownNames)}`);
      if (!label && ownNames.length)
        return say('output/optional-removed', `no longer has ${nameList(ownNames)}`, KEEP_RETURNING);
      return moved(label ? `is never ${optionName(label)} now` : `holds fewer ${kind}s than it could`);
    }
    case 'limit':
      return moved(limitPhrase(change));
    case 'required':
      return harm
        ? say('output/field-removed', 'may now be missing', 'Keep it required, and always return it.')
        : moved('is now always there');
    case 'added':
      return harm ? moved('is now declared, with values that its map ruled out') : say('output/added', 'is new');
    case 'removed': {
      const successor = change.renamedTo === undefined ? undefined : code(change.renamedTo);
      const rule = harm && change.required ? 'output/field-removed' : 'output/optional-removed';
      return {
        ...say(rule, successor ? `seems to have been renamed to ${successor}` : 'was removed', KEEP_RETURNING),
        ...(successor && { migration: `Read ${successor} instead of ${code(change.name)}.` }),
        ...(change.deprecated && { deprecated: true }),
      };
    }
    case 'others':
      if (![change.before, change.after].includes('free-form')) return undefined;
      return change.before === 'closed'
        ? say('output/added', 'may now have any key')
        : moved('now limits its other keys');
    default:
      return moved(harm ? 'may hold values that the old schema ruled out' : 'holds fewer kinds of value than it could');
  }
}

export const SCHEMA_ADDED: Wording = {
  rule: 'output/added',
  message: 'An output schema was added.',
  fix: 'Make sure that every successful result has `structuredContent` that fits it, or clients will refuse the result.',
};

/** With the schema gone, a result may be empty. That breaks where the schema required something. */
export function schemaRemoved(schema: Json): Wording & { witness?: Json } {
  const lost = compareSchemas('output', schema, { type: field(schema, 'type') ?? 'object' });
  const hadRequired =
    isObject(schema) && lost.some(({ change, harm }) => harm && 'required' in change && change.required);
  const wording = {
    message: 'The output schema was removed.',
    fix: 'Restore it, and keep returning `structuredContent`.',
  };
  const witness = lost.map(({ harm }) => harm && 'witness' in harm && harm.witness).find(isObject);
  return hadRequired
    ? { rule: 'output/schema-removed', ...wording, witness }
    : { rule: 'output/optional-removed', ...wording };
}
