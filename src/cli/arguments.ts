// The command line, taken apart and checked.
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import type { Options } from '../config/options.ts';
import { UsageError } from '../core/model/errors.ts';
import { suggest } from '../core/model/suggest.ts';
import { code } from '../core/model/text.ts';
import { isPackageSpec } from '../io/npm/spec.ts';

/** The options that only `trial` has. */
export const TRIAL_FLAGS = {
  task: { type: 'string' },
  run: { type: 'boolean' },
  agent: { type: 'string' },
  model: { type: 'string' },
  'max-turns': { type: 'string' },
  'max-seconds': { type: 'string' },
  'max-dollars': { type: 'string' },
  'allow-writes': { type: 'boolean' },
  save: { type: 'string' },
  transcript: { type: 'string', multiple: true },
  prior: { type: 'string' },
} as const;

const FLAGS = {
  format: { type: 'string' },
  'fail-on': { type: 'string' },
  'on-incomplete': { type: 'string' },
  config: { type: 'string' },
  server: { type: 'string' },
  snapshot: { type: 'string' },
  'previous-snapshot': { type: 'string' },
  url: { type: 'string' },
  package: { type: 'string' },
  bin: { type: 'string' },
  'install-scripts': { type: 'boolean' },
  env: { type: 'string', multiple: true },
  header: { type: 'string', multiple: true },
  timeout: { type: 'string' },
  base: { type: 'string' },
  catalog: { type: 'boolean' },
  fix: { type: 'boolean' },
  last: { type: 'string' },
  range: { type: 'string' },
  'as-published': { type: 'boolean' },
  cache: { type: 'string' },
  fresh: { type: 'boolean' },
  reorder: { type: 'boolean' },
  scenario: { type: 'string' },
  auto: { type: 'boolean' },
  init: { type: 'boolean' },
  plan: { type: 'boolean' },
  'open-world': { type: 'boolean' },
  'assume-read-only': { type: 'string', multiple: true },
  verbose: { type: 'boolean' },
  'client-id': { type: 'string' },
  scope: { type: 'string' },
  port: { type: 'string' },
  uses: { type: 'string' },
  reason: { type: 'string' },
  ...TRIAL_FLAGS,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Flag = keyof typeof FLAGS;

function parse(args: string[]) {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const unknown = tokens.find((token) => token.kind === 'option' && !Object.hasOwn(FLAGS, token.name));
  if (unknown?.kind === 'option') {
    const known = Object.keys(FLAGS).map((flag) => `--${flag}`);
    throw new UsageError(
      `Unknown option ${code(unknown.rawName)}. ${suggest(unknown.rawName, known)} The server's own options go after \`--\`.`,
    );
  }
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split('\n')[0] ?? ''} See \`menulock --help\`.`);
  }
}

/** One word with spaces in it is a quoted command line, unless it is a program's path. */
function commandOf(words: string[]): string | string[] {
  const [first] = words;
  if (!first) throw new UsageError('Nothing follows `--`. Give the command that starts the server.');
  return words.length === 1 && /\s/.test(first) && !fs.existsSync(first) ? first : words;
}

export function readArguments(argv: string[]) {
  const split = argv.indexOf('--');
  const { values: flags, positionals } = parse(split < 0 ? argv : argv.slice(0, split));
  const [name, ...operands] = positionals;
  const rest = split < 0 ? undefined : argv.slice(split + 1);
  // A package brings its own program, so the words after `--` are that program's arguments.
  const isPackaged = flags.package !== undefined || operands.some(isPackageSpec);
  const options: Options = {
    cwd: process.cwd(),
    environment: process.env,
    command: rest && !isPackaged ? commandOf(rest) : undefined,
    url: flags.url,
    package: flags.package,
    args: isPackaged ? rest : undefined,
    bin: flags.bin,
    installScripts: flags['install-scripts'],
    config: flags.config,
    server: flags.server,
    snapshot: flags.snapshot,
    previousSnapshot: flags['previous-snapshot'],
    env: flags.env,
    headers: flags.header,
    timeout: flags.timeout,
    catalog: flags.catalog,
    failOn: flags['fail-on'],
    onIncomplete: flags['on-incomplete'],
  };
  return { name, operands, flags, options };
}

export type Arguments = ReturnType<typeof readArguments>;
