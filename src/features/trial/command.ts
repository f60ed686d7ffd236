// `menulock trial`: it has a report, and formats, of its own.
import path from 'node:path';
import type { CommandInput } from '../../commands/command.ts';
import { oneOf } from '../../config/options.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';
import { renderJson } from '../../core/report/json.ts';
import { logSafe } from '../../core/report/log.ts';
import { withActivity } from '../../io/process/activity.ts';
import { supportsColor } from '../../io/terminal/colour.ts';
import { print } from '../../io/terminal/print.ts';
import { withProgress } from '../../io/terminal/progress.ts';
import { runOf, savedRun, setUp } from './load.ts';
import type { TrialFlags } from './options.ts';
import { asMarkdown, asText, type Block } from './render/blocks.ts';
import { planBlocks } from './render/plan.ts';
import { trialBlocks } from './render/runs.ts';
import { runAgent } from './run.ts';
import { planOf } from './setup.ts';
import { isWhole, PRIOR_LEVELS, type TrialRun } from './types.ts';

const FORMATS = {
  text: (blocks: Block[]) => asText(blocks, supportsColor(process.env)),
  markdown: (blocks: Block[]) => logSafe(asMarkdown(blocks)),
  json: (_: Block[], data: object) => renderJson({ report: 1, ...data }),
};
const FOR_READING = ['transcript', 'prior', 'format', 'verbose'];

function savedRuns(files: string[], { flags, options }: CommandInput<TrialFlags>): TrialRun[] {
  const stray = options.command ? '' : Object.keys(flags).find((flag) => !FOR_READING.includes(flag));
  if (stray !== undefined)
    throw new UsageError(
      `\`--transcript\` reads a saved run. Leave out ${code(`--${stray}`)}, or name a new run's file with \`--save\`.`,
    );
  if (files.length > 2) throw new UsageError('Two runs can be set side by side. Give `--transcript` once or twice.');
  const prior = oneOf('--prior', flags.prior, Object.keys(PRIOR_LEVELS));
  if (prior !== undefined && files.length > 1)
    throw new UsageError('`--prior` is for one run. Give one `--transcript`.');
  return files.map((file) => savedRun(file, prior === undefined ? undefined : Number(prior)));
}

export async function runTrial(args: CommandInput<TrialFlags>): Promise<number> {
  const { flags, options } = args;
  const render = FORMATS[oneOf('--format', flags.format, Object.keys(FORMATS) as (keyof typeof FORMATS)[]) ?? 'text'];
  function show(runs: TrialRun[]): number {
    print(render(trialBlocks(runs, flags.verbose), { runs, priorLevels: PRIOR_LEVELS }));
    return runs.every(({ ending }) => isWhole(ending)) ? 0 : 2;
  }
  if (flags.transcript) return show(savedRuns(flags.transcript, args));
  if (flags.prior !== undefined)
    throw new UsageError('Prior is chosen after reading a run. Give `--prior` with `--transcript FILE`.');

  const setup = await setUp(options, flags, [process.execPath, path.join(__dirname, 'cli.cjs'), 'trial-proxy']);
  if (!flags.run) {
    const plan = planOf(setup);
    print(render(planBlocks(plan), { plan }));
    return 0;
  }
  const announce = (name: string) =>
    process.stderr.write(logSafe(`Starting the agent. The transcript goes to ${name}\n`));
  const { file, transcript } = await withProgress(
    withActivity('The agent is at work', () => runAgent(setup, flags.save, announce)),
  );
  return show([runOf(file, transcript)]);
}
