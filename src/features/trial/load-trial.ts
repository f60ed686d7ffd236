// Sets up a new trial from the flags, or loads and analyzes a saved one.
import { loadConfig } from '../../config/load.ts';
import type { Options } from '../../config/run-options.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code, formatList } from '../../core/model/text.ts';
import { CLAUDE_PRESET, createClaudeAgent, parseCustomAgent } from './agent.ts';
import { listTurns } from './analysis/agent-turns.ts';
import { findConfusionSignals } from './analysis/confusion-signals.ts';
import type { TrialFlags } from './options.ts';
import type { TrialSetup } from './setup.ts';
import { readTranscript, saveTranscript } from './transcript.ts';
import type { Transcript, TrialRun } from './types.ts';

const LIMIT_FLAGS = {
  'max-turns': { defaultValue: 20, max: 1000, pattern: /^\d+$/, noun: 'whole number' },
  'max-seconds': { defaultValue: 300, max: 86_400, pattern: /^\d*\.?\d+$/, noun: 'number' },
  'max-dollars': { defaultValue: 1, max: 1000, pattern: /^\d*\.?\d+$/, noun: 'number' },
};

function parseLimit(flags: TrialFlags, flag: keyof typeof LIMIT_FLAGS): number {
  const { defaultValue, max, pattern, noun } = LIMIT_FLAGS[flag];
  const text = flags[flag] ?? String(defaultValue);
  if (pattern.test(text) && Number(text) > 0 && Number(text) <= max) return Number(text);
  throw new UsageError(`${code(`--${flag}`)} cannot be ${code(text)}. Give a ${noun} above 0, up to ${max}.`);
}

export async function setUpTrial(
  options: Options,
  flags: TrialFlags,
  proxyCommand: TrialSetup['proxyCommand'],
): Promise<TrialSetup> {
  const { task, agent: template = CLAUDE_PRESET, model } = flags;
  if (!task?.trim()) throw new UsageError('`trial` needs `--task "…"`, or `--transcript FILE` to read a saved run.');
  const turns = parseLimit(flags, 'max-turns');
  const limits = { turns, seconds: parseLimit(flags, 'max-seconds'), allowWrites: flags['allow-writes'] ?? false };
  const presetFlag = (['model', 'max-dollars'] as const).find((flag) => flags[flag] !== undefined);
  if (presetFlag && template !== CLAUDE_PRESET)
    throw new UsageError(
      `${code(`--${presetFlag}`)} is for the ${code(CLAUDE_PRESET)} preset. Put your agent's own option in \`--agent\`.`,
    );
  const agent =
    template === CLAUDE_PRESET
      ? createClaudeAgent({ turns, dollars: parseLimit(flags, 'max-dollars'), model })
      : parseCustomAgent(template, options.cwd);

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
  return { server, agent, task, limits, assumeReadOnly, proxyCommand };
}

export function analyzeTranscript(file: string, transcript: Transcript): TrialRun {
  const { startedAt, server, task, agent, limits, exchanges, answer, ending, prior } = transcript;
  const analysis = { turns: listTurns(exchanges), tells: findConfusionSignals(transcript) };
  return { file, startedAt, server, task, agent, limits, ending, ...analysis, answer, prior };
}

/** If the user gave a `prior` score, it is saved in the file. */
export function loadSavedRun(file: string, prior?: number): TrialRun {
  const transcript = readTranscript(file);
  if (prior === undefined) return analyzeTranscript(file, transcript);
  saveTranscript(file, { ...transcript, prior });
  return analyzeTranscript(file, { ...transcript, prior });
}
