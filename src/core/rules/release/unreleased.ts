// Decides whether a break touches anything that a release has shipped.
import { stableStringify } from '../../model/json.ts';
import { HIDDEN_TOOL_SOURCES, type Menu } from '../../model/menu.ts';
import { findMenuChanges } from '../change/compare-menus.ts';
import { normalizeTemplate } from '../change/resource-changes.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { getImpact } from '../policy.ts';

const getSubjectKey = ({ subject: { kind, name } }: Diagnostic) =>
  `${kind} ${kind === 'template' ? normalizeTemplate(name) : name}`;

const getChangeKey = (change: Diagnostic) =>
  stableStringify([change.rule, getSubjectKey(change), change.path ?? '', change.values?.map((v) => v ?? null) ?? []]);

const isWithin = (inner: string, outer: string) => !outer || inner === outer || /^[.[]/.test(inner.replace(outer, ''));

const pathsOverlap = ({ path: a = '' }: Diagnostic, { path: b = '' }: Diagnostic) =>
  a.startsWith(b) ? isWithin(a, b) : b.startsWith(a) && isWithin(b, a);

/** A part that the release's snapshot does not record may have had anything in it. */
const hidesSubject = ({ rule, values = [] }: Diagnostic, { subject }: Diagnostic) =>
  rule === 'menu/not-compared' &&
  (subject.kind !== 'tool' || HIDDEN_TOOL_SOURCES.some((source) => values.includes(source)));

/** Of the breaks from `before` to `after`, returns those that no caller of the `released` menu can notice. */
export function filterUnshipped(
  server: string,
  breaks: Diagnostic[],
  { released, before, after }: Record<'released' | 'before' | 'after', Menu>,
): Diagnostic[] {
  const sinceRelease = findMenuChanges(server, released, after);
  const merged = new Set(findMenuChanges(server, released, before).map(getChangeKey));
  function isNoticedAs(own: Diagnostic, change: Diagnostic): boolean {
    if (getSubjectKey(change) !== getSubjectKey(own)) return false;
    const impact = getImpact(change);
    // Against the release, the same edit may be reported under another rule or path.
    if ((impact === 'breaking' || change.unsure) && !merged.has(getChangeKey(change))) return true;
    return (impact === 'breaking' || impact === 'risky') && pathsOverlap(own, change);
  }
  return breaks.filter((own) => !sinceRelease.some((change) => hidesSubject(change, own) || isNoticedAs(own, change)));
}
