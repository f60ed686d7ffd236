// What happened in one version, as messages (see `model/text.ts`).
import type { Finding, Impact } from '../../../core/model/finding.ts';
import { groupBy } from '../../../core/model/group.ts';
import { code, count } from '../../../core/model/text.ts';
import { fold, type Line } from '../../../core/report/fold.ts';
import { proofOf } from '../../../core/report/overview.ts';
import type { HistoryVersion } from '../types.ts';
import { otherFaults } from './story.ts';

export interface Event {
  label: Impact | 'failed' | 'hollow' | 'fault' | 'bump';
  message: string;
  rule?: string;
  /** The server's own text, or a call, to show as it is. */
  quote?: string;
}

/** How many lines one rule gets in one version, unless all are asked for. */
const MOST_LINES = { breaking: 5, risky: 2, additive: 2, cosmetic: 1, fault: 1 };

/** A crash's cause is seldom its log's last line, which Node gives to its own version. */
export function tellingLine(log: string | undefined): string | undefined {
  const lines = log?.split('\n').map((line) => line.trim()) ?? [];
  return lines.find((line) => /^[\w.]*error\b.*:/i.test(line)) ?? lines.findLast((line) => line);
}

function eventsAbout(findings: Finding[], verbose: boolean): Event[] {
  const eventOf = (line: Line): Event => {
    const { impact, rule } = line.lead;
    const proof = verbose ? proofOf(line) : undefined;
    const message = [line.headline, verbose && line.detail, proof?.intro].filter(Boolean).join(' ');
    return { label: impact ?? 'fault', message, rule, quote: proof?.json };
  };
  return groupBy(fold(findings), ({ lead }) => lead.rule).flatMap((lines) => {
    const shown = lines.slice(0, verbose ? Infinity : MOST_LINES[lines[0].lead.impact ?? 'fault']).map(eventOf);
    const rest = lines.slice(shown.length).flatMap((line) => line.findings).length;
    const last = shown.at(-1);
    return last && rest ? shown.with(-1, { ...last, message: `${last.message} And ${rest} more like it.` }) : shown;
  });
}

function hollowness(version: HistoryVersion, old: HistoryVersion | undefined): Event[] {
  const { hollow, artifact, changes } = version;
  const { zod: [zod = ''] = [], 'zod-to-json-schema': [converter = ''] = [] } = artifact?.dependencies ?? {};
  const cause =
    parseInt(zod) >= 4 && parseInt(converter) === 3
      ? ` Likely cause: ${code(`zod-to-json-schema@${converter}`)} cannot read the schemas of ${code(`zod@${zod}`)}.`
      : '';
  const filled = old?.hollow.filter((name) => !hollow.includes(name)) ?? [];
  const messages = [
    hollow.length > 0 &&
      `${count(hollow.length, 'input schema is', 'input schemas are')} empty: no type and no parameter.${cause}`,
    changes.some(({ rule, subject }) => rule.startsWith('input/') && filled.includes(subject.name)) &&
      `${code(old?.version ?? '')} served empty schemas, so parameters that look new here may be old.`,
  ];
  return messages.filter((message) => message !== false).map((message) => ({ label: 'hollow', message }));
}

/** `all` are the history's versions. */
export function eventsOf(version: HistoryVersion, all: HistoryVersion[], verbose: boolean): Event[] {
  const { failure, bump, previous = '', changes } = version;
  const events: Event[] = [];
  if (failure) {
    const { message, fix, rule, quote } = failure;
    const told = verbose ? { message: `${message} ${fix}`, quote } : { message, quote: tellingLine(quote) };
    events.push({ label: 'failed', rule, ...told });
  }
  if (bump?.tooSmall) {
    const needed =
      bump.needed === 'major' && previous.startsWith('0.') ? 'minor one, as this is 0.x' : `${bump.needed} one`;
    const what = bump.needed === 'major' ? 'breaks callers' : 'changes what is offered';
    const message = `The step from ${code(previous)} is too small: a release that ${what} takes a ${needed}.`;
    events.push({ label: 'bump', message, rule: 'release/bump-too-small' });
  }
  const old = all.find((other) => other.version === previous);
  const told = changes.filter(({ impact, severity }) => verbose || impact !== 'cosmetic' || severity !== 'info');
  events.push(
    ...hollowness(version, old),
    ...eventsAbout(verbose ? version.faults : otherFaults(version), verbose),
    ...eventsAbout(told, verbose),
  );
  const cosmetic = changes.length - told.length;
  if (cosmetic) events.push({ label: 'cosmetic', message: `${count(cosmetic, 'change')} of wording or spelling.` });
  return events;
}
