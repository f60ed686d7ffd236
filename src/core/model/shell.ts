/** Uses single quotes, inside which a shell expands nothing. */
export const quoteShellWord = (word: string): string =>
  /^(?!#)[\w@#%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** One word of a command line. An unclosed quote runs to the end of the line. */
const WORD = /(?:\\.?|'[^']*'?|"(?:\\.?|[^"\\])*"?|[^\s;&|<>()'"\\])+/gs;
const QUOTING = /\\(.)|'([^']*)'?|"((?:\\.|[^"\\])*)"?/gs;

const unquote = (word: string): string =>
  word.replace(
    QUOTING,
    (_, escaped?: string, single?: string, double?: string) =>
      escaped?.replace('\n', '') ?? single ?? double?.replace(/\\([\\"$`])/g, '$1') ?? '',
  );

/** The words of a command line, without their quotes. Nothing is expanded, and operators are left out. */
export const splitShellWords = (line: string): string[] => (line.match(WORD) ?? []).map(unquote);

/** Replaces the words for which `replace` returns a string. `index` is the position in `splitShellWords`. */
export function replaceShellWords(line: string, replace: (index: number) => string | undefined): string {
  let index = 0;
  return line.replace(WORD, (word) => replace(index++) ?? word);
}

/** Whether the line is more than a program and its arguments, quoted or not. */
export const needsShell = (line: string): boolean =>
  !/^(?!(?:exec|cd|eval|source|\.) )[\w./-]+(?: (?:[\w@+=:,./-]|'[^']*'|"[^"\\$`]*")+)*$/.test(line);
