// One file's patch in a pull request. It runs from the merge base to the head.

export interface Patch {
  /** The file at the merge base. */
  oldText: string;
  /** Lines of the head's file. */
  added: number[];
  /** Lines of the merge base's file. */
  deleted: number[];
}

const HUNK = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;

const bare = (line: string | undefined) => line?.replace(/^\ufeff|\r$/g, '');

/** `undefined` when the patch does not lead to this text, as when another push came in between. */
export function readPatch(patch: string, headText: string): Patch | undefined {
  const head = headText.split('\n');
  const old: string[] = [];
  const [added, deleted]: [number[], number[]] = [[], []];
  let passed = 0;
  const keepUntil = (end: number) => {
    for (; passed < Math.min(end, head.length); passed++) old.push(head[passed] ?? '');
  };

  for (const line of patch.split('\n')) {
    const [mark, text] = [line[0], line.slice(1)];
    const [, start, length] = HUNK.exec(line) ?? [];
    // A hunk with no line of the head names the line before it.
    if (start) keepUntil(Number(start) - (length === '0' ? 0 : 1));
    else if (mark === '-') deleted.push(old.push(text));
    else if (mark !== '+' && mark !== ' ') continue;
    else if (bare(text) !== bare(head[passed])) return undefined;
    else if (mark === '+') added.push(++passed);
    else keepUntil(passed + 1);
  }
  keepUntil(head.length);
  return { oldText: old.join('\n'), added, deleted };
}
