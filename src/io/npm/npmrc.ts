// Adapts the project's `.npmrc` for running npm in another folder.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const WORKSPACE_SETTING = /^[ \t]*workspace(\[\])?[ \t]*=.*$/gm;
/** npm resolves these paths against its working directory, except those that start with `~` or `${NAME}`. */
const FILE_SETTING = /^([ \t]*(?:\S*:)?(?:ca|cert|key)file[ \t]*=[ \t]*)["']?([^\s"'~$][^\r\n"';#]*).*$/gm;

/** Skips the `.npmrc` in the home folder, which npm reads anyway. */
function findNpmrc(from: string): string | undefined {
  const file = path.join(from, '.npmrc');
  if (from === os.homedir()) return undefined;
  if (fs.existsSync(file)) return file;
  const isRoot = fs.existsSync(path.join(from, '.git')) || path.dirname(from) === from;
  return isRoot ? undefined : findNpmrc(path.dirname(from));
}

/** The nearest `.npmrc`, with workspace settings removed and relative paths made absolute. */
export function readProjectNpmrc(from: string): string {
  const file = findNpmrc(from);
  if (!file) return '';
  const toAbsolute = (value: string) => JSON.stringify(path.resolve(path.dirname(file), value.trim()));
  return fs
    .readFileSync(file, 'utf8')
    .replace(WORKSPACE_SETTING, '')
    .replace(FILE_SETTING, (_, key: string, value: string) => key + toAbsolute(value));
}
