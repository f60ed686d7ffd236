import { isDeprecated } from '../../model/deprecation.ts';
import { field, sameJson, textField, type Json } from '../../model/json.ts';
import { UNNAMED } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { otherChanges, respelled, wordingChanges, type Versions } from './fields.ts';
import { isReordered, pair } from './pair.ts';
import { NOTHING_TO_DO } from './rules.ts';

/** Arguments in all the witnesses of one prompt. Each repeats them all, so a report would grow with their square. */
const MOST_WITNESSED = 100_000;

const nameOf = (argument: Json) => textField(argument, 'name') ?? UNNAMED;
const isRequired = (argument: Json) => field(argument, 'required') === true;

function argumentsOf(prompt: Json): Json[] {
  const list = field(prompt, 'arguments');
  return Array.isArray(list) ? list : [];
}

function argumentChanges({ subject, ...prompt }: Versions): Diagnostic[] {
  const [before, after] = [argumentsOf(prompt.before), argumentsOf(prompt.after)];
  const say = (argument: Json, rule: Diagnostic['rule'], what: string, fix = NOTHING_TO_DO): Diagnostic => {
    const path = nameOf(argument);
    return { rule, subject, path, message: `${code(path)} ${what}.`, fix };
  };
  const oldNames = before.filter(isRequired).map(nameOf);
  const witness = Object.fromEntries(oldNames.map((name) => [name, 'x']));
  let room = MOST_WITNESSED;
  const required = (argument: Json): Diagnostic => ({
    ...say(argument, 'prompt/argument-required', 'is now required', 'Keep it optional and default it in the handler.'),
    ...((room -= oldNames.length) >= 0 && { witness }),
  });

  const { removed, added, changed } = pair(before, after, nameOf);
  const changes = [
    ...removed.map((old): Diagnostic => ({
      ...say(old, 'prompt/argument-removed', 'was removed', 'Keep accepting it for one release.'),
      ...(isDeprecated(old, 'member') && { deprecated: true }),
    })),
    ...added.map((now) =>
      isRequired(now) ? required(now) : say(now, 'prompt/argument-added', 'is a new optional argument'),
    ),
    ...changed.flatMap(([old, now]) => {
      const versions = { subject, before: old, after: now };
      const rest = [...wordingChanges(versions, nameOf(now)), ...otherChanges(versions, ['required'], nameOf(now))];
      if (isRequired(old) === isRequired(now)) return rest;
      return [isRequired(now) ? required(now) : say(now, 'prompt/argument-added', 'is now optional'), ...rest];
    }),
  ];
  if (isReordered(before.map(nameOf), after.map(nameOf))) {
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

export function promptChanges(prompt: Versions): Diagnostic[] {
  const changes = argumentChanges(prompt);
  if (!changes.length && !sameJson(field(prompt.before, 'arguments'), field(prompt.after, 'arguments'))) {
    changes.push(respelled(prompt.subject, 'arguments'));
  }
  return [...changes, ...wordingChanges(prompt), ...otherChanges(prompt, ['arguments'])];
}
