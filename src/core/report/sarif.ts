// SARIF 2.1.0, within the limits of GitHub code scanning.
import type { Finding, Severity } from '../model/finding.ts';
import { exitCode, type Report, type ServerReport } from '../model/report.ts';
import { count, truncate, visible } from '../model/text.ts';
import { getLevel } from '../rules/policy.ts';
import { getRule, listRuleIds, type RuleId } from '../rules/table.ts';
import { renderJson } from './json.ts';
import { describeFinding } from './plain.ts';

const MOST_RUNS = 20;
/** Code scanning keeps no more of one run. */
const MOST_RESULTS = 5000;
const LONGEST_DESCRIPTION = 1024;
const LONGEST_MESSAGE = 4096;
const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };
/** Every result needs a place, even one about a server that has no file. */
const LAST_RESORT = 'menulock.yml';

/** In a message, braces make a placeholder and `[text](target)` a link. */
const messageOf = (text: string) => ({
  text: visible(truncate(text, LONGEST_MESSAGE)).replace(/[{}]/g, '$&$&').replaceAll('](', ']\\u0028'),
});

/** By way of bytes, since a lone surrogate cannot be encoded. */
const uriOf = (file: string) => Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');

function ruleOf(id: RuleId) {
  const { summary, why, source, kind } = getRule(id);
  const level = getLevel({ rule: id }, {});
  return {
    id,
    shortDescription: { text: truncate(summary, LONGEST_DESCRIPTION) },
    fullDescription: { text: truncate(`${summary} ${why}`, LONGEST_DESCRIPTION) },
    help: { text: [why, source].filter(Boolean).join('\n') },
    defaultConfiguration: level === 'off' ? { enabled: false } : { level: LEVELS[level] },
    properties: { tags: [kind] },
  };
}

const toleratesIncomplete = ({ gate }: Report) => exitCode({ verdict: 'incomplete', gate }) === 0;

function resultLevel({ severity, accepted, incomplete }: Finding, report: Report): string {
  // Code scanning ignores `suppressions`, so only the level keeps an accepted break from being an error there.
  if (accepted) return LEVELS.info;
  return LEVELS[incomplete && toleratesIncomplete(report) ? 'warning' : severity];
}

function resultOf(finding: Finding, report: Report, snapshot = LAST_RESORT) {
  const { id, rule, server, impact, fails, accepted, location } = finding;
  const { file, line } = location ?? { file: snapshot, line: 1 };
  return {
    ruleId: rule,
    level: resultLevel(finding, report),
    message: messageOf(describeFinding(finding)),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } } }],
    // `upload-sarif` computes `primaryLocationLineHash` itself, and warns about each result that brings another.
    partialFingerprints: { 'menulockFindingId/v1': id },
    suppressions: accepted ? [{ kind: 'external', status: 'accepted', justification: accepted.reason }] : [],
    properties: { id, server, impact, fails },
  };
}

function runOf(report: Report, servers: ServerReport[], category: string) {
  const snapshots = new Map(servers.map(({ name, snapshot }) => [name, snapshot]));
  const findings = report.findings.filter(({ server }) => snapshots.has(server));
  const notifications = findings
    .filter(({ incomplete }) => incomplete)
    .map((finding) => ({ level: resultLevel(finding, report), message: messageOf(describeFinding(finding)) }));
  const executionSuccessful = !notifications.length || toleratesIncomplete(report);
  if (findings.length > MOST_RESULTS) {
    const text = `${count(findings.length - MOST_RESULTS, 'more finding')} left out. The JSON report has everything.`;
    notifications.push({ level: 'warning', message: { text } });
  }
  return {
    tool: { driver: { name: 'menulock', rules: listRuleIds().map(ruleOf) } },
    automationDetails: { id: category },
    invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MOST_RESULTS).map((finding) => resultOf(finding, report, snapshots.get(finding.server))),
  };
}

/** A run and a category for each server, so that one upload never closes another server's alerts. */
export function renderSarif(report: Report): string {
  const { servers } = report;
  const runs =
    servers.length && servers.length <= MOST_RUNS
      ? servers.map((server) => runOf(report, [server], `menulock/${server.snapshot ?? server.name}/`))
      : [runOf(report, servers, 'menulock/')];
  return renderJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs });
}
