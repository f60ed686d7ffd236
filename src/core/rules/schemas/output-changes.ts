import { field, isObject, type Json } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import { compareSchemas } from '../../schema/compare-schemas.ts';
import type { SchemaDifference } from '../../schema/diff/difference.ts';
import {
  describeLimitChange,
  describePath,
  formatNames,
  formatOption,
  formatTypes,
  formatValues,
  NOTHING_TO_DO,
  type SchemaChangeText,
} from './phrases.ts';

const KEEP_RETURNING = 'Keep returning it for one release, marked deprecated.';

/** Returns `undefined` if code that reads the result cannot notice the change. */
export function describeOutputChange(difference: SchemaDifference): SchemaChangeText | undefined {
  const { change, path } = difference;
  const canBreak = Boolean(difference.breakage);
  const place = describePath('output', path);
  const toChangeText = (rule: SchemaChangeText['rule'], phrase: string, fix = NOTHING_TO_DO): SchemaChangeText => ({
    rule,
    message: `${place} ${phrase}.`,
    fix,
  });
  const widenedOrNarrowed = (phrase: string) =>
    canBreak
      ? toChangeText('output/widened', phrase, 'Keep to the old schema here, and put the new values in a new field.')
      : toChangeText('output/narrowed', phrase);
  const valueAdded = (phrase: string) =>
    toChangeText('output/value-added', phrase, 'Check that clients can handle unknown values.');

  switch (change.is) {
    case 'type':
      return widenedOrNarrowed(`is now ${formatTypes(change.after)} (was ${formatTypes(change.before)})`);
    case 'values':
      return canBreak
        ? valueAdded(`may now be ${formatValues(change.added, 'or')}`)
        : widenedOrNarrowed(`is never ${formatValues(change.removed, 'or')} now`);
    case 'option': {
      const { added, label, kind, ownNames } = change;
      if (canBreak)
        return label
          ? valueAdded(`may now be ${formatOption(label)}`)
          : widenedOrNarrowed(`may now hold other ${kind}s`);
      if (added) return toChangeText('output/added', `may now have ${formatNames(ownNames)}`);
      if (!label && ownNames.length)
        return toChangeText('output/optional-removed', `no longer has ${formatNames(ownNames)}`, KEEP_RETURNING);
      return widenedOrNarrowed(label ? `is never ${formatOption(label)} now` : `holds fewer ${kind}s than it could`);
    }
    case 'limit':
      if (difference.context?.isUndeclaredOnly && !difference.hasSafeEffect)
        return toChangeText('output/added', `${describeLimitChange(change)}, which affects no declared field`);
      return widenedOrNarrowed(describeLimitChange(change, difference.context));
    case 'required':
      return canBreak
        ? toChangeText('output/field-removed', 'may now be missing', 'Keep it required, and always return it.')
        : widenedOrNarrowed('is now always there');
    case 'added':
      return canBreak
        ? widenedOrNarrowed('is now declared, with values that its map ruled out')
        : toChangeText('output/added', 'is new');
    case 'removed': {
      const newName = change.renamedTo === undefined ? undefined : code(change.renamedTo);
      const rule = canBreak && change.required ? 'output/field-removed' : 'output/optional-removed';
      return {
        ...toChangeText(rule, newName ? `seems to have been renamed to ${newName}` : 'was removed', KEEP_RETURNING),
        ...(newName && { migration: `Read ${newName} instead of ${code(change.name)}.` }),
        ...(change.deprecated && { deprecated: true }),
      };
    }
    case 'others':
      if (![change.before, change.after].includes('free-form')) return undefined;
      return change.before === 'closed'
        ? toChangeText('output/added', 'may now have any key')
        : widenedOrNarrowed('now limits its other keys');
    default:
      return widenedOrNarrowed(
        canBreak ? 'may hold values that the old schema ruled out' : 'holds fewer kinds of value than it could',
      );
  }
}

export const OUTPUT_SCHEMA_ADDED: SchemaChangeText = {
  rule: 'output/added',
  message: 'An output schema was added.',
  fix: 'Make sure that every successful result has `structuredContent` that matches it, or clients will reject the result.',
};

/** Without a schema a result may be empty, which is breaking if the schema had required fields. */
export function outputSchemaRemoved(schema: Json): SchemaChangeText & { witness?: Json } {
  const differences = compareSchemas('output', schema, { type: field(schema, 'type') ?? 'object' });
  const hadRequired =
    isObject(schema) &&
    differences.some(({ change, breakage: proof }) => proof && 'required' in change && change.required);
  const text = {
    message: 'The output schema was removed.',
    fix: 'Restore it, and keep returning `structuredContent`.',
  };
  const witness = differences.map(({ breakage: proof }) => proof && 'witness' in proof && proof.witness).find(isObject);
  return hadRequired
    ? { rule: 'output/schema-removed', ...text, witness }
    : { rule: 'output/optional-removed', ...text };
}
