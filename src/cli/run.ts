// From checked arguments to a printed report.
import { oneOf } from '../config/options.ts';
import { UsageError } from '../core/model/errors.ts';
import { exitCode } from '../core/model/report.ts';
import { suggest } from '../core/model/suggest.ts';
import { code } from '../core/model/text.ts';
import { logSafe } from '../core/report/log.ts';
import type { Arguments, Flag } from './arguments.ts';
import type { Command } from '../commands/command.ts';
import { COMMANDS } from './commands.ts';
import { FORMATS, type Format } from './formats.ts';
import { print } from '../io/terminal/print.ts';
import { withProgress } from '../io/terminal/progress.ts';
import { hasHelp, helpFor, overview } from './usage.ts';

function commandNamed(name: string): Command {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return command;
  throw new UsageError(`Unknown command ${code(name)}. ${suggest(name, Object.keys(COMMANDS).filter(hasHelp))}`);
}

const formatsOf = ({ formats }: Command) => formats ?? Object.keys(FORMATS);

export function helpOf(name = ''): string {
  if (!hasHelp(name)) return overview();
  const command = commandNamed(name);
  return helpFor(name, command.flags, formatsOf(command));
}

/** Prints the report and returns the exit code. */
export async function runCommand(args: Arguments): Promise<number> {
  const { name = '', operands, flags } = args;
  const command = commandNamed(name);
  const stray = Object.keys(flags).find((flag) => !command.flags.includes(flag as Flag));
  if (stray) throw new UsageError(`${code(name)} takes no ${code(`--${stray}`)}. See \`menulock ${name} --help\`.`);
  if (command.operands === 'one or more' ? !operands.length : !command.operands.includes(operands.length)) {
    throw new UsageError(`Wrong arguments for ${code(name)}. Write \`menulock ${command.usage}\`.`);
  }
  const format = oneOf('--format', flags.format, formatsOf(command)) ?? 'text';

  const report = await (command.prints ? command.run(args) : withProgress(command.run(args)));
  if (typeof report === 'number') return report;
  if (typeof report === 'string') {
    print(logSafe(report));
    return 0;
  }
  print(await FORMATS[format as Format](report, flags.verbose));
  return exitCode(report);
}
