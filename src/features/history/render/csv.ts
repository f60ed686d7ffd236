// Renders a history as CSV, with one row for each version.
import { IMPACTS } from '../../../core/model/finding.ts';
import { toOneLine } from '../../../core/model/text.ts';
import { listLibraries } from '../../../core/report/describe-artifact.ts';
import { groupFindings } from '../../../core/report/group-findings.ts';
import type { HistoryReport, HistoryVersion } from '../types.ts';
import { listChanges } from './summaries.ts';
import { findErrorLine } from './version-events.ts';

type Value = string | number | boolean | null | undefined;
type Column = [name: string, getValue: (version: HistoryVersion) => Value];

const COLUMNS: Column[] = [
  ['version', ({ version }) => version],
  ['published', ({ published }) => published],
  ['status', ({ failure }) => (failure ? 'failed' : 'ok')],
  ['tools', ({ tools }) => tools],
  ['tokens', ({ tokens }) => tokens],
  ['previous', ({ previous }) => previous],
  ['token_delta', ({ tokenDelta }) => tokenDelta],
  ...IMPACTS.map((impact): Column => [impact, (version) => version.bump && listChanges(version, impact).length]),
  ['bump_needed', ({ bump }) => bump?.needed],
  ['bump_taken', ({ bump }) => bump?.taken],
  ['bump_too_small', ({ bump }) => bump?.tooSmall],
  ['hollow', ({ hollow }) => hollow.length],
  ['faults', ({ faults }) => faults.length],
  ['dependencies', ({ artifact }) => listLibraries(artifact).join(' ')],
  ['integrity', ({ artifact }) => artifact?.integrity],
  ['installed_at', ({ installedAt }) => installedAt],
  ['resolved_as_of', ({ resolvedAsOf }) => resolvedAsOf],
  [
    'breaks',
    (version) =>
      groupFindings(listChanges(version, 'breaking'))
        .map(({ headline }) => headline)
        .join(' '),
  ],
  ['failure', ({ failure }) => [failure?.message, findErrorLine(failure?.quote)].filter(Boolean).join(' ')],
];

/**
 * A spreadsheet evaluates a cell that starts like a formula, even if it is quoted, and in many locales a semicolon
 * starts a new cell. A leading apostrophe marks the cell as text.
 */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function toCsvField(value: Value): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = toOneLine(value).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function renderHistoryAsCsv({ versions }: HistoryReport): string {
  const rows = [
    COLUMNS.map(([name]) => name),
    ...versions.map((version) => COLUMNS.map(([, getValue]) => getValue(version))),
  ];
  return rows.map((row) => `${row.map(toCsvField).join(',')}\n`).join('');
}
