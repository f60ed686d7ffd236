import { code, count, listed } from '../../model/text.ts';
import type { Difference } from '../../schema/compare.ts';
import {
  limitPhrase,
  NOTHING_TO_DO,
  optionName,
  placeOf,
  typeList,
  valueList,
  type ChangeOf,
  type Wording,
} from './wording.ts';

const KEEP_ACCEPTING = 'Keep accepting the old values, and convert or clamp them in the handler.';

/** `undefined` where no caller can tell the difference. */
export function inputWording(difference: Difference): Wording | undefined {
  const { change, harm, eases } = difference;
  const place = placeOf('input', difference);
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
      const phrase = `now takes ${typeList(change.after)} (was ${typeList(change.before)})`;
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
    case 'option': {
      if (!harm)
        return widened(`now also accepts ${change.label ? optionName(change) : `another form of ${change.kind}`}`);
      const message = `${place} no longer accepts ${optionName(change)}.`;
      return {
        rule: 'input/value-removed',
        message,
        fix: 'Keep the option for one release, marked deprecated.',
        ...deprecation(change),
      };
    }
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
        message: `All parameters are gone. It took ${count(change.names.length, 'parameter')}: ${listed(change.names.map((name) => code(name)))}.`,
        fix: 'If that was not meant, check that the schema library and the converter that emits its JSON Schema are versions that match.',
      };
    case 'others':
      if (harm)
        return narrowed(
          'no longer accepts keys of the caller’s choosing',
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

function removed(place: string, { renamedTo }: ChangeOf<'removed'>, isRefused: boolean): Wording {
  const ignored = 'Calls that send it are accepted, and it is ignored.';
  if (renamedTo === undefined) {
    const fix = 'Keep it for one release, marked deprecated.';
    if (isRefused)
      return { rule: 'input/removed', message: `${place} was removed, and calls that send it are refused.`, fix };
    return { rule: 'input/ignored', message: `${place} was removed. ${ignored}`, fix };
  }
  const message = `${place} seems to have been renamed to ${code(renamedTo)}.`;
  const fix = 'Accept both names for one release, with the old one marked deprecated.';
  if (isRefused) return { rule: 'input/renamed', message, fix };
  return { rule: 'input/ignored', message: `${message} The old name is now silently ignored.`, fix };
}
