// The source files that a server's command starts, as far as its words tell.
import fs from 'node:fs';
import path from 'node:path';
import { isFile } from '../files.ts';

const SCRIPT = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|sh)$/;
const BUILT = /^(?:dist|build|out|lib)$/;
const MOVES = ['cd', '--directory', '--project', '--prefix', '--cwd', '--dir', '-C'];
const PRELOADS = ['-r', '--require', '--import', '--loader', '--config'];
const RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;

const textOf = (file: string) => (isFile(file) ? fs.readFileSync(file, 'utf8') : '');

export const wordsOf = (command: string | string[]): string[] =>
  typeof command === 'string'
    ? (command.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''))
    : command;

/** A bundler drops the header comment, so built output stands for the source that it came from. */
function sourceOf(file: string): string[] {
  const parts = file.split(path.sep);
  const at = parts.findLastIndex((part) => BUILT.test(part));
  const [folder, rest] = [parts.slice(0, at).join(path.sep), parts.slice(at + 1).join(path.sep)];
  const stems = at < 0 || !/\.[cm]?js$/.test(file) ? [] : ['src', '.'].map((src) => path.join(folder, src, rest));
  const sources = stems.flatMap((stem) => ['ts', 'mts', 'cts', 'tsx', 'js'].map((end) => stem.replace(/\w+$/, end)));
  return [...sources, file].filter(isFile).slice(0, 1);
}

export function moduleFiles(folder: string, module: string): string[] {
  const stems = ['.', 'src'].map((src) => path.join(folder, src, ...module.split('.')));
  const inside = ['__main__.py', '__init__.py', 'server.py'];
  return stems.flatMap((stem) => [`${stem}.py`, ...inside.map((name) => path.join(stem, name))]).filter(isFile);
}

export function packageScript(folder: string, name: string): string | undefined {
  try {
    const { scripts } = JSON.parse(textOf(path.join(folder, 'package.json'))) as { scripts?: Record<string, unknown> };
    return typeof scripts?.[name] === 'string' ? scripts[name] : undefined;
  } catch {
    return undefined;
  }
}

/** The module behind one of a Python project's console scripts: `name = "module:function"`. */
export function consoleScript(folder: string, name: string): string | undefined {
  const lines = textOf(path.join(folder, 'pyproject.toml')).matchAll(/^"?([\w.-]+)"?\s*=\s*["']([\w.]+):[\w.]+["']/gm);
  return Array.from(lines).find((line) => line[1] === name)?.[2];
}

/** A package is named by its folder or by its import path, and its comment may stand in any of these files. */
function goFiles(folder: string, name: string): string[] {
  const module = /^module\s+(\S+)/m.exec(textOf(path.join(folder, 'go.mod')))?.[1];
  const isOwn = module !== undefined && `${name}/`.startsWith(`${module}/`);
  const home = path.resolve(folder, isOwn ? `.${name.slice(module.length)}` : name);
  const names = new Set(['doc', 'main', path.basename(home), 'server']);
  return [...names].map((stem) => path.join(home, `${stem}.go`)).filter(isFile);
}

/** `words` follow `cargo`. Those after `--` are the server's own. */
export function cargoFiles(folder: string, words: string[]): string[] {
  const end = words.indexOf('--');
  const own = (end < 0 ? words : words.slice(0, end)).flatMap((word) => word.split('='));
  const option = (...flags: string[]) => own.find((_, index) => flags.includes(own[index - 1] ?? ''));
  const root = path.dirname(path.resolve(folder, option('--manifest-path') ?? 'Cargo.toml'));
  const [member, bin, example] = [option('-p', '--package'), option('--bin'), option('--example')];
  const isNamed = (crate: string, name: string) =>
    Array.from(textOf(path.join(crate, 'Cargo.toml')).matchAll(/^name\s*=\s*["'](.+?)["']/gm)).some(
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

/** Absolute. `folder` is where the command ends up running. */
export function entryOf(command: string | string[], cwd: string, depth = 0): { files: string[]; folder: string } {
  const words = wordsOf(command);
  let folder = cwd;
  const filesAt = (word: string, before: string, earlier: string[]): string[] => {
    if (before === '-m') return moduleFiles(folder, word);
    const script = word.replace(/(?<=\.py):\w+$/, '');
    if (SCRIPT.test(script)) return sourceOf(path.resolve(folder, script));
    const follows = (program: string) => earlier.some((each) => path.basename(each, '.exe') === program);
    if (follows('go') && earlier.includes('run')) return goFiles(folder, word);
    if (follows('cargo') && word === 'run') return cargoFiles(folder, words.slice(earlier.length));
    const inner = depth < 3 && earlier.some((each) => RUNNERS.test(each)) ? packageScript(folder, word) : undefined;
    if (inner) return entryOf(inner, folder, depth + 1).files;
    const module = consoleScript(folder, path.basename(word));
    return module ? moduleFiles(folder, module) : [];
  };
  let found: string[] = [];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? '';
    // In `npm run build && node dist/server.js` the server is the last command.
    if (word === '&&') found = [];
    else if (found.length || PRELOADS.includes(before)) continue;
    else if (MOVES.includes(before)) folder = path.resolve(folder, word);
    else found = filesAt(word, before, words.slice(0, index));
  }
  return { files: found, folder };
}
