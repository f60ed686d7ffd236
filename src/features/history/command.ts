// `menulock history`: it has a report, and formats, of its own.
import type { CommandInput } from '../../commands/command.ts';
import { oneOf } from '../../config/options.ts';
import { count } from '../../core/model/text.ts';
import { renderJson } from '../../core/report/json.ts';
import { logSafe } from '../../core/report/log.ts';
import { supportsColor } from '../../io/terminal/colour.ts';
import { print } from '../../io/terminal/print.ts';
import { Progress } from '../../io/terminal/progress.ts';
import { history, type HistoryFlags } from './collect.ts';
import { historyAsCsv } from './render/csv.ts';
import { historyAsMarkdown } from './render/markdown.ts';
import { historyAsText } from './render/text.ts';
import type { History } from './types.ts';

const FORMATS = {
  text: (report: History, verbose?: boolean) => historyAsText(report, { colour: supportsColor(process.env), verbose }),
  markdown: (report: History, verbose?: boolean) => logSafe(historyAsMarkdown(report, verbose)),
  json: renderJson,
  csv: (report: History) => logSafe(historyAsCsv(report)),
};

export async function runHistory({
  operands: [spec = ''],
  options,
  flags,
}: CommandInput<HistoryFlags>): Promise<number> {
  const format = oneOf('--format', flags.format, Object.keys(FORMATS) as (keyof typeof FORMATS)[]) ?? 'text';
  let progress: Progress | undefined;
  const report = await history(spec, options, flags, {
    start(total) {
      process.stderr.write(
        `Installing and starting ${count(total, 'version')}. This runs third-party code with your rights, in no sandbox. ` +
          `Install scripts are ${options.installScripts ? 'on' : 'off'}.\n`,
      );
      progress = new Progress(total);
    },
    step: (outcome) => progress?.step(outcome),
  }).finally(() => progress?.end());
  print(FORMATS[format](report, flags.verbose));
  return report.complete ? 0 : 2;
}
