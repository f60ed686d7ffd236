// Guesses which source files a server's command starts, without running it.
import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../files.ts';

const SCRIPT = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|sh)$/;
const BUILD_FOLDER = /^(?:dist|build|out|lib)$/;
const CHANGE_DIRECTORY_ARGS = ['cd', '--directory', '--project', '--prefix', '--cwd', '--dir', '-C'];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--config'];
const RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;

const readOrEmpty = (file: string) => (isFile(file) ? fs.readFileSync(file, 'utf8') : '');

export const splitCommandWords = (command: string | string[]): string[] =>
  typeof command === 'string'
    ? (command.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''))
    : command;

/** Maps built output back to its source file, because a bundler drops the header comment. */
function findSourceFile(file: string): string[] {
  const parts = file.split(path.sep);
  const buildIndex = parts.findLastIndex((part) => BUILD_FOLDER.test(part));
  const [folder, rest] = [parts.slice(0, buildIndex).join(path.sep), parts.slice(buildIndex + 1).join(path.sep)];
  const stems =
    buildIndex < 0 || !/\.[cm]?js$/.test(file) ? [] : ['src', '.'].map((src) => path.join(folder, src, rest));
  const sources = stems.flatMap((stem) => ['ts', 'mts', 'cts', 'tsx', 'js'].map((end) => stem.replace(/\w+$/, end)));
  return [...sources, file].filter(isFile).slice(0, 1);
}

export function findPythonModuleFiles(folder: string, module: string): string[] {
  const stems = ['.', 'src'].map((src) => path.join(folder, src, ...module.split('.')));
  const inside = ['__main__.py', '__init__.py', 'server.py'];
  return stems.flatMap((stem) => [`${stem}.py`, ...inside.map((name) => path.join(stem, name))]).filter(isFile);
}

export function readPackageScript(folder: string, name: string): string | undefined {
  try {
    const { scripts } = JSON.parse(readOrEmpty(path.join(folder, 'package.json'))) as {
      scripts?: Record<string, unknown>;
    };
    return typeof scripts?.[name] === 'string' ? scripts[name] : undefined;
  } catch {
    return undefined;
  }
}

/** Finds the module behind one of a Python project's console scripts: `name = "module:function"`. */
export function findConsoleScriptModule(folder: string, name: string): string | undefined {
  const lines = readOrEmpty(path.join(folder, 'pyproject.toml')).matchAll(
    /^"?([\w.-]+)"?\s*=\s*["']([\w.]+):[\w.]+["']/gm,
  );
  return Array.from(lines).find((line) => line[1] === name)?.[2];
}

/** `name` is a Go package's folder or import path. Returns the files that may contain the package comment. */
function findGoFiles(folder: string, name: string): string[] {
  const module = /^module\s+(\S+)/m.exec(readOrEmpty(path.join(folder, 'go.mod')))?.[1];
  const isInModule = module !== undefined && `${name}/`.startsWith(`${module}/`);
  const home = path.resolve(folder, isInModule ? `.${name.slice(module.length)}` : name);
  const names = new Set(['doc', 'main', path.basename(home), 'server']);
  return [...names].map((stem) => path.join(home, `${stem}.go`)).filter(isFile);
}

/** `words` are the arguments of `cargo`. Those after `--` are passed to the server. */
export function findCargoFiles(folder: string, words: string[]): string[] {
  const end = words.indexOf('--');
  const cargoArgs = (end < 0 ? words : words.slice(0, end)).flatMap((word) => word.split('='));
  const option = (...flags: string[]) => cargoArgs.find((_, index) => flags.includes(cargoArgs[index - 1] ?? ''));
  const root = path.dirname(path.resolve(folder, option('--manifest-path') ?? 'Cargo.toml'));
  const [member, bin, example] = [option('-p', '--package'), option('--bin'), option('--example')];
  const isNamed = (crate: string, name: string) =>
    Array.from(readOrEmpty(path.join(crate, 'Cargo.toml')).matchAll(/^name\s*=\s*["'](.+?)["']/gm)).some(
      (line) => line[1] === name,
    );
  const crate = member
    ? [root, path.join(root, member), path.join(root, 'crates', member)].find((each) => isNamed(each, member))
    : root;
  if (crate === undefined) return [];
  const stem = example ? `examples/${example}` : bin && `src/bin/${bin}`;
  const isMain = !example && (!bin || isNamed(crate, bin));
  const files = [...(stem ? [`${stem}.rs`, `${stem}/main.rs`] : []), ...(isMain ? ['src/main.rs'] : [])];
  return files
    .map((file) => path.join(crate, file))
    .filter(isFile)
    .slice(0, 1);
}

/** Returns absolute paths. `folder` is the command's final working directory. */
export function findEntryFiles(
  command: string | string[],
  cwd: string,
  depth = 0,
): { files: string[]; folder: string } {
  const words = splitCommandWords(command);
  let folder = cwd;
  const findFilesForWord = (word: string, before: string, earlier: string[]): string[] => {
    if (before === '-m') return findPythonModuleFiles(folder, word);
    const script = word.replace(/(?<=\.py):\w+$/, '');
    if (SCRIPT.test(script)) return findSourceFile(path.resolve(folder, script));
    const follows = (program: string) => earlier.some((each) => path.basename(each, '.exe') === program);
    if (follows('go') && earlier.includes('run')) return findGoFiles(folder, word);
    if (follows('cargo') && word === 'run') return findCargoFiles(folder, words.slice(earlier.length));
    const inner = depth < 3 && earlier.some((each) => RUNNERS.test(each)) ? readPackageScript(folder, word) : undefined;
    if (inner) return findEntryFiles(inner, folder, depth + 1).files;
    const module = findConsoleScriptModule(folder, path.basename(word));
    return module ? findPythonModuleFiles(folder, module) : [];
  };
  let found: string[] = [];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? '';
    // In `npm run build && node dist/server.js` the server is the last command.
    if (word === '&&') found = [];
    else if (found.length || PRELOAD_FLAGS.includes(before)) continue;
    else if (CHANGE_DIRECTORY_ARGS.includes(before)) folder = path.resolve(folder, word);
    else found = findFilesForWord(word, before, words.slice(0, index));
  }
  return { files: found, folder };
}
