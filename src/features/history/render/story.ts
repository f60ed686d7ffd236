// What every format for people says of a history, as messages (see `model/text.ts`).
import type { Finding, Impact } from '../../../core/model/finding.ts';
import { code, count, formatList, number, signed } from '../../../core/model/text.ts';
import { librariesOf } from '../../../core/report/artifact.ts';
import type { History, HistoryVersion } from '../types.ts';

export const dayOf = (time: string | undefined): string => time?.slice(0, 10) ?? '';

export const changesOf = ({ changes }: HistoryVersion, impact: Impact): Finding[] =>
  changes.filter((change) => change.impact === impact);

export const zodOf = ({ artifact }: HistoryVersion): string => artifact?.dependencies.zod?.join(' ') ?? '';

export const tokenStep = ({ tokenDelta }: HistoryVersion): string => (tokenDelta ? signed(tokenDelta) : '');

/** That a hollow schema has no type goes without saying. */
export const otherFaults = ({ faults, hollow }: HistoryVersion): Finding[] =>
  faults.filter(({ rule, subject }) => rule !== 'tool/input-not-object' || !hollow.includes(subject.name));

/** The few words that stand beside a version in the table. */
export function gistOf(version: HistoryVersion): string {
  if (version.failure) return 'failed';
  const [breaks, faults] = [changesOf(version, 'breaking').length, otherFaults(version).length];
  const parts = [
    breaks && `${number(breaks)} breaking`,
    version.bump?.tooSmall && 'bump too small',
    version.hollow.length && count(version.hollow.length, 'hollow schema'),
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
  const libraries = librariesOf(artifact).map((library) => code(library));
  const parts = [
    `${artifact ? 'installed' : 'tried'} ${dayOf(installedAt)}${cached ? ' (cached)' : ''}`,
    resolvedAsOf && `as of ${dayOf(resolvedAsOf)}`,
    libraries.length > 0 && `with ${formatList(libraries)}`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function notesOf({ asPublished, versions, notes }: History): string[] {
  const kept = versions.filter(({ cached }) => cached).length;
  return [
    versions.some(({ failure }) => failure?.rule === 'probe/crashed') &&
      'A version that exits may need arguments, which go after `--`, or variables in `--env`.',
    !asPublished &&
      'Dependencies were resolved on the day of the install, so an old version may serve what it never shipped. `--as-published` resolves them as of its release.',
    kept > 0 && `${count(kept, 'version')} came from the cache. \`--fresh\` installs again.`,
    ...notes,
  ].filter((note) => note !== false);
}
