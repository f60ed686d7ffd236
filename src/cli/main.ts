// The command line: parse, run, print, and set the exit code.
import { parseChoice } from '../config/run-options.ts';
import { describeError } from '../core/model/errors.ts';
import { getExitCode } from '../core/model/report.ts';
import { escapeForLog } from '../core/report/escape-log.ts';
import '../features/register.ts';
import { handleCrashes } from '../io/process/crashes.ts';
import { print, toPrintError } from '../io/terminal/print.ts';
import { withProgress } from '../io/terminal/progress.ts';
import { FORMATS, type ReportFormat } from './formats.ts';
import { parseCommandLine } from './parse.ts';

async function main(argv: string[]): Promise<number> {
  // Git sets GIT_EXEC_PATH for every program that it starts.
  const isInHook = Boolean(process.env.GIT_EXEC_PATH ?? process.env.PRE_COMMIT);
  const hook = isInHook ? (await import('./git-hook.ts')).enterGitHook() : undefined;
  const parsed = parseCommandLine(argv);
  if (typeof parsed === 'number') return parsed;
  const { command, input } = parsed;
  const format = parseChoice('--format', input.flags.format, command.formats ?? []) ?? 'text';

  const running = command.run(input);
  const result = await (command.printsItself ? running : withProgress(running));
  if (typeof result === 'number') return result;
  if (typeof result === 'string') {
    print(escapeForLog(result));
    return 0;
  }
  print(await FORMATS[format as ReportFormat](result, input.flags.verbose));
  return Math.max(getExitCode(result), hook?.rejects(result) ? 1 : 0);
}

function exitWithError(error: unknown): void {
  // Node exits with 1 after a crash, but here 1 means that the check found a problem.
  process.exitCode = 2;
  process.stderr.write(escapeForLog(`menulock: ${describeError(error, Boolean(process.env.MENULOCK_DEBUG))}\n`));
}

// A reader that stops early, such as `head`, does not change the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') exitWithError(toPrintError(error));
});
handleCrashes(exitWithError);

main(process.argv.slice(2)).then((code) => (process.exitCode ??= code), exitWithError);
