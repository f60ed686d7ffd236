// Lists what happened in one version. Messages use the format that `core/model/text.ts` describes.
import type { Finding, Impact } from '../../../core/model/finding.ts';
import { groupBy } from '../../../core/model/group.ts';
import { code, count } from '../../../core/model/text.ts';
import { groupFindings, type FindingGroup } from '../../../core/report/group-findings.ts';
import { describeWitness } from '../../../core/report/overview.ts';
import type { HistoryVersion } from '../types.ts';
import { listOtherFaults } from './summaries.ts';

export interface VersionEvent {
  label: Impact | 'failed' | 'hollow' | 'fault' | 'bump';
  message: string;
  rule?: string;
  /** Server output or a witness, shown verbatim. */
  quote?: string;
}

/** The maximum number of lines for one rule in one version, unless `--verbose` is given. */
const MAX_LINES = { breaking: 5, risky: 2, additive: 2, cosmetic: 1, fault: 1 };

/** Finds the cause of a crash in a log. It is rarely the last line, where Node prints its version. */
export function findErrorLine(log: string | undefined): string | undefined {
  const lines = log?.split('\n').map((line) => line.trim()) ?? [];
  return lines.find((line) => /^[\w.]*error\b.*:/i.test(line)) ?? lines.findLast((line) => line);
}

function toEvents(findings: Finding[], verbose: boolean): VersionEvent[] {
  const toEvent = (line: FindingGroup): VersionEvent => {
    const { impact, rule } = line.representative;
    const proof = verbose ? describeWitness(line) : undefined;
    const message = [line.headline, verbose && line.detail, proof?.intro].filter(Boolean).join(' ');
    return { label: impact ?? 'fault', message, rule, quote: proof?.json };
  };
  return groupBy(groupFindings(findings), ({ representative }) => representative.rule).flatMap((lines) => {
    const shown = lines
      .slice(0, verbose ? Infinity : MAX_LINES[lines[0].representative.impact ?? 'fault'])
      .map(toEvent);
    const rest = lines.slice(shown.length).flatMap((line) => line.findings).length;
    const last = shown.at(-1);
    return last && rest ? shown.with(-1, { ...last, message: `${last.message} And ${rest} more like it.` }) : shown;
  });
}

function describeEmptySchemas(version: HistoryVersion, old: HistoryVersion | undefined): VersionEvent[] {
  const { hollow, artifact, changes } = version;
  const { zod: [zod = ''] = [], 'zod-to-json-schema': [converter = ''] = [] } = artifact?.dependencies ?? {};
  const cause =
    parseInt(zod) >= 4 && parseInt(converter) === 3
      ? ` Likely cause: ${code(`zod-to-json-schema@${converter}`)} cannot read the schemas of ${code(`zod@${zod}`)}.`
      : '';
  const noLongerEmpty = old?.hollow.filter((name) => !hollow.includes(name)) ?? [];
  const messages = [
    hollow.length > 0 &&
      `${count(hollow.length, 'input schema is', 'input schemas are')} empty: no type and no parameter.${cause}`,
    changes.some(({ rule, subject }) => rule.startsWith('input/') && noLongerEmpty.includes(subject.name)) &&
      `${code(old?.version ?? '')} served empty schemas, so parameters that look new here may be old.`,
  ];
  return messages.filter((message) => message !== false).map((message) => ({ label: 'hollow', message }));
}

/** `all` is every version in the history. */
export function listEvents(version: HistoryVersion, all: HistoryVersion[], verbose: boolean): VersionEvent[] {
  const { failure, bump, previous = '', changes } = version;
  const events: VersionEvent[] = [];
  if (failure) {
    const { message, fix, rule, quote } = failure;
    const shown = verbose ? { message: `${message} ${fix}`, quote } : { message, quote: findErrorLine(quote) };
    events.push({ label: 'failed', rule, ...shown });
  }
  if (bump?.tooSmall) {
    const needed = previous.startsWith('0.') ? 'minor bump, as this is 0.x' : 'major bump';
    const message = `The version bump from ${code(previous)} is too small: a release that breaks callers needs a ${needed}.`;
    events.push({ label: 'bump', message, rule: 'release/bump-too-small' });
  }
  const old = all.find((other) => other.version === previous);
  const shown = changes.filter(({ impact, severity }) => verbose || impact !== 'cosmetic' || severity !== 'info');
  events.push(
    ...describeEmptySchemas(version, old),
    ...toEvents(verbose ? version.faults : listOtherFaults(version), verbose),
    ...toEvents(shown, verbose),
  );
  const cosmetic = changes.length - shown.length;
  if (cosmetic) events.push({ label: 'cosmetic', message: `${count(cosmetic, 'change')} of wording or spelling.` });
  return events;
}
