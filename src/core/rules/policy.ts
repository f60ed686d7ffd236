// Policy turns observations into findings, and findings into a verdict.
import { createHash } from 'node:crypto';
import type { Level, Policy } from '../model/config.ts';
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
import { stableText } from '../model/json.ts';
import { largestBump, type Bump, type Gate, type Report, type Verdict } from '../model/report.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { Rule } from './rule.ts';
import { getRule, listRuleIds } from './table.ts';

const BY_IMPACT: Record<Impact, { severity: Severity; bump: Bump }> = {
  breaking: { severity: 'error', bump: 'major' },
  risky: { severity: 'warning', bump: 'minor' },
  additive: { severity: 'info', bump: 'minor' },
  cosmetic: { severity: 'info', bump: 'patch' },
};

const FAILING: Record<Gate['failOn'], Severity[]> = { error: ['error'], warning: ['error', 'warning'], never: [] };

export function defaultLevel(rule: Rule): Level {
  if (rule.kind === 'incomplete') return 'error';
  return rule.kind === 'change' ? (rule.severity ?? BY_IMPACT[rule.impact].severity) : rule.severity;
}

/** The config's level for a subject, where it gives one. Of several globs that match, the last counts. */
function configuredLevel(setting: Policy['rules'][string] | undefined, subject?: Subject): Level | undefined {
  if (typeof setting !== 'object') return setting;
  const applies = (glob: string) => glob === '*' || (subject?.kind === 'tool' && matchesGlob(subject.name, glob));
  return Object.entries(setting).findLast(([glob]) => applies(glob))?.[1];
}

export function getLevel(
  { rule, subject, severity }: Pick<Diagnostic, 'rule'> & Partial<Diagnostic>,
  rules: Policy['rules'],
): Level {
  return configuredLevel(rules[rule], subject) ?? severity ?? defaultLevel(getRule(rule));
}

function idOf(server: string, { rule, subject, path = '', values = [] }: Diagnostic): string {
  const identity = [
    server,
    rule,
    subject.kind,
    subject.name,
    path,
    values.map((value) => (value === undefined ? [] : [value])),
  ];
  return createHash('sha256').update(stableText(identity)).digest('hex').slice(0, 8);
}

export function applyPolicy(server: string, diagnostics: Diagnostic[], policy: Policy): Finding[] {
  const reasons = new Map(policy.accept.map(({ id, reason }) => [id, reason]));
  return diagnostics.flatMap((diagnostic) => {
    const { rule: ruleId, severity: proposed, values, deprecated, unsure = false, ...statement } = diagnostic;
    const rule = getRule(ruleId);
    const severity = getLevel(diagnostic, policy.rules);
    if (severity === 'off') return [];

    const id = idOf(server, diagnostic);
    const impact = getImpact(diagnostic);
    const finding: Finding = { id, rule: ruleId, severity, impact, unsure, server, ...statement, fails: false };
    const reason = reasons.get(id);
    if (rule.kind === 'incomplete') finding.incomplete = true;
    else if (reason !== undefined) finding.accepted = { by: 'config', reason };
    else finding.fails = !finding.existing && !finding.accepted && FAILING[policy.failOn].includes(severity);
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

/** From what was observed, so that switching a rule off does not shrink the release. */
export function suggestBump(changes: Diagnostic[]): Bump {
  return largestBump(
    changes.map(({ rule: id, accepted }) => {
      const rule = getRule(id);
      const bump = rule.kind === 'change' ? BY_IMPACT[rule.impact].bump : 'none';
      return bump === 'major' && accepted?.by === 'unstable' ? 'minor' : bump;
    }),
  );
}

export function getImpact({ rule: id }: Pick<Diagnostic, 'rule'>): Impact | undefined {
  const rule = getRule(id);
  return rule.kind === 'change' ? rule.impact : undefined;
}

/** The most serious first: by severity, changes before other findings, and then in the order of the rule table. */
export function sortFindings(findings: Finding[]): Finding[] {
  const places = new Map<string, number>(listRuleIds().map((id, place) => [id, place]));
  const settled = ({ existing, accepted }: Finding) => Number(Boolean(existing ?? accepted));
  const impact = (finding: Finding) => (finding.impact ? IMPACTS.indexOf(finding.impact) : IMPACTS.length);
  return findings.toSorted(
    (a, b) =>
      settled(a) - settled(b) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      impact(a) - impact(b) ||
      (places.get(a.rule) ?? 0) - (places.get(b.rule) ?? 0),
  );
}
