// Applies the policy: turns diagnostics into findings, and findings into a verdict.
import { createHash } from 'node:crypto';
import type { Policy, RuleLevel } from '../model/config.ts';
import {
  IMPACTS,
  SEVERITIES,
  type Acceptance,
  type Finding,
  type Impact,
  type Severity,
  type Subject,
} from '../model/finding.ts';
import { matchesGlob } from '../model/glob.ts';
import { groupBy } from '../model/group.ts';
import { stableStringify } from '../model/json.ts';
import { getLargestBump, type Bump, type Gate, type Report, type Verdict } from '../model/report.ts';
import { getOrCreate } from '../schema/memo.ts';
import { getGroupKey } from './cause.ts';
import type { Diagnostic } from './diagnostic.ts';
import { getGroupId, indexByGroupId, type AcceptEntry } from './group-id.ts';
import type { Rule } from './rule.ts';
import { getRule, listRuleIds } from './table.ts';

const IMPACT_DEFAULTS: Record<Impact, { severity: Severity; bump: Bump }> = {
  breaking: { severity: 'error', bump: 'major' },
  risky: { severity: 'warning', bump: 'minor' },
  additive: { severity: 'info', bump: 'minor' },
  cosmetic: { severity: 'info', bump: 'patch' },
};

const FAILING_SEVERITIES: Record<Gate['failOn'], Severity[]> = {
  error: ['error'],
  warning: ['error', 'warning'],
  never: [],
};

export function getDefaultLevel(rule: Rule): RuleLevel {
  if (rule.kind === 'incomplete') return 'error';
  return rule.kind === 'change' ? (rule.severity ?? IMPACT_DEFAULTS[rule.impact].severity) : rule.severity;
}

/** Returns the configured level for a subject, if there is one. If several globs match, the last one wins. */
function getConfiguredLevel(setting: Policy['rules'][string] | undefined, subject?: Subject): RuleLevel | undefined {
  if (typeof setting !== 'object') return setting;
  const applies = (glob: string) => glob === '*' || (subject?.kind === 'tool' && matchesGlob(subject.name, glob));
  return Object.entries(setting).findLast(([glob]) => applies(glob))?.[1];
}

export function getLevel(
  { rule, subject, severity }: Pick<Diagnostic, 'rule'> & Partial<Diagnostic>,
  rules: Policy['rules'],
): RuleLevel {
  return getConfiguredLevel(rules[rule], subject) ?? severity ?? getDefaultLevel(getRule(rule));
}

function getFindingId(server: string, { rule, subject, path = '', values = [] }: Diagnostic): string {
  const identity = [
    server,
    rule,
    subject.kind,
    subject.name,
    path,
    values.map((value) => (value === undefined ? [] : [value])),
  ];
  return createHash('sha256').update(stableStringify(identity)).digest('hex').slice(0, 8);
}

/** A finding before the `accept` list is applied, and the entries of that list that cover it. */
interface Candidate {
  finding: Finding;
  entries: AcceptEntry[];
}

/** The policy is also applied to one break at a time, and the list may have an entry for each. */
const acceptIndexes = new WeakMap<AcceptEntry[], Map<string, AcceptEntry>>();

function toCandidates(server: string, diagnostics: Diagnostic[], policy: Policy): Candidate[] {
  const entriesById = getOrCreate(
    acceptIndexes,
    policy.accept,
    () => new Map(policy.accept.map((entry) => [entry.id, entry])),
  );
  return diagnostics.flatMap((diagnostic) => {
    const { rule: ruleId, severity: proposed, values, formerRule, deprecated, unsure = false, ...content } = diagnostic;
    const severity = getLevel(diagnostic, policy.rules);
    if (severity === 'off') return [];

    const id = getFindingId(server, diagnostic);
    const impact = getImpact(diagnostic);
    const finding: Finding = { id, rule: ruleId, severity, impact, unsure, server, ...content, fails: false };
    if (getRule(ruleId).kind === 'incomplete') finding.incomplete = true;
    else finding.fails = !finding.existing && !finding.accepted && FAILING_SEVERITIES[policy.failOn].includes(severity);
    const entry =
      entriesById.get(id) ?? (formerRule && entriesById.get(getFindingId(server, { ...diagnostic, rule: formerRule })));
    return [{ finding, entries: entry ? [entry] : [] }];
  });
}

/** Gives each cause its group id, and adds the entries that accept it. */
function matchGroups(candidates: Candidate[], policy: Policy): void {
  if (candidates.length < 2) return;
  const singleIds = new Set(candidates.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const index = indexByGroupId(policy.accept.filter(({ id }) => !singleIds.has(id)));
  const needsAcceptance = ({ finding }: Candidate) =>
    finding.severity !== 'info' && !finding.existing && !finding.incomplete;
  const getId = (members: Candidate[]) => getGroupId(members.map(({ finding }) => finding));
  for (const cause of groupBy(candidates.filter(needsAcceptance), ({ finding }) => getGroupKey(finding))) {
    // The id leaves out findings that have their own entry, unless it was accepted with them in it.
    const members = index.has(getId(cause) ?? '') ? cause : cause.filter(({ entries }) => !entries.length);
    const groupId = getId(members);
    if (groupId === undefined) continue;
    for (const member of members) {
      member.finding.groupId = groupId;
      member.entries.push(...(index.get(groupId) ?? []));
    }
  }
}

function toFinding({ finding, entries }: Candidate): Finding {
  if (!entries.length || finding.incomplete) return finding;
  const reason = [...new Set(entries.map((entry) => entry.reason))].join(' / ');
  return { ...finding, fails: false, accepted: { by: 'config', reason } };
}

/**
 * Takes all servers at once, because one cause can span the profiles of a server. `usedIds` has the ids of the `accept`
 * entries that matched.
 */
export function applyPolicyToServers(
  servers: { name: string; diagnostics: Diagnostic[] }[],
  policy: Policy,
): { findings: Finding[]; usedIds: Set<string> } {
  const candidates = servers.flatMap(({ name, diagnostics }) => toCandidates(name, diagnostics, policy));
  matchGroups(candidates, policy);
  return {
    findings: candidates.map(toFinding),
    usedIds: new Set(candidates.flatMap(({ entries }) => entries.map(({ id }) => id))),
  };
}

export const applyPolicy = (server: string, diagnostics: Diagnostic[], policy: Policy): Finding[] =>
  applyPolicyToServers([{ name: server, diagnostics }], policy).findings;

export function getVerdict(findings: Finding[]): Verdict {
  if (findings.some(({ fails }) => fails)) return 'fail';
  return findings.some(({ incomplete }) => incomplete) ? 'incomplete' : 'pass';
}

export function acceptBreaks(report: Report, accepted: Acceptance): Report {
  const findings = report.findings.map((finding) =>
    finding.impact === 'breaking' && !finding.accepted ? { ...finding, accepted, fails: false } : finding,
  );
  return { ...report, verdict: getVerdict(findings), findings: sortFindings(findings) };
}

/** Uses diagnostics rather than findings, so that turning a rule off does not reduce the suggested bump. */
export function suggestBump(changes: Diagnostic[]): Bump {
  return getLargestBump(
    changes.map(({ rule: id, accepted }) => {
      const rule = getRule(id);
      const bump = rule.kind === 'change' ? IMPACT_DEFAULTS[rule.impact].bump : 'none';
      return bump === 'major' && accepted?.by === 'unstable' ? 'minor' : bump;
    }),
  );
}

export function getImpact({ rule: id }: Pick<Diagnostic, 'rule'>): Impact | undefined {
  const rule = getRule(id);
  return rule.kind === 'change' ? rule.impact : undefined;
}

/** Sorts the most serious first: by severity, then by impact, then in the order of the rule table. */
export function sortFindings(findings: Finding[]): Finding[] {
  const positions = new Map<string, number>(listRuleIds().map((id, position) => [id, position]));
  const acceptedRank = ({ existing, accepted }: Finding) => Number(Boolean(existing ?? accepted));
  const impact = (finding: Finding) => (finding.impact ? IMPACTS.indexOf(finding.impact) : IMPACTS.length);
  return findings.toSorted(
    (a, b) =>
      acceptedRank(a) - acceptedRank(b) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      impact(a) - impact(b) ||
      (positions.get(a.rule) ?? 0) - (positions.get(b.rule) ?? 0),
  );
}
