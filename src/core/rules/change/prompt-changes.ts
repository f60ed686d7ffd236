import { isDeprecated } from '../../model/deprecation.ts';
import { field, isSameJson, textField, type Json } from '../../model/json.ts';
import { UNNAMED } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import { suggestText } from '../../schema/witness/candidates.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { diffOtherFields, diffWording, fieldRespelled, type EntryVersions } from './field-changes.ts';
import { isReordered, matchEntries } from './match-entries.ts';
import { NOTHING_TO_DO } from './rules.ts';

/**
 * Limits the total number of arguments in one prompt's witnesses. Each witness repeats every required argument, so the
 * report would otherwise grow quadratically.
 */
const MAX_WITNESS_ARGUMENTS = 100_000;

const getName = (argument: Json) => textField(argument, 'name') ?? UNNAMED;
const isRequired = (argument: Json) => field(argument, 'required') === true;

function listArguments(prompt: Json): Json[] {
  const list = field(prompt, 'arguments');
  return Array.isArray(list) ? list : [];
}

function diffArguments({ subject, ...prompt }: EntryVersions): Diagnostic[] {
  const [before, after] = [listArguments(prompt.before), listArguments(prompt.after)];
  const describe = (argument: Json, rule: Diagnostic['rule'], phrase: string, fix = NOTHING_TO_DO): Diagnostic => {
    const path = getName(argument);
    return { rule, subject, path, message: `${code(path)} ${phrase}.`, fix };
  };
  const oldRequired = before.filter(isRequired);
  const witness = Object.fromEntries(
    oldRequired.map((each) => [getName(each), suggestText(getName(each), textField(each, 'description'))]),
  );
  let remaining = MAX_WITNESS_ARGUMENTS;
  const argumentRequired = (argument: Json): Diagnostic => ({
    ...describe(
      argument,
      'prompt/argument-required',
      'is now required',
      'Keep it optional and default it in the handler.',
    ),
    ...((remaining -= oldRequired.length) >= 0 && { witness }),
  });

  const { removed, added, changed } = matchEntries(before, after, getName);
  const changes = [
    ...removed.map((previous): Diagnostic => ({
      ...describe(previous, 'prompt/argument-removed', 'was removed', 'Keep accepting it for one release.'),
      ...(isDeprecated(previous, 'member') && { deprecated: true }),
    })),
    ...added.map((current) =>
      isRequired(current)
        ? argumentRequired(current)
        : describe(current, 'prompt/argument-added', 'is a new optional argument'),
    ),
    ...changed.flatMap(([previous, current]) => {
      const versions = { subject, before: previous, after: current };
      const rest = [
        ...diffWording(versions, getName(current)),
        ...diffOtherFields(versions, ['required'], getName(current)),
      ];
      if (isRequired(previous) === isRequired(current)) return rest;
      return [
        isRequired(current) ? argumentRequired(current) : describe(current, 'prompt/argument-added', 'is now optional'),
        ...rest,
      ];
    }),
  ];
  if (isReordered(before.map(getName), after.map(getName))) {
    const fix = 'Keep the old order if people type them by position.';
    changes.push({
      rule: 'list/reordered',
      subject,
      path: 'arguments',
      message: 'The arguments come in another order.',
      fix,
    });
  }
  return changes;
}

export function diffPrompt(prompt: EntryVersions): Diagnostic[] {
  const changes = diffArguments(prompt);
  if (!changes.length && !isSameJson(field(prompt.before, 'arguments'), field(prompt.after, 'arguments'))) {
    changes.push(fieldRespelled(prompt.subject, 'arguments'));
  }
  return [...changes, ...diffWording(prompt), ...diffOtherFields(prompt, ['arguments'])];
}
