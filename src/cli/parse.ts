// Parses the command line with commander, which also writes the help.
import { CommanderError, Option, Command as Parser } from 'commander';
import { version } from '../../package.json';
import { COMMANDS, FEATURE_FLAGS, type Command, type CommandInput, type OptionSpecs } from '../commands/command.ts';
import { UsageError } from '../core/model/errors.ts';
import { code } from '../core/model/text.ts';
import { print } from '../io/terminal/print.ts';
import { toOptions } from './options.ts';

const SERVER_HELP = `
SERVER is "-- COMMAND ARGS…", "--url URL", or both for an HTTP server that menulock starts.
It may be "--package npm:NAME@VERSION" or "pypi:NAME@VERSION", with its arguments after "--".
Without it, menulock uses every server in menulock.yml.`;

const FOOTER = `
"menulock COMMAND --help" lists a command's options. Exit code: 0 pass, 1 fail, 2 could not check.`;

const formatExamples = (lines: string[]) => ['\nExamples:', ...lines.map((line) => `  menulock ${line}`)].join('\n');

function listOptions({ name, options, formats }: Command): OptionSpecs {
  const all = { ...options };
  for (const flag of FEATURE_FLAGS) if (flag.commands.includes(name)) all[flag.name] = flag;
  if (formats) all.format = { value: 'FORMAT', description: `${formats.join(', ')} (default: text)` };
  return all;
}

function addCommand(program: Parser, command: Command, onParsed: (operands: string[], flags: object) => void): void {
  const { name, summary, operands = '', usage = operands, examples, hidden } = command;
  const parser = program.command(`${name} ${operands}`, { hidden }).description(summary).usage(usage);
  if (usage.includes('SERVER')) parser.addHelpText('after', SERVER_HELP);
  parser.addHelpText('after', formatExamples(examples.map((example) => `${name} ${example}`)));

  const flags: Record<string, unknown> = {};
  for (const [flag, { value, description, repeatable }] of Object.entries(listOptions(command))) {
    parser.addOption(new Option(`--${flag}${value ? ` <${value}>` : ''}`, description));
    parser.on(`option:${flag}`, (given: string | undefined) => {
      flags[flag] = repeatable ? [flags[flag] ?? [], given].flat() : (given ?? true);
    });
  }
  parser.action(() => onParsed(parser.args, flags));
}

/** Options may come before the command's name, which commander does not allow. */
function moveNameFirst(args: string[]): string[] {
  const takesValue = (arg: string) => COMMANDS.some((command) => listOptions(command)[arg.slice(2)]?.value);
  let index = 0;
  for (let arg; (arg = args[index])?.startsWith('-');) index += takesValue(arg) ? 2 : 1;
  return [...args.slice(index, index + 1), ...args.toSpliced(index, 1)];
}

/** Rewrites commander's message in the style of menulock's own, and adds the next step. */
function toUsageError(error: CommanderError, name = ''): UsageError {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  const help = `See \`menulock ${command ? `${name} ` : ''}--help\`.`;
  const [, text = '', suggestion] = /^error: (.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(error.message) ?? [];
  // The value of an unknown option may be a secret.
  const cause = text.replace(/(?<='-[^=']*)=.*'/s, "'").replace(/'([^']*)'/g, (_, word: string) => code(word));
  const sentences = [`${cause.replace(/^./, (first) => first.toUpperCase())}.`];
  if (suggestion) sentences.push(`Did you mean ${suggestion.replace(/[\w-]+(?=,|$)/g, (word) => code(word))}?`);

  if (error.code === 'commander.unknownOption') {
    const flag = /--([\w-]+)/.exec(cause)?.[1] ?? '';
    if (command && COMMANDS.some((other) => Object.hasOwn(listOptions(other), flag)))
      return new UsageError(`${code(name)} takes no ${code(`--${flag}`)}. ${help}`);
    sentences.push("The server's own options go after `--`.");
  } else if (command && ['commander.missingArgument', 'commander.excessArguments'].includes(error.code)) {
    const usage = (command.usage ?? command.operands ?? '').replace('SERVER', '-- COMMAND');
    sentences.push(`Write \`menulock ${name} ${usage}\`.`);
  }
  // PowerShell removes a bare `--` before it starts a script, and npm installs programs as scripts on Windows.
  if (process.platform === 'win32' && ['commander.unknownOption', 'commander.excessArguments'].includes(error.code))
    sentences.push('In PowerShell, write `--` in quotes: `"--"`.');
  return new UsageError([...sentences, help].join(' '));
}

/** Returns an exit code if there is nothing to run, as after `--help`. */
export function parseCommandLine(argv: string[]): { command: Command; input: CommandInput } | number {
  const separator = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const serverWords = separator < argv.length ? argv.slice(separator + 1) : undefined;
  let args = moveNameFirst(argv.slice(0, separator));
  if (args[0] === 'help') args = [...args.slice(1, 2), '--help'];

  const firstExample = (name: string) => COMMANDS.find((command) => command.name === name)?.examples[0];
  const examples = ['init', 'check', 'diff', 'lint']
    .filter(firstExample)
    .map((name) => `${name} ${firstExample(name) ?? ''}`);
  const program = new Parser('menulock')
    .description('menulock records what an MCP server offers, and tells you what a change breaks.')
    .usage('COMMAND [OPTIONS]')
    .version(version, '-v, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand(false)
    .configureHelp({ helpWidth: 120, subcommandTerm: (parser) => `menulock ${parser.name()} ${parser.usage()}` })
    .configureOutput({ writeOut: print, outputError: () => undefined })
    .addHelpText('after', [SERVER_HELP, formatExamples(examples), FOOTER].join('\n'))
    .exitOverride();

  let parsed: ReturnType<typeof parseCommandLine> = 2;
  // The other commands are needed only for the overview and for suggestions.
  const named = COMMANDS.filter(({ name }) => name === args[0]);
  for (const command of named.length ? named : COMMANDS) {
    addCommand(program, command, (operands, flags) => {
      parsed = { command, input: { operands, flags, options: toOptions(flags, operands, serverWords) } };
    });
  }
  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // With no command, commander has already written the help to stderr.
    if (error.code === 'commander.help') return 2;
    if (error.exitCode === 0) return 0;
    throw toUsageError(error, args[0]);
  }
  return parsed;
}
