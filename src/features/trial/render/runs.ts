// One run, or two side by side.
import { shellWord } from '../../../core/model/shell.ts';
import { code, count, truncate } from '../../../core/model/text.ts';
import { isWhole, PRIOR_LEVELS, TELLS, type Ending, type TrialRun, type Turn } from '../types.ts';
import type { Block } from './blocks.ts';

const ENDED: Record<Ending['kind'], string> = {
  answered: 'The agent answered',
  'turn-cap': 'Stopped at the cap on turns',
  'time-cap': 'Stopped at the cap on time',
  'agent-failed': 'The agent failed',
  'not-connected': 'The agent never reached the server',
  'server-failed': 'The server failed',
  interrupted: 'The run was interrupted',
};
const QUOTED_CHARACTERS = 4000;

function turnLine({ turn, name, args, outcome, text }: Turn, verbose: boolean): string {
  const length = verbose ? Infinity : 100;
  const call = `Turn ${turn}: ${code(name)} ${code(JSON.stringify(args), length)}`;
  if (outcome === 'refused') return `${call} → refused by menulock`;
  return `${call} → ${outcome}${text && ` ${code(text, length)}`}`;
}

function tellBlocks({ tells }: TrialRun): Block[] {
  return Object.entries(TELLS).flatMap(([kind, title]): Block[] => {
    const items = tells
      .filter(({ tell }) => tell === kind)
      .map(({ turn, unsure, message }) => `Turn ${turn}${unsure ? ' (unsure)' : ''}: ${message}`);
    return items.length ? [{ line: `${title}:` }, { items }] : [{ line: `${title}: none seen.` }];
  });
}

function runBlocks(run: TrialRun, verbose: boolean): Block[] {
  const { server, task, agent, file, turns, answer, ending } = run;
  const quote = (text: string) => ({ quote: verbose ? text : truncate(text, QUOTED_CHARACTERS) });
  const blocks: Block[] = [
    { heading: `Trial of ${code(server)}: ${count(turns.length, 'turn')}. ${ENDED[ending.kind]}.` },
    { items: [`Task: ${code(task, 1000)}`, `Agent: ${code(agent, 1000)}`, `Transcript: ${code(file, 1000)}`] },
  ];
  if (ending.text) blocks.push(quote(ending.text));
  if (!isWhole(ending)) blocks.push({ line: 'The trial could not be made. Put that right and run it again.' });
  if (turns.length) blocks.push({ heading: 'Turns' }, { items: turns.map((turn) => turnLine(turn, verbose)) });
  if (turns.some(({ outcome }) => outcome === 'refused')) {
    blocks.push({
      line: 'A refusal is not held against the server. `--assume-read-only GLOB` or `--allow-writes` lets a listed tool through.',
    });
  }
  if (answer) blocks.push({ heading: `Answer (turn ${turns.length + 1})` }, quote(answer));
  return isWhole(ending) || turns.length ? [...blocks, { heading: 'Tells' }, ...tellBlocks(run)] : blocks;
}

function sideBySide(runs: TrialRun[]): Block[] {
  const row = (title: string, cell: (run: TrialRun) => string | number) => [title, ...runs.map(cell).map(String)];
  const withOutcome = (wanted: Turn['outcome']) => (run: TrialRun) =>
    run.turns.filter(({ outcome }) => outcome === wanted).length;
  const tellRows = Object.entries(TELLS).map(([kind, title]) =>
    row(title, ({ tells }) => {
      const found = tells.filter(({ tell }) => tell === kind);
      const unsure = found.filter((tell) => tell.unsure).length;
      return unsure ? `${found.length} (${unsure} unsure)` : found.length;
    }),
  );
  const table = [
    row('Run', ({ file }) => code(file)),
    row('Ending', ({ ending }) => ENDED[ending.kind]),
    row('Turns', ({ turns }) => turns.length),
    row('Errors', withOutcome('error')),
    row('Refused by menulock', withOutcome('refused')),
    ...tellRows,
    row('Answer', ({ answer }) => (answer ? code(answer, 50) : 'none')),
    row('Prior', ({ prior }) => prior ?? 'not chosen'),
  ];
  const differing = (['task', 'agent'] as const).filter((key) => new Set(runs.map((run) => run[key])).size > 1);
  const cautions = differing.map((key) => ({ line: `The runs differ in their ${key}, and not only in the server.` }));
  return [{ heading: 'Side by side' }, { table }, ...cautions];
}

function priorBlocks(runs: TrialRun[]): Block[] {
  const choices = runs.map(({ file, prior }) => ({
    line:
      prior === undefined
        ? `Choose one, and record it: ${code(`menulock trial --transcript ${shellWord(file)} --prior N`, 1000)}`
        : `Chosen by a person for ${code(file)}: Prior ${prior}.`,
  }));
  return [
    { heading: 'Prior: how much did the agent have to know already?' },
    { items: PRIOR_LEVELS.map((level, index) => `${index}: ${level}`) },
    ...choices,
    { line: 'menulock never computes it. One run is a sample: the same agent may do otherwise next time.' },
  ];
}

export function trialBlocks(runs: TrialRun[], verbose = false): Block[] {
  const whole = runs.filter(({ ending }) => isWhole(ending));
  return [
    ...runs.flatMap((run) => runBlocks(run, verbose)),
    ...(runs.length > 1 ? sideBySide(runs) : []),
    ...(whole.length ? priorBlocks(whole) : []),
  ];
}
