// Groups findings that have the same cause, so that a report shows the cause once however many tools it affects.
import type { Finding } from '../model/finding.ts';
import { groupBy } from '../model/group.ts';
import { code, count, formatList } from '../model/text.ts';
import { getCauseKey, getPredicate, getSharedMessage } from '../rules/cause.ts';
import { splitHeadline } from './message-spans.ts';

export interface FindingGroup {
  /** The finding that represents the group. */
  representative: Finding;
  findings: Finding[];
  /** One sentence that names the subject and what happened to it. */
  headline: string;
  /** The rest of the message, and the subjects if the headline only counts them. */
  detail: string;
}

const MAX_NAMES_IN_HEADLINE = 3;
const IRREGULAR_VERBS: Record<string, string> = { was: 'were', is: 'are', has: 'have', does: 'do' };
const LIST_ENTRY_KINDS = new Set(['tool', 'prompt', 'resource', 'template']);

/** A group belongs to one server, but may span several of its profiles. */
export const listServers = ({ findings }: FindingGroup): string[] => [...new Set(findings.map(({ server }) => server))];

/** The id that accepts a finding together with the others that have its cause. */
export const getAcceptId = ({ id, groupId }: Finding): string => groupId ?? id;

/** The one id that accepts the whole group, if there is one. */
export function getSharedId({ representative, findings }: FindingGroup): string | undefined {
  const id = getAcceptId(representative);
  return findings.every((finding) => getAcceptId(finding) === id) ? id : undefined;
}

/** Makes the verb that starts a predicate plural. */
const pluralize = (predicate: string): string =>
  predicate.replace(
    /(?<=^(?:now |no longer |already |still )?)[a-z]+s\b/,
    (verb) => IRREGULAR_VERBS[verb] ?? verb.replace(/ies$/, 'ys').replace(/(?<=ss|ch|sh|x)es$|s$/, ''),
  );

function createGroup(representative: Finding, findings: Finding[]): FindingGroup {
  const { kind } = representative.subject;
  const names = [...new Set(findings.map(({ subject }) => code(subject.name)))];
  const showsCount = names.length > MAX_NAMES_IN_HEADLINE;
  const subjects = showsCount
    ? count(names.length, kind, kind === 'capability' ? 'capabilities' : undefined)
    : formatList(names);
  const predicate = getPredicate(representative);
  const message = names.length > 1 ? getSharedMessage(representative) : representative.message;

  let text = LIST_ENTRY_KINDS.has(kind) || kind === 'capability' ? `${subjects}: ${message}` : message;
  if (predicate !== undefined) text = `${subjects} ${names.length > 1 ? pluralize(predicate) : predicate}`;
  const [headline, rest] = splitHeadline(text);
  return {
    representative,
    findings,
    headline,
    detail: [showsCount ? `They are ${formatList(names, representative.impact ? 30 : 6)}.` : '', rest]
      .filter(Boolean)
      .join(' '),
  };
}

/** The headline's text before and after the path, if the group is minor enough to merge with others. */
function splitAroundPath({ representative, headline }: FindingGroup): string[] | undefined {
  const isMinor =
    representative.path !== undefined &&
    !representative.fails &&
    !representative.wording &&
    representative.impact !== 'breaking';
  const parts = isMinor ? headline.split(`: ${code(representative.path ?? '')} `) : [];
  return parts.length === 2 && representative.witness === undefined ? parts : undefined;
}

/** Merges "`a` was added" and "`b` was added" into one group when they are about the same tools. */
function mergePaths([first, ...rest]: [FindingGroup, ...FindingGroup[]]): FindingGroup {
  const [subjects, predicate] = splitAroundPath(first) ?? [];
  if (!rest.length || subjects === undefined || predicate === undefined) return first;
  const groups = [first, ...rest];
  const paths = groups.map(({ representative }) => code(representative.path ?? ''));
  const findings = groups.flatMap((group) => group.findings);
  return { ...first, findings, headline: `${subjects}: ${formatList(paths, 30)} ${pluralize(predicate)}` };
}

export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const groups = groupBy(findings, getCauseKey).map((group) => createGroup(group[0], group));
  return groupBy(groups, (group, index) => {
    const { rule, severity, existing, accepted } = group.representative;
    const parts = splitAroundPath(group);
    const canMerge = parts && group.detail === '' && pluralize(parts[1] ?? '') !== parts[1];
    return JSON.stringify(canMerge ? [listServers(group), rule, severity, existing, accepted, parts] : index);
  }).map(mergePaths);
}
