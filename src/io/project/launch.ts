// The file that a command is certain to start. Any program, option or shell syntax that is not listed here gives no answer.
import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../files.ts';
import { cargoFiles, consoleScript, moduleFiles, packageScript, wordsOf } from './entry.ts';

interface Options {
  /** Take no value. */
  flags?: RegExp;
  /** Take a value that has no bearing on which file runs. */
  valued?: RegExp;
  /** Take the folder to run in. */
  folder?: RegExp;
}

const NODE: Options = {
  flags:
    /^(?:--(?:no-[\w-]+|trace-[\w-]+|enable-source-maps|experimental-[\w-]*(?:types|modules)|allow-\w+|stdio|esm)|-A)$/,
  valued: /^(?:-r|--(?:require|import|loader|env-file(?:-if-exists)?|conditions|tsconfig|max-old-space-size))$/,
};
const PYTHON: Options = { flags: /^-[uBEOsq]+$/, valued: /^-[WX]$/ };
const NPM: Options = {
  flags: /^(?:-[sqy]|--(?:silent|quiet|yes|no-install))$/,
  valued: /^--loglevel$/,
  folder: /^(?:-[Cw]|--(?:prefix|dir|cwd|workspace))$/,
};
const UV: Options = {
  flags: /^(?:-q|--(?:quiet|frozen|locked|no-sync|no-dev|offline|all-extras))$/,
  valued: /^--(?:env-file|extra|group|python|with)$/,
  folder: /^--directory$/,
};

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py)$/;
const DEEPEST_SCRIPT = 5;

interface Invocation {
  words: string[];
  folder: string;
}

const isFolder = (place: string) => fs.existsSync(place) && fs.statSync(place).isDirectory();

/** Consumes the known options at the front. An unknown one stays first, where it matches no file or script. */
function skipOptions(invocation: Invocation, options: Options): Invocation {
  const [word = '', ...rest] = invocation.words;
  const [name = '', inline] = word.split(/=(.*)/s);
  if (options.flags?.test(name)) return skipOptions({ ...invocation, words: rest }, options);
  const [value = '', ...words] = inline === undefined ? rest : [inline, ...rest];
  if (options.valued?.test(name)) return skipOptions({ ...invocation, words }, options);
  const folder = path.resolve(invocation.folder, value);
  return options.folder?.test(name) && isFolder(folder) ? skipOptions({ words, folder }, options) : invocation;
}

function skipSubcommand(invocation: Invocation, subcommand: RegExp, options: Options): Invocation {
  const { words, folder } = skipOptions(invocation, options);
  return skipOptions({ words: subcommand.test(words[0] ?? '') ? words.slice(1) : words, folder }, options);
}

function sourceFile({ words: [word = ''], folder }: Invocation): string | undefined {
  const file = path.resolve(folder, word);
  return !word.startsWith('-') && SOURCE_FILE.test(word) && isFile(file) ? file : undefined;
}

function nodeFile(invocation: Invocation): string | undefined {
  const { words, folder } = invocation;
  const named = words[0] && path.resolve(folder, words[0]);
  return sourceFile(invocation) ?? (named ? [`${named}.js`, path.join(named, 'package.json')].find(isFile) : undefined);
}

function pythonFile(invocation: Invocation): string | undefined {
  const [option, module = ''] = invocation.words;
  return option === '-m' ? moduleFiles(invocation.folder, module)[0] : sourceFile(invocation);
}

function packageManagerFile(program: string, invocation: Invocation, depth: number): string | undefined {
  const start = skipSubcommand(invocation, /^run(?:-script)?$/, NPM);
  const [name = '', ...rest] = start.words;
  if (name === 'exec') return launchedBy(skipSubcommand({ ...start, words: rest }, /^--$/, NPM), depth);
  // npm also reads its own options after the script's name. The others pass them on.
  const { words, folder } = skipOptions({ ...start, words: rest }, program === 'npm' ? NPM : {});
  if (program === 'npm' && words.length && words[0] !== '--') return undefined;
  const script = packageScript(folder, name);
  if (script !== undefined) return launchedFile(script, folder, depth + 1);
  return program === 'npm' ? undefined : launchedBy(start, depth);
}

function launchedBy({ words: [first = '', ...words], folder }: Invocation, depth: number): string | undefined {
  const rest = { words, folder };
  const program = path.basename(first).replace(/\.(?:exe|cmd)$/, '');
  if (/^(?:\w+=|(?:env|exec|cross-env)$)/.test(first)) return launchedBy(rest, depth);
  if (/^(?:node|tsx|ts-node|deno)$/.test(program)) return nodeFile(skipSubcommand(rest, /^run$/, NODE));
  if (/^python[\d.]*$/.test(program)) return pythonFile(skipOptions(rest, PYTHON));
  if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) return packageManagerFile(program, rest, depth);
  if (/^(?:npx|bunx)$/.test(program)) return launchedBy(skipOptions(rest, NPM), depth);
  if (/^(?:uv|poetry|pdm)$/.test(program)) {
    const inner = skipSubcommand(rest, /^run$/, UV);
    return pythonFile(inner) ?? launchedBy(inner, depth);
  }
  if (program === 'cargo') return words[0] === 'run' ? cargoFiles(folder, words)[0] : undefined;
  const module = consoleScript(folder, program);
  return module ? moduleFiles(folder, module)[0] : sourceFile({ words: [first], folder });
}

/** Absolute. In `npm run build && node dist/server.js`, the server is the last command. */
export function launchedFile(command: string | string[], cwd: string, depth = 0): string | undefined {
  if (typeof command !== 'string') return launchedBy({ words: command, folder: cwd }, depth);
  const steps = command.trim().split('&&');
  if (depth > DEEPEST_SCRIPT || steps.some((step) => /[;|&`()\n]/.test(step))) return undefined;
  let folder = cwd;
  for (const [program, target = ''] of steps.slice(0, -1).map(wordsOf)) {
    if (program === 'cd' || program === 'pushd') folder = path.resolve(folder, target);
  }
  return launchedBy({ words: wordsOf(steps.at(-1) ?? ''), folder }, depth);
}
