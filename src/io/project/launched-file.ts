// Finds the file that a command starts. An unknown program, option or shell syntax gives no result, never a guess.
import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../files.ts';
import {
  findCargoFiles,
  findConsoleScriptModule,
  findPythonModuleFiles,
  readPackageScript,
  splitCommandWords,
} from './entry-files.ts';

interface KnownOptions {
  /** Options that take no value. */
  flags?: RegExp;
  /** Options whose value does not affect which file runs. */
  withValue?: RegExp;
  /** Options whose value is the folder to run in. */
  folder?: RegExp;
}

const NODE: KnownOptions = {
  flags:
    /^(?:--(?:no-[\w-]+|trace-[\w-]+|enable-source-maps|experimental-[\w-]*(?:types|modules)|allow-\w+|stdio|esm)|-A)$/,
  withValue: /^(?:-r|--(?:require|import|loader|env-file(?:-if-exists)?|conditions|tsconfig|max-old-space-size))$/,
};
const PYTHON: KnownOptions = { flags: /^-[uBEOsq]+$/, withValue: /^-[WX]$/ };
const NPM: KnownOptions = {
  flags: /^(?:-[sqy]|--(?:silent|quiet|yes|no-install))$/,
  withValue: /^--loglevel$/,
  folder: /^(?:-[Cw]|--(?:prefix|dir|cwd|workspace))$/,
};
const UV: KnownOptions = {
  flags: /^(?:-q|--(?:quiet|frozen|locked|no-sync|no-dev|offline|all-extras))$/,
  withValue: /^--(?:env-file|extra|group|python|with)$/,
  folder: /^--directory$/,
};

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py)$/;
const MAX_SCRIPT_DEPTH = 5;

interface Invocation {
  words: string[];
  folder: string;
}

const isFolder = (file: string) => fs.existsSync(file) && fs.statSync(file).isDirectory();

/** Skips the known options at the start. An unknown option stays first, where it matches no file or script. */
function skipOptions(invocation: Invocation, options: KnownOptions): Invocation {
  const [word = '', ...rest] = invocation.words;
  const [name = '', inline] = word.split(/=(.*)/s);
  if (options.flags?.test(name)) return skipOptions({ ...invocation, words: rest }, options);
  const [value = '', ...words] = inline === undefined ? rest : [inline, ...rest];
  if (options.withValue?.test(name)) return skipOptions({ ...invocation, words }, options);
  const folder = path.resolve(invocation.folder, value);
  return options.folder?.test(name) && isFolder(folder) ? skipOptions({ words, folder }, options) : invocation;
}

function skipSubcommand(invocation: Invocation, subcommand: RegExp, options: KnownOptions): Invocation {
  const { words, folder } = skipOptions(invocation, options);
  return skipOptions({ words: subcommand.test(words[0] ?? '') ? words.slice(1) : words, folder }, options);
}

function findSourceFile({ words: [word = ''], folder }: Invocation): string | undefined {
  const file = path.resolve(folder, word);
  return !word.startsWith('-') && SOURCE_FILE.test(word) && isFile(file) ? file : undefined;
}

function findNodeFile(invocation: Invocation): string | undefined {
  const { words, folder } = invocation;
  const named = words[0] && path.resolve(folder, words[0]);
  return (
    findSourceFile(invocation) ?? (named ? [`${named}.js`, path.join(named, 'package.json')].find(isFile) : undefined)
  );
}

function findPythonFile(invocation: Invocation): string | undefined {
  const [option, module = ''] = invocation.words;
  return option === '-m' ? findPythonModuleFiles(invocation.folder, module)[0] : findSourceFile(invocation);
}

function findPackageManagerFile(program: string, invocation: Invocation, depth: number): string | undefined {
  const start = skipSubcommand(invocation, /^run(?:-script)?$/, NPM);
  const [name = '', ...rest] = start.words;
  if (name === 'exec') return findInvokedFile(skipSubcommand({ ...start, words: rest }, /^--$/, NPM), depth);
  // npm also reads its own options after the script's name. The others pass them on.
  const { words, folder } = skipOptions({ ...start, words: rest }, program === 'npm' ? NPM : {});
  if (program === 'npm' && words.length && words[0] !== '--') return undefined;
  const script = readPackageScript(folder, name);
  if (script !== undefined) return findLaunchedFile(script, folder, depth + 1);
  return program === 'npm' ? undefined : findInvokedFile(start, depth);
}

function findInvokedFile({ words: [first = '', ...words], folder }: Invocation, depth: number): string | undefined {
  const rest = { words, folder };
  const program = path.basename(first).replace(/\.(?:exe|cmd)$/, '');
  if (/^(?:\w+=|(?:env|exec|cross-env)$)/.test(first)) return findInvokedFile(rest, depth);
  if (/^(?:node|tsx|ts-node|deno)$/.test(program)) return findNodeFile(skipSubcommand(rest, /^run$/, NODE));
  if (/^python[\d.]*$/.test(program)) return findPythonFile(skipOptions(rest, PYTHON));
  if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) return findPackageManagerFile(program, rest, depth);
  if (/^(?:npx|bunx)$/.test(program)) return findInvokedFile(skipOptions(rest, NPM), depth);
  if (/^(?:uv|poetry|pdm)$/.test(program)) {
    const inner = skipSubcommand(rest, /^run$/, UV);
    return findPythonFile(inner) ?? findInvokedFile(inner, depth);
  }
  if (program === 'cargo') return words[0] === 'run' ? findCargoFiles(folder, words)[0] : undefined;
  const module = findConsoleScriptModule(folder, program);
  return module ? findPythonModuleFiles(folder, module)[0] : findSourceFile({ words: [first], folder });
}

/** Returns an absolute path. In `npm run build && node dist/server.js`, the server is the last command. */
export function findLaunchedFile(command: string | string[], cwd: string, depth = 0): string | undefined {
  if (typeof command !== 'string') return findInvokedFile({ words: command, folder: cwd }, depth);
  const steps = command.trim().split('&&');
  if (depth > MAX_SCRIPT_DEPTH || steps.some((step) => /[;|&`()\n]/.test(step))) return undefined;
  let folder = cwd;
  for (const [program, target = ''] of steps.slice(0, -1).map(splitCommandWords)) {
    if (program === 'cd' || program === 'pushd') folder = path.resolve(folder, target);
  }
  return findInvokedFile({ words: splitCommandWords(steps.at(-1) ?? ''), folder }, depth);
}
