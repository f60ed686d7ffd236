import { version } from '../../package.json';
import { messageOf, UsageError } from '../model/errors.ts';
import { readArguments } from './arguments.ts';
import { USAGE } from './usage.ts';

async function main(argv: string[]): Promise<number> {
  const args = readArguments(argv);
  if (args.flags.version || args.flags.help || args.name === 'help') {
    process.stdout.write(args.flags.version ? `${version}\n` : USAGE);
    return 0;
  }
  if (args.name !== undefined) return (await import('./commands.ts')).runCommand(args);
  process.stderr.write(USAGE);
  return 2;
}

async function refuse(error: unknown): Promise<void> {
  // Node's own exit code for a crash is 1, which here would mean that something was shown to be wrong.
  process.exitCode = 2;
  const { logSafe } = await import('../report/text.ts');
  const message =
    error instanceof UsageError ? error.message : `the run stopped on an unexpected error: ${messageOf(error)}`;
  process.stderr.write(logSafe(`menulock: ${message}\n`));
}

// A reader that stops early, such as `head`, does not change the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') void refuse(new UsageError(`cannot write the report (${error.message}).`));
});
process.on('uncaughtException', (error) => void refuse(error).then(() => process.exit()));

main(process.argv.slice(2)).then((code) => (process.exitCode ??= code), refuse);
