// What every report for people says first, and how it sorts the rest. All text here is messages (`model/text.ts`).
import type { Finding } from '../model/finding.ts';
import { exitCode, tokenDelta, type Figures, type Report, type ServerReport } from '../model/report.ts';
import { code, count, number, signed } from '../model/text.ts';
import { getRule, isRuleId } from '../rules/table.ts';
import { fold, type Line } from './fold.ts';
import { isNews } from './newsworthy.ts';
import { listsAllFaults, REPORT_SECTIONS } from './sections.ts';

export type Section = 'serious' | 'warnings' | 'accepted' | 'remarks' | 'safe' | 'wording' | 'hints' | 'existing';

export const isFault = ({ rule }: Finding): boolean => isRuleId(rule) && getRule(rule).kind === 'fault';

function sectionOf(finding: Finding): Section {
  if (finding.accepted) return 'accepted';
  if (finding.existing) return 'existing';
  if (finding.fails || finding.severity === 'error') return 'serious';
  if (finding.severity === 'warning') return 'warnings';
  if (isFault(finding)) return 'hints';
  if (!finding.impact || finding.impact === 'breaking' || finding.impact === 'risky') return 'remarks';
  return finding.wording ? 'wording' : 'safe';
}

export function sectionsOf({ findings }: Report, reword = (line: Line) => line): Record<Section, Line[]> {
  const sections: Record<Section, Line[]> = {
    serious: [],
    warnings: [],
    accepted: [],
    remarks: [],
    safe: [],
    wording: [],
    hints: [],
    existing: [],
  };
  for (const line of fold(findings)) sections[sectionOf(line.lead)].push(reword(line));
  return sections;
}

export const sizeOf = (lines: Line[]): number => lines.reduce((sum, { findings }) => sum + findings.length, 0);

export type Mood = 'failed' | 'unchecked' | 'doubtful' | 'clear';

export function moodOf(report: Report): Mood {
  if (report.verdict !== 'pass') return report.verdict === 'fail' ? 'failed' : 'unchecked';
  return report.findings.some((finding) => ['serious', 'warnings'].includes(sectionOf(finding))) ? 'doubtful' : 'clear';
}

const isFaultList = (report: Report): boolean => report.command === 'lint' || listsAllFaults(report);

function tallies(report: Report): string[] {
  const { findings } = report;
  const open = findings.filter(({ existing, accepted, incomplete }) => !existing && !accepted && !incomplete);
  const breaking = open.filter(({ impact }) => impact === 'breaking');
  const rest = open.filter(({ impact }) => impact !== 'breaking');
  const isSnapshot = ({ subject, severity }: Finding) => subject.kind === 'snapshot' && severity === 'error';
  const errors = rest.filter((finding) => finding.severity === 'error' && !isSnapshot(finding));
  const warnings = rest.filter(({ severity }) => severity === 'warning');
  const accepted = findings.filter((finding) => finding.accepted && finding.impact === 'breaking');
  const tally = (group: Finding[], noun: string) => (group.length ? [count(group.length, noun)] : []);
  const stale = rest.find(isSnapshot);
  const serious = [
    ...tally(breaking, 'breaking change'),
    ...tally(errors, 'error'),
    ...(stale ? [stale.rule === 'snapshot/missing' ? 'snapshot missing' : 'snapshot out of date'] : []),
  ];
  return [
    ...serious,
    ...tally(accepted, 'accepted break'),
    ...(serious.length && !isFaultList(report) ? [] : tally(warnings, 'warning')),
  ];
}

function allClear(report: Report): string {
  const { command, findings, servers } = report;
  if (command === 'snapshot') return 'menu recorded';
  const featureTitle = REPORT_SECTIONS.map((section) => section.title?.(report)).find((title) => title !== undefined);
  if (featureTitle !== undefined) return featureTitle;
  if (isFaultList(report)) return findings.length ? 'no errors or warnings' : 'no faults';
  if (findings.some((finding) => finding.impact && isNews(finding))) return 'no breaking changes';
  // Rules that are switched off still count towards the bump.
  if (servers.some(({ bump }) => bump === 'minor' || bump === 'major')) return 'nothing to report';
  return servers.some(({ baseline }) => baseline === 'none')
    ? 'no baseline to compare with yet'
    : 'the menu is unchanged';
}

/** The answer, in one line. */
export function titleOf(report: Report): string {
  const parts = tallies(report);
  if (report.findings.some(({ incomplete }) => incomplete)) {
    if (report.verdict === 'fail') parts.push('not all could be checked');
    else parts.unshift('could not check');
  }
  if (!parts.length) parts.push(allClear(report));
  const delta = report.servers.reduce((sum, server) => sum + tokenDelta(server), 0);
  if (delta) parts.push(`${signed(delta)} ${Math.abs(delta) === 1 ? 'token' : 'tokens'} per conversation`);
  return parts.join(' · ').replace(/^./, (first) => first.toUpperCase());
}

function figures({ before, after }: Figures, prefix: string, noun: string): string[] {
  if (after === null) return [];
  const now = prefix + count(after, noun);
  return [before === null || before === after ? now : `${prefix}${number(before)} → ${now}`];
}

function comparedWith({ base }: Report, { baseline }: ServerReport): string {
  if (baseline === 'committed') return ' against its committed snapshot';
  if (!base) return '';
  const name = code(base.name) + (base.commit ? ` (${code(base.commit.slice(0, 7))})` : '');
  return baseline === 'none' ? `: no baseline, as ${name} has no snapshot of it` : ` against ${name}`;
}

/** What was compared, and its size. `stress` marks up the bump. */
export function describeServer(
  report: Report,
  server: ServerReport,
  render: (message: string) => string,
  stress: (word: string) => string,
): string {
  const parts = [
    code(server.name) + comparedWith(report, server),
    ...figures(server.tools, '', 'tool'),
    ...figures(server.tokens, '~', 'token'),
    ...REPORT_SECTIONS.flatMap((section) => section.serverSummary?.(server) ?? []),
  ].map(render);
  if (server.bump !== 'none') parts.push(`suggests a ${stress(server.bump)} release`);
  if (server.release) parts.push(render(`version ${code(server.release.before)} → ${code(server.release.after)}`));
  return parts.join(' · ');
}

/** Says so when the settings, and not the findings, make a run pass. */
export function waiverOf(report: Report): string | undefined {
  const { gate, verdict, findings } = report;
  const setting = gate.failOn === 'never' ? '`fail-on: never`' : '`on-incomplete: warn`';
  if (verdict === 'incomplete' && exitCode(report) === 0)
    return `This run proved nothing either way. It passes only because of ${setting}.`;
  const wouldFail = verdict === 'pass' && findings.some((finding) => sectionOf(finding) === 'serious');
  return wouldFail ? `This run passes only because of ${setting}.` : undefined;
}

/** The sentence that introduces a line's proof, and the proof. */
export function proofOf({ lead, findings }: Line): { intro: string; json: string } | undefined {
  const value = lead.witness === undefined ? lead.partialWitness : lead.witness;
  if (value === undefined) return undefined;
  const of = findings.some(({ subject }) => subject.name !== lead.subject.name) ? ` of ${code(lead.subject.name)}` : '';
  const isOutput = lead.rule.startsWith('output/');
  const what =
    lead.witness === undefined
      ? `This value${lead.path ? ` for ${code(lead.path)}` : ''}`
      : `This ${isOutput ? 'result' : 'call'}${of}`;
  const indented = JSON.stringify(value, null, 2);
  const inline = indented.replace(/\n\s*/g, ' ');
  return {
    intro: `${what} ${isOutput ? 'is possible now and was not before' : 'worked and now fails'}:`,
    json: inline.length <= 100 ? inline : indented,
  };
}

/** The failing findings that are worth accepting. A stale snapshot is to be recorded instead. */
export const acceptable = ({ findings }: Report): Finding[] =>
  findings.filter(({ fails, subject }) => fails && subject.kind !== 'snapshot');

export const acceptLine = ({ howToAccept }: Report, findings: Finding[]): string =>
  `${howToAccept?.command ?? 'menulock accept'} ${[...new Set(findings.map(({ id }) => id))].join(' ')} --reason "WHY"`;
