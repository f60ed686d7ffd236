// `menulock history`, which has its own report type and output formats.
import type { CommandInput } from '../../commands/command.ts';
import { count } from '../../core/model/text.ts';
import { escapeForLog } from '../../core/report/escape-log.ts';
import { renderJson } from '../../core/report/json-report.ts';
import { supportsColor } from '../../io/terminal/color.ts';
import { print } from '../../io/terminal/print.ts';
import { Progress } from '../../io/terminal/progress.ts';
import { collectHistory } from './collect-history.ts';
import type { HistoryFlags } from './options.ts';
import { renderHistoryAsCsv } from './render/csv.ts';
import { renderHistoryAsMarkdown } from './render/markdown.ts';
import { renderHistoryAsText } from './render/text.ts';
import type { HistoryReport } from './types.ts';

const FORMATS = {
  text: (report: HistoryReport, verbose?: boolean) =>
    renderHistoryAsText(report, { color: supportsColor(process.env), verbose }),
  markdown: (report: HistoryReport, verbose?: boolean) => escapeForLog(renderHistoryAsMarkdown(report, verbose)),
  json: renderJson,
  csv: (report: HistoryReport) => escapeForLog(renderHistoryAsCsv(report)),
};

export async function runHistory({
  operands: [spec = ''],
  options,
  flags,
}: CommandInput<HistoryFlags>): Promise<number> {
  const format = (flags.format ?? 'text') as keyof typeof FORMATS;
  let progress: Progress | undefined;
  const report = await collectHistory(spec, options, flags, {
    start(total) {
      process.stderr.write(
        `Installing and starting ${count(total, 'version')}. This runs third-party code with your permissions and no sandbox. ` +
          `Install scripts are ${options.installScripts ? 'on' : 'off'}.\n`,
      );
      progress = new Progress(total);
    },
    step: (outcome) => progress?.step(outcome),
  }).finally(() => progress?.end());
  print(FORMATS[format](report, flags.verbose));
  return report.complete ? 0 : 2;
}
