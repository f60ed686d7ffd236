import { code, count } from '../../model/text.ts';
import type { SchemaDifference } from '../../schema/diff/difference.ts';
import {
  describeLimitChange,
  describePath,
  formatNames,
  formatOption,
  formatTypes,
  formatValues,
  NOTHING_TO_DO,
  type ChangeByKind,
  type SchemaChangeText,
} from './phrases.ts';

const IGNORED = 'Calls that still send it are accepted, and it is ignored.';
const MAP_ENTRY = 'Calls that still send it are accepted, because the object takes other keys.';
const CHECK_EXTRA = 'Check that no client sends extra properties';
const KEEP_ACCEPTING = 'Keep accepting the old values, and convert or clamp them in the handler.';

/** Returns `undefined` if callers cannot notice the change. */
export function describeInputChange(difference: SchemaDifference): SchemaChangeText | undefined {
  const { change, context } = difference;
  const canBreak = Boolean(difference.breakage);
  const where = describePath('input', difference.path);
  const narrowed = (phrase: string, fix = KEEP_ACCEPTING): SchemaChangeText => ({
    rule: 'input/narrowed',
    message: `${where} ${phrase}.`,
    fix,
  });
  const widened = (phrase: string): SchemaChangeText => ({
    rule: 'input/widened',
    message: `${where} ${phrase}.`,
    fix: NOTHING_TO_DO,
  });

  switch (change.is) {
    case 'type': {
      const phrase = describeTypeChange(change);
      const fix = 'Accept the old type as well, and convert it in the handler.';
      return canBreak ? { rule: 'input/type-changed', message: `${where} ${phrase}.`, fix } : widened(phrase);
    }
    case 'values': {
      if (!canBreak) return widened(`now also accepts ${formatValues(change.added)}`);
      const added = change.added.length ? ` It now accepts ${formatValues(change.added)}.` : '';
      const message = `${where} no longer accepts ${formatValues(change.removed, 'or')}.${added}`;
      return {
        rule: 'input/value-removed',
        message,
        fix: 'Keep accepting what was removed, and map it to its replacement in the handler.',
      };
    }
    case 'option':
      return describeOptionChange(where, change, difference);
    case 'limit': {
      const phrase = describeLimitChange(change, context);
      if (canBreak) return narrowed(phrase);
      if (!context?.isUndeclaredOnly || difference.hasSafeEffect) return widened(phrase);
      // A new key pattern is like a new optional parameter.
      if (change.keyword === 'patternProperties')
        return { rule: 'input/added', message: `${where} ${phrase}.`, fix: NOTHING_TO_DO };
      const message = `${where} ${phrase}, which only affects calls with properties that it does not declare.`;
      return { rule: 'input/closed', message, fix: `${CHECK_EXTRA}.` };
    }
    case 'required':
      return canBreak ? requiredAdded(`${where} is now required.`, change) : widened('is now optional');
    case 'added':
      if (!canBreak) return { rule: 'input/added', message: `${where} was added.`, fix: NOTHING_TO_DO };
      if (change.required) return requiredAdded(`${where} is new and required.`, change);
      return narrowed('is now declared, and refuses values that its free-form object took');
    case 'removed':
      return { ...describeRemoval(where, change, difference), ...pickDeprecated(change) };
    case 'emptied':
      return {
        rule: 'input/emptied',
        message: `All parameters are gone. It took ${count(change.names.length, 'parameter')}: ${formatNames(change.names)}.`,
        fix: 'If that was not intended, check that the schema library and its JSON Schema converter have compatible versions.',
      };
    case 'others':
      if (canBreak)
        return narrowed(
          change.declaresNothing && !context?.hasKeyPatterns
            ? `now accepts only ${code('{}')}`
            : 'now accepts only the keys that it declares',
          'Allow other keys again with `additionalProperties`.',
        );
      if (change.before === 'closed') return difference.hasSafeEffect ? widened('now accepts any key') : undefined;
      return {
        rule: 'input/closed',
        message: `${where} now ${change.after === 'closed' ? 'refuses' : 'limits'} properties that it does not declare.`,
        fix: `${CHECK_EXTRA}, or drop ${code('additionalProperties')}.`,
      };
    default:
      return canBreak
        ? narrowed('refuses some values that it accepted')
        : widened('accepts everything that it did, and more');
  }
}

function describeTypeChange({ before, after }: ChangeByKind<'type'>): string {
  const lost = before.filter((type) => !after.includes(type));
  const gained = after.filter((type) => !before.includes(type));
  if (!lost.length && formatTypes(after) !== 'anything') return `now also takes ${formatTypes(gained)}`;
  if (!gained.length && formatTypes(before) !== 'anything') return `no longer takes ${formatTypes(lost)}`;
  return `now takes ${formatTypes(after)} (was ${formatTypes(before)})`;
}

function describeOptionChange(
  where: string,
  change: ChangeByKind<'option'>,
  { breakage, context, hasSafeEffect }: SchemaDifference,
): SchemaChangeText {
  const { added, label, kind, ownNames } = change;
  if (added && !breakage)
    return {
      rule: 'input/widened',
      message: hasSafeEffect
        ? `${where} now also accepts ${label ? formatOption(label) : `other ${kind} values`}.`
        : `${where} now declares ${label ? formatOption(label) : formatNames(ownNames)}.`,
      fix: NOTHING_TO_DO,
    };
  const rest = { fix: 'Keep the old form for one release, marked deprecated.', ...pickDeprecated(change) };
  if (!breakage)
    return {
      rule: 'input/ignored',
      message: `${where} no longer declares ${formatNames(ownNames)}. ${context?.isMapEntry ? MAP_ENTRY : IGNORED}`,
      ...rest,
    };
  if (!label) return { rule: 'input/narrowed', message: `${where} refuses some ${kind}s that it accepted.`, ...rest };
  return { rule: 'input/value-removed', message: `${where} no longer accepts ${formatOption(label)}.`, ...rest };
}

const pickDeprecated = ({ deprecated }: { deprecated: boolean }) => (deprecated ? { deprecated } : {});

function requiredAdded(headline: string, { hasDefault }: { hasDefault: boolean }): SchemaChangeText {
  const rule = 'input/required-added';
  if (!hasDefault) return { rule, message: headline, fix: 'Keep it optional and default it in the handler.' };
  return {
    rule,
    message: `${headline} It has a default, so the schema generator probably did this.`,
    fix: "Take it out of `required`. With Zod 4, convert with `io: 'input'`.",
  };
}

function describeRemoval(
  where: string,
  { name, renamedTo }: ChangeByKind<'removed'>,
  { breakage, context }: SchemaDifference,
): SchemaChangeText {
  const isRejected = Boolean(breakage);
  if (renamedTo === undefined) {
    const fix = 'Keep it for one release, marked deprecated.';
    if (isRejected)
      return { rule: 'input/removed', message: `${where} was removed, and calls that send it are refused.`, fix };
    const outcome = context?.isMapEntry ? `is no longer declared. ${MAP_ENTRY}` : `was removed. ${IGNORED}`;
    return { rule: 'input/ignored', message: `${where} ${outcome}`, fix };
  }
  const message = `${where} seems to have been renamed to ${code(renamedTo)}.`;
  const fix = 'Accept both names for one release, with the old one marked deprecated.';
  const migration = `Send ${code(renamedTo)} instead of ${code(name)}.`;
  if (isRejected) return { rule: 'input/renamed', message, fix, migration };
  const outcome = context?.isMapEntry ? MAP_ENTRY : 'The old name is now silently ignored.';
  return { rule: 'input/ignored', message: `${message} ${outcome}`, fix, migration };
}
