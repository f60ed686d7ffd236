// A headless agent with one server and a task: planned, run, or read again.
import { loadConfig } from '../../config/load.ts';
import type { Options } from '../../config/options.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code, formatList } from '../../core/model/text.ts';
import { claudeCode, customAgent, PRESET } from './agent.ts';
import { tellsOf } from './analysis/tells.ts';
import { turnsOf } from './analysis/turns.ts';
import type { TrialFlags } from './options.ts';
import type { Setup } from './setup.ts';
import { readTranscript, saveTranscript } from './transcript.ts';
import type { Transcript, TrialRun } from './types.ts';

const CAPS = {
  'max-turns': { usual: 20, most: 1000, form: /^\d+$/, noun: 'whole number' },
  'max-seconds': { usual: 300, most: 86_400, form: /^\d*\.?\d+$/, noun: 'number' },
  'max-dollars': { usual: 1, most: 1000, form: /^\d*\.?\d+$/, noun: 'number' },
};

function capOf(flags: TrialFlags, flag: keyof typeof CAPS): number {
  const { usual, most, form, noun } = CAPS[flag];
  const text = flags[flag] ?? String(usual);
  if (form.test(text) && Number(text) > 0 && Number(text) <= most) return Number(text);
  throw new UsageError(`${code(`--${flag}`)} cannot be ${code(text)}. Give a ${noun} above 0, up to ${most}.`);
}

export async function setUp(options: Options, flags: TrialFlags, pipe: Setup['pipe']): Promise<Setup> {
  const { task, agent: template = PRESET, model } = flags;
  if (!task?.trim()) throw new UsageError('`trial` needs `--task "…"`, or `--transcript FILE` to read a saved run.');
  const turns = capOf(flags, 'max-turns');
  const limits = { turns, seconds: capOf(flags, 'max-seconds'), allowWrites: flags['allow-writes'] ?? false };
  const stray = (['model', 'max-dollars'] as const).find((flag) => flags[flag] !== undefined);
  if (stray && template !== PRESET)
    throw new UsageError(
      `${code(`--${stray}`)} is for the ${code(PRESET)} preset. Put your agent's own option in \`--agent\`.`,
    );
  const agent =
    template === PRESET
      ? claudeCode({ turns, dollars: capOf(flags, 'max-dollars'), model })
      : customAgent(template, options.cwd);

  const { servers } = await loadConfig(options);
  const [server] = servers;
  if (!server || servers.length > 1)
    throw new UsageError(
      `A trial has one server. Give \`--server\` ${formatList(
        servers.map(({ name }) => code(name)),
        8,
        'or',
      )}.`,
    );
  const assumeReadOnly = [...server.assumeReadOnly, ...(flags['assume-read-only'] ?? [])];
  return { server, agent, task, limits, assumeReadOnly, pipe };
}

export function runOf(file: string, transcript: Transcript): TrialRun {
  const { startedAt, server, task, agent, limits, exchanges, answer, ending, prior } = transcript;
  const read = { turns: turnsOf(exchanges), tells: tellsOf(transcript) };
  return { file, startedAt, server, task, agent, limits, ending, ...read, answer, prior };
}

/** `prior` is a person's choice, and is written into the file. */
export function savedRun(file: string, prior?: number): TrialRun {
  const transcript = readTranscript(file);
  if (prior === undefined) return runOf(file, transcript);
  saveTranscript(file, { ...transcript, prior });
  return runOf(file, { ...transcript, prior });
}
