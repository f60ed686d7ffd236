// The project's npm settings, for an npm that runs in another folder.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const WORKSPACE = /^[ \t]*workspace(\[\])?[ \t]*=.*$/gm;
/** npm reads these from where it runs. `~` and `${NAME}` it fills in itself. */
const FILE = /^([ \t]*(?:\S*:)?(?:ca|cert|key)file[ \t]*=[ \t]*)["']?([^\s"'~$][^\r\n"';#]*).*$/gm;

/** The one in the home folder npm reads by itself. */
function nearestFile(from: string): string | undefined {
  const file = path.join(from, '.npmrc');
  if (from === os.homedir()) return undefined;
  if (fs.existsSync(file)) return file;
  const isTop = fs.existsSync(path.join(from, '.git')) || path.dirname(from) === from;
  return isTop ? undefined : nearestFile(path.dirname(from));
}

/** The text of the nearest `.npmrc`, with nothing in it that holds only in its own folder. */
export function projectSettings(from: string): string {
  const file = nearestFile(from);
  if (!file) return '';
  const absolute = (place: string) => JSON.stringify(path.resolve(path.dirname(file), place.trim()));
  return fs
    .readFileSync(file, 'utf8')
    .replace(WORKSPACE, '')
    .replace(FILE, (_, key: string, place: string) => key + absolute(place));
}
