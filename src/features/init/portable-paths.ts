// Rewrites the paths in a command so that it also works on another machine.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../core/model/errors.ts';
import type { ServerTarget } from '../../core/model/evidence.ts';
import { code } from '../../core/model/text.ts';
import { isInside, relativePath } from '../../io/files.ts';
import { parseSpec } from '../../io/packages/spec.ts';
import type { ServerCommand } from './toolchain.ts';

type Folders = Pick<ServerTarget, 'cwd' | 'workspace'>;

const ON_EVERY_RUNNER = /^\/($|tmp\/?$|dev\/|bin\/(ba)?sh$|usr\/bin\/env$)/;
/** Matches a path that is a whole argument, or that follows the `=` in one. */
const PATH_IN_WORD = /(?<=^|^[\w-]+=)(?:\/|(?:\.\.|[a-z]:)[\\/]).*/is;
const PATH_IN_LINE =
  /(?<=(?:^|[\s=])')\/[^']*|(?<=(?:^|[\s=])")(?:\/|[a-z]:[\\/])[^"]*|(?<=^|[\s=])(?:(?:~|\.\.)?\/|(?:\.\.|[a-z]:)[\\/])[^\s'";&|)]*/gi;

/** Resolves symbolic links in the folders only. The file may link outside, as a virtual environment's `python` does. */
function resolveFolder(file: string): string {
  const folder = path.dirname(file);
  return fs.existsSync(folder) ? path.join(fs.realpathSync(folder), path.basename(file)) : file;
}

const isOnPath = (file: string) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .some((folder) => fs.existsSync(path.join(folder, path.basename(file))));

function toPortablePath(text: string, isProgram: boolean, { cwd, workspace }: Folders): string {
  const file = resolveFolder(path.resolve(cwd, text));
  if (!text.startsWith('~') && isInside(workspace, file)) {
    if (!path.isAbsolute(text)) return text;
    const relative = relativePath(cwd, file) || '.';
    return isProgram && !relative.includes('/') ? `./${relative}` : relative;
  }
  // A route such as `/mcp` only looks like a path.
  const top = /^\/[^/]*/.exec(text)?.[0];
  if (ON_EVERY_RUNNER.test(text) || (top && !fs.existsSync(top))) return text;
  if (isProgram && isOnPath(file)) return path.basename(file);
  throw new UsageError(
    `${code(text)} is outside this repository, so a CI job would not find it. Use a path inside the repository, or a program on PATH.`,
  );
}

/** A relative path with backslashes, as a whole argument or after the `=` in one. */
const WINDOWS_PATH = /(?<=^|[\s="])[\w.@-]+(?:\\[\w.@-]+(?: [\w.@-]+(?=\\))*)+\\?(?=$|[\s"])/g;

/** Rewrites a Windows command so that it also works on Linux. Windows accepts forward slashes, and adds `.exe` itself. */
export function toForwardSlashes<Command extends string | string[]>(command: Command): Command;
export function toForwardSlashes(command: string | string[]): string | string[] {
  const convert = (text: string) => text.replace(WINDOWS_PATH, (file) => file.replaceAll('\\', '/'));
  const omitExtension = (text: string) => text.replace(/^(\S+)\.(exe|cmd)(?=\s|$)/i, '$1');
  return typeof command === 'string'
    ? omitExtension(convert(command))
    : command.map((word, index) => (index ? convert(word) : omitExtension(convert(word))));
}

/** Many clients need `cmd /c` to start `npx` on Windows. menulock does not, and Linux has no `cmd`. */
export function omitCmd(command: string | string[]): string | string[] {
  if (typeof command === 'string') return command.replace(/^cmd(\.exe)? +\/c +(?=\w)/i, '');
  const [program = '', flag = '', ...rest] = command;
  if (!/^cmd(\.exe)? \/c$/i.test(`${program} ${flag}`) || !rest.length) return command;
  return rest.length === 1 ? rest.join('') : rest;
}

export const toPortableCommand = (command: string | string[], folders: Folders): string | string[] =>
  typeof command === 'string'
    ? command.replace(PATH_IN_LINE, (text, index: number) => toPortablePath(text, index <= 1, folders))
    : command.map((word, index) => word.replace(PATH_IN_WORD, (text) => toPortablePath(text, index === 0, folders)));

/** A local package needs the same setup as the command that packs it. A published package needs only the runner's npm, or uv. */
export function getPackCommand({ package: request, cwd }: ServerTarget): string[] | undefined {
  const source = request && parseSpec(request.spec);
  if (!source || !('path' in source)) return source?.registry === 'pypi' ? ['uvx'] : undefined;
  const location = path.isAbsolute(source.path)
    ? source.path
    : relativePath(cwd, path.resolve(request.from, source.path));
  return [...(source.registry === 'pypi' ? ['uvx', '--from'] : ['npm', 'pack']), location || '.'];
}

/** `isCommitted` takes a path relative to the repository's root. Unless `isBuilt`, a program or script may be missing. */
export function toServerCommand(
  { command = [], cwd, workspace }: ServerTarget,
  isCommitted: (file: string) => boolean,
  isBuilt: boolean,
): ServerCommand {
  const words =
    typeof command === 'string'
      ? [...command.matchAll(/'([^']*)'|"([^"]*)"|[^\s;&|'"]+/g)].map(
          ([word, singleQuoted, doubleQuoted]) => singleQuoted ?? doubleQuoted ?? word,
        )
      : command;
  // A first word with no slash is looked up on PATH, even if the folder has a file of that name.
  const paths = words
    .filter((word, index) => word && (index > 0 || word.includes('/')))
    .flatMap((word, index) => {
      const file = path.resolve(cwd, word.replace(/^[\w-]+=/, ''));
      const isCode = (index === 0 && word === words[0]) || /^[\w./-]+\.[cm]?js$/.test(word);
      return isInside(workspace, file) && ((isCode && !isBuilt) || fs.existsSync(file)) ? file : [];
    })
    .map((file) => relativePath(workspace, file) || '.');
  return {
    cwd: relativePath(workspace, cwd) || '.',
    words,
    paths,
    ignored: paths.filter((file) => !isCommitted(file)),
  };
}
