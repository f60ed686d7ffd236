// What every format for people says of a history, as messages (see `model/text.ts`).
import type { Finding, Impact } from '../../model/finding.ts';
import type { History, HistoryVersion } from '../../model/history.ts';
import { code, count, listed, number, signed } from '../../model/text.ts';
import { fold, groupBy, type Line } from '../fold.ts';
import { proofOf } from '../overview.ts';

export interface Event {
  label: Impact | 'failed' | 'fault' | 'bump';
  message: string;
  rule?: string;
  /** The server's own text, or a call, to show as it is. */
  quote?: string;
}

/** How many lines one rule gets in one version, unless all are asked for. */
const MOST_LINES = { breaking: 5, risky: 2, additive: 2, cosmetic: 0, fault: 1 };

export const dayOf = (time: string | undefined): string => time?.slice(0, 10) ?? '';

export const changesOf = ({ changes }: HistoryVersion, impact: Impact): Finding[] =>
  changes.filter((change) => change.impact === impact);

export const zodOf = ({ artifact }: HistoryVersion): string => artifact?.dependencies.zod?.join(' ') ?? '';

export const librariesOf = ({ artifact }: HistoryVersion): string[] =>
  Object.entries(artifact?.dependencies ?? {}).flatMap(([name, versions]) => versions.map((one) => `${name}@${one}`));

export const tokenStep = ({ tokenDelta }: HistoryVersion): string => (tokenDelta ? signed(tokenDelta) : '');

/** The few words that stand beside a version in the table. */
export function gistOf(version: HistoryVersion): string {
  if (version.failure) return 'failed';
  const [breaks, faults] = [changesOf(version, 'breaking').length, version.faults.length];
  const parts = [
    breaks && `${number(breaks)} breaking`,
    version.bump?.tooSmall && 'bump too small',
    faults && count(faults, 'fault'),
  ];
  return parts.filter(Boolean).join(', ');
}

export function summaryOf({ versions }: History): string {
  const among = (test: (version: HistoryVersion) => unknown) => versions.filter(test).length;
  const tallies = [
    [among((version) => changesOf(version, 'breaking').length), 'with breaking changes'],
    [among(({ bump }) => bump?.tooSmall), 'with too small a bump'],
    [among(({ faults }) => faults.length), 'with faults'],
    [among(({ failure }) => failure), 'failed'],
  ] as const;
  const told = tallies.filter(([amount]) => amount).map(([amount, what]) => `${number(amount)} ${what}`);
  return [count(versions.length, 'version'), ...told].join(' · ');
}

/** What was installed beside a version, and when. */
export function provenanceOf(version: HistoryVersion): string {
  const { artifact, installedAt, resolvedAsOf, cached } = version;
  const libraries = librariesOf(version).map((library) => code(library));
  const parts = [
    `${artifact ? 'installed' : 'tried'} ${dayOf(installedAt)}${cached ? ' (cached)' : ''}`,
    resolvedAsOf && `as of ${dayOf(resolvedAsOf)}`,
    libraries.length > 0 && `with ${listed(libraries)}`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A crash's cause is seldom its log's last line, which Node gives to its own version. */
function tellingLine(log: string | undefined): string | undefined {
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

export function eventsOf(version: HistoryVersion, verbose: boolean): Event[] {
  const { failure, bump, previous = '', faults, changes } = version;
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
  events.push(...eventsAbout(faults, verbose), ...eventsAbout(changes, verbose));
  const cosmetic = verbose ? 0 : changesOf(version, 'cosmetic').length;
  if (cosmetic) events.push({ label: 'cosmetic', message: `${count(cosmetic, 'change')} of wording or spelling.` });
  return events;
}

export function notesOf({ asPublished, versions, notes }: History): string[] {
  const kept = versions.filter(({ cached }) => cached).length;
  return [
    !asPublished &&
      'Dependencies were resolved on the day of the install, so an old version may serve what it never shipped. `--as-published` resolves them as of its release.',
    kept > 0 && `${count(kept, 'version')} came from the cache. \`--fresh\` installs again.`,
    ...notes,
  ].filter((note) => note !== false);
}
