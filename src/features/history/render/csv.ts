// A history as one row for each version.
import { IMPACTS } from '../../../core/model/finding.ts';
import { oneLine } from '../../../core/model/text.ts';
import { librariesOf } from '../../../core/report/artifact.ts';
import { fold } from '../../../core/report/fold.ts';
import type { History, HistoryVersion } from '../types.ts';
import { tellingLine } from './events.ts';
import { changesOf } from './story.ts';

type Value = string | number | boolean | null | undefined;
type Column = [name: string, of: (version: HistoryVersion) => Value];

const COLUMNS: Column[] = [
  ['version', ({ version }) => version],
  ['published', ({ published }) => published],
  ['status', ({ failure }) => (failure ? 'failed' : 'ok')],
  ['tools', ({ tools }) => tools],
  ['tokens', ({ tokens }) => tokens],
  ['previous', ({ previous }) => previous],
  ['token_delta', ({ tokenDelta }) => tokenDelta],
  ...IMPACTS.map((impact): Column => [impact, (version) => version.bump && changesOf(version, impact).length]),
  ['bump_needed', ({ bump }) => bump?.needed],
  ['bump_taken', ({ bump }) => bump?.taken],
  ['bump_too_small', ({ bump }) => bump?.tooSmall],
  ['hollow', ({ hollow }) => hollow.length],
  ['faults', ({ faults }) => faults.length],
  ['dependencies', ({ artifact }) => librariesOf(artifact).join(' ')],
  ['integrity', ({ artifact }) => artifact?.integrity],
  ['installed_at', ({ installedAt }) => installedAt],
  ['resolved_as_of', ({ resolvedAsOf }) => resolvedAsOf],
  [
    'breaks',
    (version) =>
      fold(changesOf(version, 'breaking'))
        .map(({ headline }) => headline)
        .join(' '),
  ],
  ['failure', ({ failure }) => [failure?.message, tellingLine(failure?.quote)].filter(Boolean).join(' ')],
];

/**
 * A spreadsheet runs a cell that starts like a formula, quoted or not, and in many locales it starts a new cell at
 * a semicolon. An apostrophe makes it text.
 */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function field(value: Value): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = oneLine(value).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function historyAsCsv({ versions }: History): string {
  const rows = [COLUMNS.map(([name]) => name), ...versions.map((version) => COLUMNS.map(([, of]) => of(version)))];
  return rows.map((row) => `${row.map(field).join(',')}\n`).join('');
}
