// A report for a terminal or a log.
import type { Report } from '../model/report.ts';
import { clip, oneLine, visible } from '../model/text.ts';
import { NOTHING_TO_DO } from '../rules/change/rules.ts';
import { serversOf, type Line } from './fold.ts';
import {
  acceptable,
  acceptLine,
  describeServer,
  moodOf,
  proofOf,
  sectionsOf,
  titleOf,
  waiverOf,
  type Mood,
} from './overview.ts';
import { wordDiff } from './words.ts';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
type Style = keyof typeof STYLES;
type Paint = (style: Style, text: string) => string;

const MOODS: Record<Mood, [mark: string, Style]> = {
  failed: ['✗', 'red'],
  unchecked: ['?', 'yellow'],
  doubtful: ['!', 'yellow'],
  clear: ['✓', 'green'],
};
const MARKS = { kept: ['', '', 'dim'], removed: ['[-', '-]', 'red'], added: ['{+', '+}', 'green'] } as const;
const LONGEST_RUN = 300;
const INDENT = ' '.repeat(4);

/** A CI runner obeys `::command::` at the start of a line and `##[command]` anywhere. */
const defuse = (text: string) => text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');

/** Text that can neither drive a terminal nor command a CI runner. */
export const logSafe = (text: string): string => defuse(visible(text));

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
  if (proof) details.push(`${oneLine(proof.intro)} ${visible(clip(proof.json, 2000))}`);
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

export function renderText(report: Report, { colour = false } = {}): string {
  const paint: Paint = (style, text) => (colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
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
    return [heading, ...detailsOf(line, paint)].join('\n');
  };

  const { existing, serious, warnings, accepted, ...rest } = sectionsOf(report);
  const [mark, style] = MOODS[moodOf(report)];
  const waiver = waiverOf(report);
  const existingTitle = report.command === 'snapshot' ? 'Faults seen:' : 'Faults that this change did not bring:';
  const toAccept = report.command === 'check' ? acceptable(report).slice(0, 100) : [];
  const blocks = [
    [
      paint(style, paint('bold', `${mark} ${titleOf(report)}`)),
      ...report.servers.map((server) => describeServer(report, server, oneLine, (word) => paint('bold', word))),
    ].join('\n'),
    waiver && paint('yellow', waiver),
    ...[...serious, ...warnings, ...accepted].map(render),
    Object.values(rest).flat().map(render).join('\n'),
    existing.length > 0 && [paint('bold', existingTitle), ...existing.map(render)].join('\n'),
    toAccept.length > 0 && `Meant it? ${oneLine(acceptLine(report, toAccept))}`,
    report.notes.map(oneLine).join('\n'),
  ];
  return `${defuse(blocks.filter(Boolean).join('\n\n'))}\n`;
}
