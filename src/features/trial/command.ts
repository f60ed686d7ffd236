// `menulock trial`, which has its own report type and output formats.
import path from 'node:path';
import type { CommandInput } from '../../commands/command.ts';
import { parseChoice } from '../../config/run-options.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';
import { escapeForLog } from '../../core/report/escape-log.ts';
import { renderJson } from '../../core/report/json-report.ts';
import { withActivity } from '../../io/process/activity.ts';
import { supportsColor } from '../../io/terminal/color.ts';
import { print } from '../../io/terminal/print.ts';
import { withProgress } from '../../io/terminal/progress.ts';
import { analyzeTranscript, loadSavedRun, setUpTrial } from './load-trial.ts';
import type { TrialFlags } from './options.ts';
import { renderBlocksAsMarkdown, renderBlocksAsText, type ReportBlock } from './render/blocks.ts';
import { buildPlanBlocks } from './render/trial-plan.ts';
import { buildTrialBlocks } from './render/trial-runs.ts';
import { runAgent } from './run-agent.ts';
import { buildTrialPlan } from './setup.ts';
import { isCompleteRun, PRIOR_LEVELS, type TrialRun } from './types.ts';

const FORMATS = {
  text: (blocks: ReportBlock[]) => renderBlocksAsText(blocks, supportsColor(process.env)),
  markdown: (blocks: ReportBlock[]) => escapeForLog(renderBlocksAsMarkdown(blocks)),
  json: (_: ReportBlock[], data: object) => renderJson({ report: 1, ...data }),
};
const TRANSCRIPT_FLAGS = ['transcript', 'prior', 'format', 'verbose'];

function loadSavedRuns(files: string[], { flags, options }: CommandInput<TrialFlags>): TrialRun[] {
  const extraFlag = options.command ? '' : Object.keys(flags).find((flag) => !TRANSCRIPT_FLAGS.includes(flag));
  if (extraFlag !== undefined)
    throw new UsageError(
      `\`--transcript\` reads a saved run. Leave out ${code(`--${extraFlag}`)}, or name a new run's file with \`--save\`.`,
    );
  if (files.length > 2) throw new UsageError('At most two runs can be compared. Give `--transcript` once or twice.');
  const prior = parseChoice('--prior', flags.prior, Object.keys(PRIOR_LEVELS));
  if (prior !== undefined && files.length > 1)
    throw new UsageError('`--prior` is for one run. Give one `--transcript`.');
  return files.map((file) => loadSavedRun(file, prior === undefined ? undefined : Number(prior)));
}

export async function runTrial(args: CommandInput<TrialFlags>): Promise<number> {
  const { flags, options } = args;
  const render = FORMATS[(flags.format ?? 'text') as keyof typeof FORMATS];
  function show(runs: TrialRun[]): number {
    print(render(buildTrialBlocks(runs, flags.verbose), { runs, priorLevels: PRIOR_LEVELS }));
    return runs.every(({ ending }) => isCompleteRun(ending)) ? 0 : 2;
  }
  if (flags.transcript) return show(loadSavedRuns(flags.transcript, args));
  if (flags.prior !== undefined)
    throw new UsageError('Prior is chosen after reading a run. Give `--prior` with `--transcript FILE`.');

  const setup = await setUpTrial(options, flags, [process.execPath, path.join(__dirname, 'cli.cjs'), 'trial-proxy']);
  if (!flags.run) {
    const plan = buildTrialPlan(setup);
    print(render(buildPlanBlocks(plan), { plan }));
    return 0;
  }
  const announce = (name: string) =>
    process.stderr.write(escapeForLog(`Starting the agent. The transcript goes to ${name}\n`));
  const { file, transcript } = await withProgress(
    withActivity('The agent is running', () => runAgent(setup, flags.save, announce)),
  );
  return show([analyzeTranscript(file, transcript)]);
}
