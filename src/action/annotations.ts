import type { Finding } from '../core/model/finding.ts';
import { exitCode, type Report } from '../core/model/report.ts';
import { count } from '../core/model/text.ts';
import { fold } from '../core/report/fold.ts';
import { waiverOf } from '../core/report/overview.ts';
import { describeLine } from '../core/report/plain.ts';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  message: string;
  /** The rule, or whatever else the message is about. */
  topic?: string;
  /** From the repository's root. */
  file?: string;
  line?: number;
}

/** The runner drops any more without a word. */
const MOST_PER_LEVEL = 10;

/** An error is a cause of this job's failure, and nothing else is. */
function levelOf({ fails, incomplete, severity, existing, accepted }: Finding, report: Report) {
  if (fails || (incomplete && exitCode(report) !== 0)) return 'error';
  return severity === 'info' || existing || accepted ? undefined : 'warning';
}

function fit(annotations: Annotation[], level: Annotation['level'], room: number): Annotation[] {
  const all = annotations.filter((annotation) => annotation.level === level);
  if (all.length <= room) return all;
  const message = `${count(all.length - room + 1, `more ${level}`)}: see the job summary.`;
  return [...all.slice(0, room - 1), { level, message }];
}

/** One annotation a cause, the most serious first. One warning is left free for a comment that cannot be posted. */
export function annotationsOf(report: Report): Annotation[] {
  const waiver = waiverOf(report);
  const annotations: Annotation[] = waiver ? [{ level: 'warning', message: waiver }] : [];
  for (const line of fold(report.findings)) {
    const level = levelOf(line.lead, report);
    const { location, server, rule } = line.lead;
    const place = location ?? { file: report.servers.find(({ name }) => name === server)?.snapshot };
    if (level) annotations.push({ level, message: describeLine(line), topic: rule, ...place });
  }
  return [...fit(annotations, 'error', MOST_PER_LEVEL), ...fit(annotations, 'warning', MOST_PER_LEVEL - 1)];
}
