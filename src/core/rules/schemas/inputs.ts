import { code, count } from '../../model/text.ts';
import type { Difference } from '../../schema/diff/difference.ts';
import {
  limitPhrase,
  nameList,
  NOTHING_TO_DO,
  optionName,
  placeOf,
  typeList,
  valueList,
  type ChangeOf,
  type Wording,
} from './wording.ts';

const IGNORED = 'Calls that still send it are accepted, and it is ignored.';
const KEEP_ACCEPTING = 'Keep accepting the old values, and convert or clamp them in the handler.';

/** `undefined` where no caller can tell the difference. */
export function inputWording(difference: Difference): Wording | undefined {
  const { change, harm, eases } = difference;
  const place = placeOf('input', difference.path);
  const narrowed = (phrase: string, fix = KEEP_ACCEPTING): Wording => ({
    rule: 'input/narrowed',
    message: `${place} ${phrase}.`,
    fix,
  });
  const widened = (phrase: string): Wording => ({
    rule: 'input/widened',
    message: `${place} ${phrase}.`,
    fix: NOTHING_TO_DO,
  });

  switch (change.is) {
    case 'type': {
      const phrase = typePhrase(change);
      const fix = 'Accept the old type as well, and convert it in the handler.';
      return harm ? { rule: 'input/type-changed', message: `${place} ${phrase}.`, fix } : widened(phrase);
    }
    case 'values': {
      if (!harm) return widened(`now also accepts ${valueList(change.added)}`);
      const added = change.added.length ? ` It now accepts ${valueList(change.added)}.` : '';
      const message = `${place} no longer accepts ${valueList(change.removed, 'or')}.${added}`;
      return {
        rule: 'input/value-removed',
        message,
        fix: 'Keep accepting what was removed, and map it to its successor in the handler.',
      };
    }
    case 'option':
      return optionWording(place, change, Boolean(harm));
    case 'limit':
      return harm ? narrowed(limitPhrase(change)) : widened(limitPhrase(change));
    case 'required':
      return harm ? required(`${place} is now required.`, change) : widened('is now optional');
    case 'added':
      if (!harm) return { rule: 'input/added', message: `${place} was added.`, fix: NOTHING_TO_DO };
      if (change.required) return required(`${place} is new and required.`, change);
      return narrowed('is now declared, and refuses values that its free-form object took');
    case 'removed':
      return { ...removed(place, change, Boolean(harm)), ...deprecation(change) };
    case 'emptied':
      return {
        rule: 'input/emptied',
        message: `All parameters are gone. It took ${count(change.names.length, 'parameter')}: ${nameList(change.names)}.`,
        fix: 'If that was not meant, check that the schema library and the converter that emits its JSON Schema are versions that match.',
      };
    case 'others':
      if (harm)
        return narrowed(
          change.declaresNothing ? `now accepts only ${code('{}')}` : 'now accepts only the keys that it declares',
          'Allow other keys again with `additionalProperties`.',
        );
      if (change.before === 'closed') return eases ? widened('now accepts any key') : undefined;
      return {
        rule: 'input/closed',
        message: `${place} now ${change.after === 'closed' ? 'refuses' : 'limits'} properties that it does not declare.`,
        fix: 'Check that no client sends extra properties, or drop `additionalProperties`.',
      };
    default:
      return harm
        ? narrowed('refuses some values that it accepted')
        : widened('accepts everything that it did, and more');
  }
}

function typePhrase({ before, after }: ChangeOf<'type'>): string {
  const lost = before.filter((type) => !after.includes(type));
  const gained = after.filter((type) => !before.includes(type));
  if (!lost.length && typeList(after) !== 'anything') return `now also takes ${typeList(gained)}`;
  if (!gained.length && typeList(before) !== 'anything') return `no longer takes ${typeList(lost)}`;
  return `now takes ${typeList(after)} (was ${typeList(before)})`;
}

function optionWording(place: string, change: ChangeOf<'option'>, isRefused: boolean): Wording {
  const { added, label, kind, ownNames } = change;
  if (added && !isRefused)
    return {
      rule: 'input/widened',
      message: `${place} now also accepts ${label ? optionName(label) : `other ${kind} values`}.`,
      fix: NOTHING_TO_DO,
    };
  const rest = { fix: 'Keep the old form for one release, marked deprecated.', ...deprecation(change) };
  if (!isRefused)
    return { rule: 'input/ignored', message: `${place} no longer declares ${nameList(ownNames)}. ${IGNORED}`, ...rest };
  if (!label) return { rule: 'input/narrowed', message: `${place} refuses some ${kind}s that it accepted.`, ...rest };
  return { rule: 'input/value-removed', message: `${place} no longer accepts ${optionName(label)}.`, ...rest };
}

const deprecation = ({ deprecated }: { deprecated: boolean }) => (deprecated ? { deprecated } : {});

function required(headline: string, { hasDefault }: { hasDefault: boolean }): Wording {
  const rule = 'input/required-added';
  if (!hasDefault) return { rule, message: headline, fix: 'Keep it optional and default it in the handler.' };
  return {
    rule,
    message: `${headline} It has a default, so the schema generator probably did this.`,
    fix: "Take it out of `required`. With Zod 4, convert with `io: 'input'`.",
  };
}

function removed(place: string, { name, renamedTo }: ChangeOf<'removed'>, isRefused: boolean): Wording {
  if (renamedTo === undefined) {
    const fix = 'Keep it for one release, marked deprecated.';
    if (isRefused)
      return { rule: 'input/removed', message: `${place} was removed, and calls that send it are refused.`, fix };
    return { rule: 'input/ignored', message: `${place} was removed. ${IGNORED}`, fix };
  }
  const message = `${place} seems to have been renamed to ${code(renamedTo)}.`;
  const fix = 'Accept both names for one release, with the old one marked deprecated.';
  const migration = `Send ${code(renamedTo)} instead of ${code(name)}.`;
  if (isRefused) return { rule: 'input/renamed', message, fix, migration };
  return { rule: 'input/ignored', message: `${message} The old name is now silently ignored.`, fix, migration };
}
