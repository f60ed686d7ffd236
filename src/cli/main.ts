import { version } from '../../package.json';
import { messageOf, UsageError } from '../core/model/errors.ts';
import { logSafe } from '../core/report/log.ts';
import { readArguments } from './arguments.ts';
import { cannotPrint, print } from '../io/terminal/print.ts';
import { helpOf, runCommand } from './run.ts';

async function main(argv: string[]): Promise<number> {
  const args = readArguments(argv);
  const { flags, name, operands } = args;
  if (flags.version) print(`${version}\n`);
  else if (flags.help || name === 'help') print(helpOf(name === 'help' ? operands[0] : name));
  else if (name !== undefined) return runCommand(args);
  else process.stderr.write(helpOf());
  return (name ?? flags.version ?? flags.help) ? 0 : 2;
}

function refuse(error: unknown): void {
  // Node's own exit code for a crash is 1, which here would mean that something was shown to be wrong.
  process.exitCode = 2;
  const message =
    error instanceof UsageError ? error.message : `the run stopped on an unexpected error: ${messageOf(error)}`;
  process.stderr.write(logSafe(`menulock: ${message}\n`));
}

// A reader that stops early, such as `head`, does not change the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') refuse(cannotPrint(error));
});
process.on('uncaughtException', (error) => {
  refuse(error);
  process.exit();
});

main(process.argv.slice(2)).then((code) => (process.exitCode ??= code), refuse);
