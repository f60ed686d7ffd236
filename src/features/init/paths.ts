// The paths in a command, as another machine would have to name them.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../core/model/errors.ts';
import type { Target } from '../../core/model/evidence.ts';
import { code } from '../../core/model/text.ts';
import { isInside, relativePath } from '../../io/files.ts';
import { parseSpec } from '../../io/npm/spec.ts';
import type { Launch } from './project.ts';

type Place = Pick<Target, 'cwd' | 'workspace'>;

const ON_EVERY_RUNNER = /^\/($|tmp\/?$|dev\/|bin\/(ba)?sh$|usr\/bin\/env$)/;
/** The whole of an argument, or what follows its `=`. */
const PATH_IN_WORD = /(?<=^|^[\w-]+=)(?:\/|\.\.\/|[a-z]:\\).*/is;
const PATH_IN_LINE = /(?<=(?:^|[\s=])')\/[^']*|(?<=(?:^|[\s=])")\/[^"]*|(?<=^|[\s=])(?:~|\.\.)?\/[^\s'";&|)]*/g;

/** Through links in its folders. The file itself may be a link out, as the `python` of a virtual environment is. */
function located(file: string): string {
  const folder = path.dirname(file);
  return fs.existsSync(folder) ? path.join(fs.realpathSync(folder), path.basename(file)) : file;
}

const isOnPath = (file: string) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .some((folder) => fs.existsSync(path.join(folder, path.basename(file))));

function portablePath(text: string, isProgram: boolean, { cwd, workspace }: Place): string {
  const file = located(path.resolve(cwd, text));
  if (!text.startsWith('~') && isInside(workspace, file)) {
    if (!path.isAbsolute(text)) return text;
    const near = relativePath(cwd, file) || '.';
    return isProgram && !near.includes('/') ? `./${near}` : near;
  }
  // A route such as `/mcp` only looks like a path.
  const top = /^\/[^/]*/.exec(text)?.[0];
  if (ON_EVERY_RUNNER.test(text) || (top && !fs.existsSync(top))) return text;
  if (isProgram && isOnPath(file)) return path.basename(file);
  throw new UsageError(
    `${code(text)} is outside this repository, so a job would not find it. Use a path inside the repository, or a program on PATH.`,
  );
}

export const portableCommand = (command: string | string[], place: Place): string | string[] =>
  typeof command === 'string'
    ? command.replace(PATH_IN_LINE, (text, at: number) => portablePath(text, at <= 1, place))
    : command.map((word, at) => word.replace(PATH_IN_WORD, (text) => portablePath(text, at === 0, place)));

/** A working tree needs what this command would. A published package needs only the runner's own npm. */
export function packCommand({ package: request, cwd }: Target): string[] | undefined {
  const source = request && parseSpec(request.spec);
  if (!source || !('path' in source)) return undefined;
  const place = path.isAbsolute(source.path) ? source.path : relativePath(cwd, path.resolve(request.from, source.path));
  return ['npm', 'pack', place || '.'];
}

/** `isCommitted` takes a path from the root. */
export function launchOf({ command = [], cwd, workspace }: Target, isCommitted: (file: string) => boolean): Launch {
  const words =
    typeof command === 'string'
      ? [...command.matchAll(/'([^']*)'|"([^"]*)"|[^\s;&|'"]+/g)].map(([word, one, two]) => one ?? two ?? word)
      : command;
  // A bare first word is looked for on PATH, whatever the folder holds.
  const paths = words
    .filter((word, at) => word && (at > 0 || word.includes('/')))
    .map((word) => path.resolve(cwd, word.replace(/^[\w-]+=/, '')))
    .filter((file) => isInside(workspace, file) && fs.existsSync(file))
    .map((file) => relativePath(workspace, file) || '.');
  return {
    cwd: relativePath(workspace, cwd) || '.',
    words,
    paths,
    ignored: paths.filter((file) => !isCommitted(file)),
  };
}
