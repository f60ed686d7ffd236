// SARIF 2.1.0, within the limits of GitHub code scanning.
import type { Finding, Severity } from '../model/finding.ts';
import { getExitCode, type Report, type ServerReport } from '../model/report.ts';
import { count, escapeInvisible, truncate } from '../model/text.ts';
import { getLevel } from '../rules/policy.ts';
import { getRule, listRuleIds, type RuleId } from '../rules/table.ts';
import { renderJson } from './json-report.ts';
import { describeFinding } from './plain-text.ts';

const MAX_RUNS = 20;
/** Code scanning keeps at most this many results per run. */
const MAX_RESULTS = 5000;
const MAX_DESCRIPTION_LENGTH = 1024;
const MAX_MESSAGE_LENGTH = 4096;
const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };
/** Every result needs a location, even if its server has no snapshot file. */
const FALLBACK_FILE = 'menulock.yml';

/** In a SARIF message, braces create a placeholder and `[text](target)` creates a link, so both are escaped. */
const toMessage = (text: string) => ({
  text: escapeInvisible(truncate(text, MAX_MESSAGE_LENGTH)).replace(/[{}]/g, '$&$&').replaceAll('](', ']\\u0028'),
});

/** The round trip through a Buffer replaces lone surrogates, on which `encodeURIComponent` throws. */
const toUri = (file: string) => Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');

function toRuleDescriptor(id: RuleId) {
  const { summary, why, source, kind } = getRule(id);
  const level = getLevel({ rule: id }, {});
  return {
    id,
    shortDescription: { text: truncate(summary, MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: truncate(`${summary} ${why}`, MAX_DESCRIPTION_LENGTH) },
    help: { text: [why, source].filter(Boolean).join('\n') },
    defaultConfiguration: level === 'off' ? { enabled: false } : { level: LEVELS[level] },
    properties: { tags: [kind] },
  };
}

const allowsIncomplete = ({ gate }: Report) => getExitCode({ verdict: 'incomplete', gate }) === 0;

function getResultLevel({ severity, accepted, incomplete }: Finding, report: Report): string {
  // Code scanning ignores `suppressions`, so an accepted break needs a lower level to avoid showing as an error.
  if (accepted) return LEVELS.info;
  return LEVELS[incomplete && allowsIncomplete(report) ? 'warning' : severity];
}

function toResult(finding: Finding, report: Report, snapshot = FALLBACK_FILE) {
  const { id, rule, server, impact, fails, accepted, location } = finding;
  const { file, line } = location ?? { file: snapshot, line: 1 };
  return {
    ruleId: rule,
    level: getResultLevel(finding, report),
    message: toMessage(describeFinding(finding)),
    locations: [{ physicalLocation: { artifactLocation: { uri: toUri(file) }, region: { startLine: line } } }],
    // `upload-sarif` computes `primaryLocationLineHash` itself, and warns about each result that has a different one.
    partialFingerprints: { 'menulockFindingId/v1': id },
    suppressions: accepted ? [{ kind: 'external', status: 'accepted', justification: accepted.reason }] : [],
    properties: { id, server, impact, fails },
  };
}

function toRun(report: Report, servers: ServerReport[], category: string) {
  const snapshots = new Map(servers.map(({ name, snapshot }) => [name, snapshot]));
  const findings = report.findings.filter(({ server }) => snapshots.has(server));
  const notifications = findings
    .filter(({ incomplete }) => incomplete)
    .map((finding) => ({ level: getResultLevel(finding, report), message: toMessage(describeFinding(finding)) }));
  const executionSuccessful = !notifications.length || allowsIncomplete(report);
  if (findings.length > MAX_RESULTS) {
    const text = `${count(findings.length - MAX_RESULTS, 'more finding')} left out. The JSON report has everything.`;
    notifications.push({ level: 'warning', message: { text } });
  }
  return {
    tool: { driver: { name: 'menulock', rules: listRuleIds().map(toRuleDescriptor) } },
    automationDetails: { id: category },
    invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MAX_RESULTS).map((finding) => toResult(finding, report, snapshots.get(finding.server))),
  };
}

/** Each server gets its own run and category, so that one upload never closes another server's alerts. */
export function renderSarif(report: Report): string {
  const { servers } = report;
  const runs =
    servers.length && servers.length <= MAX_RUNS
      ? servers.map((server) => toRun(report, [server], `menulock/${server.snapshot ?? server.name}/`))
      : [toRun(report, servers, 'menulock/')];
  return renderJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs });
}
