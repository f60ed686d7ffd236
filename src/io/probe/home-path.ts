// Distinguishes a path in this machine's home directory from the same text written literally by the server's author.
import { findLines } from '../git/grep.ts';

/** The full path that starts at `offset`, without trailing periods or slashes. */
function readPath(text: string, offset: number, home: string): string {
  const rest = /^[\w./-]*/.exec(text.slice(offset + home.length, offset + home.length + 1000))?.[0] ?? '';
  return home + rest.replace(/[./]+$/, '');
}

/** Whether a file in one of `folders`, such as the source or a snapshot, contains the path at `offset` of `text`. */
export function isLiteralPath(folders: string[], home: string, text: string, offset: number): boolean {
  const wanted = readPath(text, offset, home);
  const containsPath = (line: string) => {
    for (let at = line.indexOf(wanted); at >= 0; at = line.indexOf(wanted, at + 1))
      if (readPath(line, at, home) === wanted) return true;
    return false;
  };
  return folders.some((folder) => findLines(folder, home).some(containsPath));
}
