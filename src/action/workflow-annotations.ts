import type { Finding } from '../core/model/finding.ts';
import { getExitCode, type Report } from '../core/model/report.ts';
import { count } from '../core/model/text.ts';
import { groupFindings } from '../core/report/group-findings.ts';
import { describeWaiver } from '../core/report/overview.ts';
import { describeGroup } from '../core/report/plain-text.ts';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  message: string;
  /** Shown in the title. This is usually a rule id. */
  topic?: string;
  /** Relative to the repository root. */
  file?: string;
  line?: number;
}

/** The runner silently drops annotations beyond this number. */
const MAX_PER_LEVEL = 10;

/** Only a finding that makes this job fail is an error. */
function getAnnotationLevel({ fails, incomplete, severity, existing, accepted }: Finding, report: Report) {
  if (fails || (incomplete && getExitCode(report) !== 0)) return 'error';
  return severity === 'info' || existing || accepted ? undefined : 'warning';
}

function limitAnnotations(annotations: Annotation[], level: Annotation['level'], max: number): Annotation[] {
  const all = annotations.filter((annotation) => annotation.level === level);
  if (all.length <= max) return all;
  const message = `${count(all.length - max + 1, `more ${level}`)}: see the job summary.`;
  return [...all.slice(0, max - 1), { level, message }];
}

/** One annotation per cause, most serious first. One warning is reserved for reporting a failure to comment. */
export function listAnnotations(report: Report): Annotation[] {
  const waiver = describeWaiver(report);
  const annotations: Annotation[] = waiver ? [{ level: 'warning', message: waiver }] : [];
  for (const group of groupFindings(report.findings)) {
    const level = getAnnotationLevel(group.representative, report);
    const { location, server, rule } = group.representative;
    const position = location ?? { file: report.servers.find(({ name }) => name === server)?.snapshot };
    if (level) annotations.push({ level, message: describeGroup(group), topic: rule, ...position });
  }
  return [
    ...limitAnnotations(annotations, 'error', MAX_PER_LEVEL),
    ...limitAnnotations(annotations, 'warning', MAX_PER_LEVEL - 1),
  ];
}
