// A report for a terminal or a log.
import { groupBy } from '../model/group.ts';
import type { Report } from '../model/report.ts';
import { count, oneLine, truncate, visible } from '../model/text.ts';
import { NOTHING_TO_DO } from '../rules/change/rules.ts';
import { chartOf } from './chart.ts';
import { serversOf, type Line } from './fold.ts';
import { defuse } from './log.ts';
import {
  acceptable,
  acceptLine,
  describeServer,
  isFault,
  moodOf,
  proofOf,
  sectionsOf,
  sizeOf,
  titleOf,
  waiverOf,
  type Mood,
} from './overview.ts';
import { painter, type Paint, type Style } from './paint.ts';
import { listsAllFaults, REPORT_SECTIONS } from './sections.ts';
import { wordDiff } from './words.ts';

const MOODS: Record<Mood, [mark: string, Style]> = {
  failed: ['✗', 'red'],
  unchecked: ['?', 'yellow'],
  doubtful: ['!', 'yellow'],
  clear: ['✓', 'green'],
};
const MARKS = { kept: ['', '', 'dim'], removed: ['[-', '-]', 'red'], added: ['{+', '+}', 'green'] } as const;
const LONGEST_RUN = 300;
/** How many lines one fault rule gets, by severity, unless all are asked for. */
const MOST_LINES = { error: 10, warning: 2, info: 1 };
const INDENT = ' '.repeat(4);

function labelOf({ lead }: Line): [string, Style] {
  if (lead.incomplete) return ['incomplete', 'yellow'];
  if (lead.accepted) return ['accepted', 'cyan'];
  const style = lead.severity === 'error' ? 'red' : lead.severity === 'warning' ? 'yellow' : 'cyan';
  return [
    lead.impact === 'cosmetic' && lead.severity !== 'info' ? lead.severity : (lead.impact ?? lead.severity),
    style,
  ];
}

function detailsOf(line: Line, paint: Paint): string[] {
  const { wording, quote, fix, command, accepted, severity } = line.lead;
  const proof = proofOf(line);
  const details = [oneLine(line.detail)];
  if (proof) details.push(`${oneLine(proof.intro)} ${visible(truncate(proof.json, 2000))}`);
  if (quote) details.push(visible(quote).replace(/^/gm, '│ '));
  if (wording) {
    const runs = wordDiff(wording.before, wording.after, LONGEST_RUN);
    details.push(
      runs.map(({ state, text }) => paint(MARKS[state][2], MARKS[state][0] + oneLine(text) + MARKS[state][1])).join(''),
    );
  }
  if (accepted) details.push(`Reason: ${oneLine(accepted.reason)}`);
  else if (fix !== NOTHING_TO_DO && (severity !== 'info' || !line.lead.impact)) details.push(`→ ${oneLine(fix)}`);
  if (command) details.push(`$ ${visible(command)}`);
  return details.filter(Boolean).map((detail) => detail.replace(/^/gm, INDENT));
}

/** Changes are all shown. A fault can repeat in every tool, and its first few lines tell the story. */
function shortened(lines: Line[], render: (line: Line) => string, paint: Paint): string[] {
  return groupBy(lines, ({ lead }, index) => (isFault(lead) ? `${lead.rule} ${lead.severity}` : String(index))).flatMap(
    (group) => {
      const shown = group.slice(0, MOST_LINES[group[0].lead.severity]).map(render);
      const rest = sizeOf(group.slice(shown.length));
      return rest
        ? shown.with(
            -1,
            `${shown.at(-1) ?? ''}\n${paint('dim', `${INDENT}… and ${rest} more of this rule (--verbose lists them)`)}`,
          )
        : shown;
    },
  );
}

export function renderText(report: Report, { colour = false, verbose = false } = {}): string {
  const paint = painter(colour);
  const charts = report.servers.flatMap((server) => chartOf(server, paint, verbose));
  if (charts.length && !report.findings.length) return `${defuse(charts.join('\n\n'))}\n`;

  const inFull = verbose || listsAllFaults(report);
  const render = (line: Line) => {
    const [label, style] = labelOf(line);
    const { rule, id, unsure, severity } = line.lead;
    const tags = [
      report.servers.length > 1 && serversOf(line).join(' '),
      rule,
      unsure && 'unsure',
      severity !== 'info' && line.findings.length === 1 && id,
    ];
    const heading = `${paint(style, label)} ${oneLine(line.headline)} ${paint('dim', `[${oneLine(tags.filter(Boolean).join(' '))}]`)}`;
    const isHint = !inFull && severity === 'info' && isFault(line.lead);
    return [heading, ...(isHint ? [] : detailsOf(line, paint))].join('\n');
  };
  const show = (lines: Line[]) => (inFull ? lines.map(render) : shortened(lines, render, paint));

  const { existing, serious, warnings, accepted, ...rest } = sectionsOf(report);
  const [mark, style] = MOODS[moodOf(report)];
  const waiver = waiverOf(report);
  const isCheck = report.command === 'check';
  const oldShown = existing.filter(({ lead }) => verbose || !isCheck || lead.severity === 'error');
  const oldTitle = isCheck ? `${count(sizeOf(existing), 'fault')} that this change did not bring` : 'Faults seen';
  const toAccept = isCheck ? acceptable(report).slice(0, 100) : [];
  const blocks = [
    [
      paint(style, paint('bold', `${mark} ${titleOf(report)}`)),
      ...report.servers.map((server) => describeServer(report, server, oneLine, (word) => paint('bold', word))),
    ].join('\n'),
    waiver && paint('yellow', waiver),
    ...REPORT_SECTIONS.flatMap((section) => section.text?.(report, { paint, verbose }) ?? []),
    ...show([...serious, ...warnings, ...accepted]),
    show(Object.values(rest).flat()).join('\n'),
    existing.length > 0 &&
      [oldTitle + (oldShown.length < existing.length ? ' (--verbose lists them all)' : ':'), ...show(oldShown)].join(
        '\n',
      ),
    ...charts,
    toAccept.length > 0 && `Meant it? ${oneLine(acceptLine(report, toAccept))}`,
    report.notes.map(oneLine).join('\n'),
  ];
  return `${defuse(blocks.filter(Boolean).join('\n\n'))}\n`;
}
