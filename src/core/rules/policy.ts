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
import { stableStringify } from '../model/json.ts';
import { getLargestBump, type Bump, type Gate, type Report, type Verdict } from '../model/report.ts';
import type { Diagnostic } from './diagnostic.ts';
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

export function applyPolicy(server: string, diagnostics: Diagnostic[], policy: Policy): Finding[] {
  const reasons = new Map(policy.accept.map(({ id, reason }) => [id, reason]));
  return diagnostics.flatMap((diagnostic) => {
    const { rule: ruleId, severity: proposed, values, formerRule, deprecated, unsure = false, ...content } = diagnostic;
    const rule = getRule(ruleId);
    const severity = getLevel(diagnostic, policy.rules);
    if (severity === 'off') return [];

    const id = getFindingId(server, diagnostic);
    const impact = getImpact(diagnostic);
    const finding: Finding = { id, rule: ruleId, severity, impact, unsure, server, ...content, fails: false };
    const reason =
      reasons.get(id) ?? (formerRule && reasons.get(getFindingId(server, { ...diagnostic, rule: formerRule })));
    if (rule.kind === 'incomplete') finding.incomplete = true;
    else if (reason !== undefined) finding.accepted = { by: 'config', reason };
    else finding.fails = !finding.existing && !finding.accepted && FAILING_SEVERITIES[policy.failOn].includes(severity);
    return [finding];
  });
}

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
