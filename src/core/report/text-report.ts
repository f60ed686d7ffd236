// Renders a report for a terminal or a log.
import { groupBy } from '../model/group.ts';
import type { Report } from '../model/report.ts';
import { count, escapeInvisible, toOneLine, truncate } from '../model/text.ts';
import { NOTHING_TO_DO } from '../rules/change/rules.ts';
import { escapeWorkflowCommands } from './escape-log.ts';
import { getSharedId, listServers, type FindingGroup } from './group-findings.ts';
import {
  countFindings,
  describeServer,
  describeWaiver,
  describeWitness,
  formatAcceptCommand,
  getStatus,
  getTitle,
  groupBySection,
  isFault,
  listAcceptableCauses,
  type Status,
} from './overview.ts';
import { createPainter, type Paint, type Style } from './paint.ts';
import { listsAllFaults, REPORT_SECTIONS } from './sections.ts';
import { renderTokenChart } from './token-chart.ts';
import { diffWords } from './word-diff.ts';

const STATUS_MARKS: Record<Status, [mark: string, Style]> = {
  failed: ['✗', 'red'],
  incomplete: ['?', 'yellow'],
  warning: ['!', 'yellow'],
  passed: ['✓', 'green'],
};
const DIFF_MARKS = { kept: ['', '', 'dim'], removed: ['[-', '-]', 'red'], added: ['{+', '+}', 'green'] } as const;
const MAX_SEGMENT_LENGTH = 300;
/** The number of groups shown for each fault rule, by severity, without `--verbose`. */
const MAX_GROUPS = { error: 10, warning: 2, info: 1 };
const INDENT = ' '.repeat(4);

function getLabel({ representative }: FindingGroup): [string, Style] {
  if (representative.incomplete) return ['incomplete', 'yellow'];
  if (representative.accepted) return ['accepted', 'cyan'];
  const style = representative.severity === 'error' ? 'red' : representative.severity === 'warning' ? 'yellow' : 'cyan';
  return [
    representative.impact === 'cosmetic' && representative.severity !== 'info'
      ? representative.severity
      : (representative.impact ?? representative.severity),
    style,
  ];
}

function renderDetails(group: FindingGroup, paint: Paint): string[] {
  const { wording, quote, fix, command, accepted, severity } = group.representative;
  const witness = describeWitness(group);
  const details = [toOneLine(group.detail)];
  if (witness) details.push(`${toOneLine(witness.intro)} ${escapeInvisible(truncate(witness.json, 2000))}`);
  if (quote) details.push(escapeInvisible(quote).replace(/^/gm, '│ '));
  if (wording) {
    const segments = diffWords(wording.before, wording.after, MAX_SEGMENT_LENGTH);
    details.push(
      segments
        .map(({ state, text }) =>
          paint(DIFF_MARKS[state][2], DIFF_MARKS[state][0] + toOneLine(text) + DIFF_MARKS[state][1]),
        )
        .join(''),
    );
  }
  if (accepted) details.push(`Reason: ${toOneLine(accepted.reason)}`);
  else if (fix !== NOTHING_TO_DO && (severity !== 'info' || !group.representative.impact))
    details.push(`→ ${toOneLine(fix)}`);
  if (command) details.push(`$ ${escapeInvisible(command)}`);
  return details.filter(Boolean).map((detail) => detail.replace(/^/gm, INDENT));
}

/** Shows every change, but only the first few groups of each fault rule, because a fault can repeat in every tool. */
function renderShortened(groups: FindingGroup[], render: (group: FindingGroup) => string, paint: Paint): string[] {
  return groupBy(groups, ({ representative }, index) =>
    isFault(representative) ? `${representative.rule} ${representative.severity}` : String(index),
  ).flatMap((sameRule) => {
    const shown = sameRule.slice(0, MAX_GROUPS[sameRule[0].representative.severity]).map(render);
    const rest = countFindings(sameRule.slice(shown.length));
    return rest
      ? shown.with(
          -1,
          `${shown.at(-1) ?? ''}\n${paint('dim', `${INDENT}… and ${rest} more of this rule (--verbose lists them)`)}`,
        )
      : shown;
  });
}

interface TextReportOptions {
  color?: boolean;
  verbose?: boolean;
}

export function renderText(report: Report, options: TextReportOptions = {}): string {
  const { verbose = false } = options;
  const paint = createPainter(options.color ?? false);
  const charts = report.servers.flatMap((server) => renderTokenChart(server, paint, verbose));
  if (charts.length && !report.findings.length) return `${escapeWorkflowCommands(charts.join('\n\n'))}\n`;

  const showsAll = verbose || listsAllFaults(report);
  const render = (group: FindingGroup) => {
    const [label, style] = getLabel(group);
    const { rule, unsure, severity } = group.representative;
    const tags = [
      report.servers.length > 1 && listServers(group).join(' '),
      rule,
      unsure && 'unsure',
      severity !== 'info' && getSharedId(group),
    ];
    const heading = `${paint(style, label)} ${toOneLine(group.headline)} ${paint('dim', `[${toOneLine(tags.filter(Boolean).join(' '))}]`)}`;
    const isHint = !showsAll && severity === 'info' && isFault(group.representative);
    return [heading, ...(isHint ? [] : renderDetails(group, paint))].join('\n');
  };
  const show = (groups: FindingGroup[]) => (showsAll ? groups.map(render) : renderShortened(groups, render, paint));

  const { existing, serious, warnings, accepted, ...rest } = groupBySection(report);
  const [mark, style] = STATUS_MARKS[getStatus(report)];
  const waiver = describeWaiver(report);
  const isCheck = report.command === 'check';
  const existingShown = existing.filter(
    ({ representative }) => verbose || !isCheck || representative.severity === 'error',
  );
  const existingTitle = isCheck
    ? `${count(countFindings(existing), 'fault')} that this change did not introduce`
    : 'Faults found';
  const toAccept = isCheck ? listAcceptableCauses(report).slice(0, 100) : [];
  const blocks = [
    [
      paint(style, paint('bold', `${mark} ${getTitle(report)}`)),
      ...report.servers.map((server) => describeServer(report, server, toOneLine, (word) => paint('bold', word))),
    ].join('\n'),
    waiver && paint('yellow', waiver),
    ...REPORT_SECTIONS.flatMap((section) => section.text?.(report, { paint, verbose }) ?? []),
    ...show([...serious, ...warnings, ...accepted]),
    show(Object.values(rest).flat()).join('\n'),
    existing.length > 0 &&
      [
        existingTitle + (existingShown.length < existing.length ? ' (--verbose lists them all)' : ':'),
        ...show(existingShown),
      ].join('\n'),
    ...charts,
    toAccept.length > 0 && `If this is intended, run: ${toOneLine(formatAcceptCommand(report, toAccept))}`,
    report.notes.map(toOneLine).join('\n'),
  ];
  return `${escapeWorkflowCommands(blocks.filter(Boolean).join('\n\n'))}\n`;
}
