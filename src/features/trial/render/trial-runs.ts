// Describes one run, or two side by side.
import { quoteShellWord } from '../../../core/model/shell.ts';
import { code, count, truncate } from '../../../core/model/text.ts';
import { forUserShell } from '../../../io/terminal/user-shell.ts';
import {
  isCompleteRun,
  PRIOR_LEVELS,
  SIGNAL_TITLES,
  type AgentTurn,
  type TrialEnding,
  type TrialRun,
} from '../types.ts';
import type { ReportBlock } from './blocks.ts';

const ENDING_LABELS: Record<TrialEnding['kind'], string> = {
  answered: 'The agent answered',
  'turn-cap': 'Stopped at the turn limit',
  'time-cap': 'Stopped at the time limit',
  'agent-failed': 'The agent failed',
  'not-connected': 'The agent never reached the server',
  'server-failed': 'The server failed',
  interrupted: 'The run was interrupted',
};
const MAX_QUOTE_LENGTH = 4000;

function describeTurn({ turn, name, args, outcome, text }: AgentTurn, verbose: boolean): string {
  const length = verbose ? Infinity : 100;
  const call = `Turn ${turn}: ${code(name)} ${code(JSON.stringify(args), length)}`;
  if (outcome === 'refused') return `${call} → refused by menulock`;
  return `${call} → ${outcome}${text && ` ${code(text, length)}`}`;
}

function buildSignalBlocks({ tells }: TrialRun): ReportBlock[] {
  return Object.entries(SIGNAL_TITLES).flatMap(([kind, title]): ReportBlock[] => {
    const items = tells
      .filter(({ tell }) => tell === kind)
      .map(({ turn, unsure, message }) => `Turn ${turn}${unsure ? ' (unsure)' : ''}: ${message}`);
    return items.length ? [{ line: `${title}:` }, { items }] : [{ line: `${title}: none seen.` }];
  });
}

function buildRunBlocks(run: TrialRun, verbose: boolean): ReportBlock[] {
  const { server, task, agent, file, turns, answer, ending } = run;
  const quote = (text: string) => ({ quote: verbose ? text : truncate(text, MAX_QUOTE_LENGTH) });
  const blocks: ReportBlock[] = [
    { heading: `Trial of ${code(server)}: ${count(turns.length, 'turn')}. ${ENDING_LABELS[ending.kind]}.` },
    { items: [`Task: ${code(task, 1000)}`, `Agent: ${code(agent, 1000)}`, `Transcript: ${code(file, 1000)}`] },
  ];
  if (ending.text) blocks.push(quote(ending.text));
  if (!isCompleteRun(ending))
    blocks.push({ line: 'The trial could not be completed. Fix the problem and run it again.' });
  if (turns.length) blocks.push({ heading: 'Turns' }, { items: turns.map((turn) => describeTurn(turn, verbose)) });
  if (turns.some(({ outcome }) => outcome === 'refused')) {
    blocks.push({
      line: 'A refusal does not count against the server. `--assume-read-only GLOB` or `--allow-writes` lets a listed tool through.',
    });
  }
  if (answer) blocks.push({ heading: `Answer (turn ${turns.length + 1})` }, quote(answer));
  return isCompleteRun(ending) || turns.length
    ? [...blocks, { heading: 'Signs of confusion' }, ...buildSignalBlocks(run)]
    : blocks;
}

function buildComparison(runs: TrialRun[]): ReportBlock[] {
  const row = (title: string, cell: (run: TrialRun) => string | number) => [title, ...runs.map(cell).map(String)];
  const countOutcome = (wanted: AgentTurn['outcome']) => (run: TrialRun) =>
    run.turns.filter(({ outcome }) => outcome === wanted).length;
  const signalRows = Object.entries(SIGNAL_TITLES).map(([kind, title]) =>
    row(title, ({ tells }) => {
      const found = tells.filter(({ tell }) => tell === kind);
      const unsure = found.filter((signal) => signal.unsure).length;
      return unsure ? `${found.length} (${unsure} unsure)` : found.length;
    }),
  );
  const table = [
    row('Run', ({ file }) => code(file)),
    row('Ending', ({ ending }) => ENDING_LABELS[ending.kind]),
    row('Turns', ({ turns }) => turns.length),
    row('Errors', countOutcome('error')),
    row('Refused by menulock', countOutcome('refused')),
    ...signalRows,
    row('Answer', ({ answer }) => (answer ? code(answer, 50) : 'none')),
    row('Prior', ({ prior }) => prior ?? 'not chosen'),
  ];
  const differing = (['task', 'agent'] as const).filter((key) => new Set(runs.map((run) => run[key])).size > 1);
  const warnings = differing.map((key) => ({ line: `The runs differ in their ${key}, and not only in the server.` }));
  return [{ heading: 'Side by side' }, { table }, ...warnings];
}

function buildPriorBlocks(runs: TrialRun[]): ReportBlock[] {
  const choices = runs.map(({ file, prior }) => ({
    line:
      prior === undefined
        ? `Choose one, and record it: ${code(forUserShell(`menulock trial --transcript ${quoteShellWord(file)} --prior N`), 1000)}`
        : `Chosen by a person for ${code(file)}: Prior ${prior}.`,
  }));
  return [
    { heading: 'Prior: how much did the agent have to know already?' },
    { items: PRIOR_LEVELS.map((level, index) => `${index}: ${level}`) },
    ...choices,
    { line: 'menulock never computes it. One run is a sample: the same agent may behave differently next time.' },
  ];
}

export function buildTrialBlocks(runs: TrialRun[], verbose = false): ReportBlock[] {
  const complete = runs.filter(({ ending }) => isCompleteRun(ending));
  return [
    ...runs.flatMap((run) => buildRunBlocks(run, verbose)),
    ...(runs.length > 1 ? buildComparison(runs) : []),
    ...(complete.length ? buildPriorBlocks(complete) : []),
  ];
}
