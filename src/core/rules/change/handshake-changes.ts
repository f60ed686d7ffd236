// Compares the results of the handshake: protocol revisions, capabilities and instructions.
import type { Subject } from '../../model/finding.ts';
import {
  isObject,
  isSameJson,
  listJsonDifferences,
  type Json,
  type JsonDifference,
  type JsonObject,
} from '../../model/json.ts';
import { getProtocolEra, type Era } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { describeDifference, describeEdit, fieldRespelled, toText } from './field-changes.ts';
import { NOTHING_TO_DO } from './rules.ts';

const listRevisions = (protocols: string[], era: Era) =>
  protocols.filter((revision) => getProtocolEra(revision) === era);

function diffLegacyRevision(subject: Subject, before: string | undefined, after: string | undefined): Diagnostic[] {
  if (before === after) return [];
  const common = { subject, path: 'protocols.legacy', values: [before, after] };
  if (after === undefined) {
    const message = 'The server no longer answers `initialize`. Clients older than 2026-07-28 cannot connect.';
    return [
      { ...common, rule: 'protocol/removed', message, fix: 'Serve both protocol eras until those clients are gone.' },
    ];
  }
  const message = `\`initialize\` now agrees on ${code(after)}${before ? `, not ${code(before)}` : ''}.`;
  return before && after < before
    ? [{ ...common, rule: 'protocol/lowered', message, fix: 'Check whether the SDK was downgraded.' }]
    : [{ ...common, rule: 'protocol/added', message, fix: NOTHING_TO_DO }];
}

export function diffProtocols(subject: Subject, before: string[], after: string[]): Diagnostic[] {
  const listOnlyIn = (side: string[], other: string[]) =>
    listRevisions(side, 'modern').filter((revision) => !other.includes(revision));
  const describe = (revision: string, rule: Diagnostic['rule'], adverb: string, fix: string): Diagnostic => ({
    rule,
    subject,
    path: `protocols.${revision}`,
    message: `Protocol ${code(revision)} is ${adverb} served.`,
    fix,
  });
  return [
    ...listOnlyIn(before, after).map((revision) =>
      describe(revision, 'protocol/removed', 'no longer', 'Serve it until its clients are gone.'),
    ),
    ...listOnlyIn(after, before).map((revision) => describe(revision, 'protocol/added', 'now', NOTHING_TO_DO)),
    ...diffLegacyRevision(subject, listRevisions(before, 'legacy')[0], listRevisions(after, 'legacy')[0]),
  ];
}

/** These only contain other capabilities, so an empty one declares nothing. */
const CONTAINERS = ['experimental', 'extensions'];
/** These do not exist in the modern era, so a modern menu cannot show whether legacy clients still get them. */
const LEGACY_ONLY = ['logging', 'tasks'];

function isDeclared(path: string, value: Json | undefined): boolean {
  if (CONTAINERS.includes(path) && isObject(value)) return Object.keys(value).length > 0;
  return value !== undefined && value !== null && value !== false;
}

function describeCapabilityChange({ path, before, after }: JsonDifference, eraChanged: boolean): Diagnostic {
  const subject: Subject = { kind: 'capability', name: path };
  const [wasDeclared, isNowDeclared] = [isDeclared(path, before), isDeclared(path, after)];
  const describe = (rule: Diagnostic['rule'], message: string, fix: string): Diagnostic => ({
    rule,
    subject,
    message,
    fix,
    values: [before, after],
  });

  if ((!wasDeclared && !isNowDeclared) || (eraChanged && !isNowDeclared && LEGACY_ONLY.includes(path)))
    return fieldRespelled(subject, 'capabilities');
  if (!wasDeclared)
    return describe('capability/added', `${code(path)} is now declared as a capability.`, NOTHING_TO_DO);
  if (isNowDeclared)
    return describe(
      'capability/changed',
      describeDifference(code(path), before, after),
      'Check that no client relies on the old value.',
    );
  const message = `${code(path)} is no longer declared as a capability.`;
  return path.endsWith('.listChanged')
    ? describe('capability/changed', message, 'Declare it again if the list can change while a client is connected.')
    : describe('capability/removed', message, 'Declare it again, or warn users before you remove it.');
}

export const diffCapabilities = (before: JsonObject, after: JsonObject, eraChanged: boolean): Diagnostic[] =>
  listJsonDifferences(before, after).map((difference) => describeCapabilityChange(difference, eraChanged));

export function diffInstructions(before: Json, after: Json): Diagnostic[] {
  if (isSameJson(before, after)) return [];
  const subject: Subject = { kind: 'instructions', name: 'instructions' };
  const wording = { before: toText(before), after: toText(after) };
  if (wording.before === wording.after) return [fieldRespelled(subject, 'instructions')];
  const message = `The instructions ${describeEdit(wording).replace('was', 'were')}.`;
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
