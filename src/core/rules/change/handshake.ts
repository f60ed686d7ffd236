// Changes to what a server says before its lists: protocol revisions, capabilities, instructions.
import type { Subject } from '../../model/finding.ts';
import { differences, isObject, sameJson, type Json, type JsonObject, type Difference } from '../../model/json.ts';
import { protocolEra, type Era } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { asProse, describeDifference, edited, respelled } from './fields.ts';
import { NOTHING_TO_DO } from './rules.ts';

const revisionsOf = (protocols: string[], era: Era) => protocols.filter((revision) => protocolEra(revision) === era);

function legacyChanges(subject: Subject, before: string | undefined, after: string | undefined): Diagnostic[] {
  if (before === after) return [];
  const about = { subject, path: 'protocols.legacy', values: [before, after] };
  if (after === undefined) {
    const message = 'The server no longer answers `initialize`. Clients older than 2026-07-28 cannot connect.';
    return [
      { ...about, rule: 'protocol/removed', message, fix: 'Serve both protocol eras until those clients are gone.' },
    ];
  }
  const message = `\`initialize\` now agrees on ${code(after)}${before ? `, not ${code(before)}` : ''}.`;
  return before && after < before
    ? [{ ...about, rule: 'protocol/lowered', message, fix: 'Check whether the SDK was downgraded.' }]
    : [{ ...about, rule: 'protocol/added', message, fix: NOTHING_TO_DO }];
}

export function protocolChanges(subject: Subject, before: string[], after: string[]): Diagnostic[] {
  const only = (side: string[], other: string[]) =>
    revisionsOf(side, 'modern').filter((revision) => !other.includes(revision));
  const say = (revision: string, rule: Diagnostic['rule'], what: string, fix: string): Diagnostic => ({
    rule,
    subject,
    path: `protocols.${revision}`,
    message: `Protocol ${code(revision)} is ${what} served.`,
    fix,
  });
  return [
    ...only(before, after).map((old) =>
      say(old, 'protocol/removed', 'no longer', 'Serve it until its clients are gone.'),
    ),
    ...only(after, before).map((now) => say(now, 'protocol/added', 'now', NOTHING_TO_DO)),
    ...legacyChanges(subject, revisionsOf(before, 'legacy')[0], revisionsOf(after, 'legacy')[0]),
  ];
}

/** These only hold other capabilities: an empty one declares nothing. */
const HOLDERS = ['experimental', 'extensions'];
/** The modern era has no such capabilities, so their absence there says nothing about the legacy one. */
const LEGACY_ONLY = ['logging', 'tasks'];

function isDeclared(path: string, value: Json | undefined): boolean {
  if (HOLDERS.includes(path) && isObject(value)) return Object.keys(value).length > 0;
  return value !== undefined && value !== null && value !== false;
}

function capabilityChange({ path, before, after }: Difference, crossesEras: boolean): Diagnostic {
  const subject: Subject = { kind: 'capability', name: path };
  const [was, is] = [isDeclared(path, before), isDeclared(path, after)];
  const say = (rule: Diagnostic['rule'], message: string, fix: string): Diagnostic => ({
    rule,
    subject,
    message,
    fix,
    values: [before, after],
  });

  if ((!was && !is) || (crossesEras && !is && LEGACY_ONLY.includes(path))) return respelled(subject, 'capabilities');
  if (!was) return say('capability/added', `${code(path)} is now declared as a capability.`, NOTHING_TO_DO);
  if (is)
    return say(
      'capability/changed',
      describeDifference(code(path), before, after),
      'Check that no client relies on the old value.',
    );
  const message = `${code(path)} is no longer declared as a capability.`;
  return path.endsWith('.listChanged')
    ? say('capability/changed', message, 'Declare it again if the list can change while a client is connected.')
    : say('capability/removed', message, 'Declare it again, or tell users before it goes.');
}

export const capabilityChanges = (before: JsonObject, after: JsonObject, crossesEras: boolean): Diagnostic[] =>
  differences(before, after).map((difference) => capabilityChange(difference, crossesEras));

export function instructionChanges(before: Json, after: Json): Diagnostic[] {
  if (sameJson(before, after)) return [];
  const subject: Subject = { kind: 'instructions', name: 'instructions' };
  const wording = { before: asProse(before), after: asProse(after) };
  if (wording.before === wording.after) return [respelled(subject, 'instructions')];
  const message = `The instructions ${edited(wording).replace('was', 'were')}.`;
  return [
    {
      rule: 'instructions/changed',
      subject,
      message,
      fix: 'Check that they are still true.',
      wording,
      values: [before, after],
    },
  ];
}
