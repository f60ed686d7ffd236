// Commands are built for a POSIX shell. This rewrites one for the shell that it will be pasted into.
import { splitShellWords } from './shell.ts';

/** `unknown` is the shell of someone who reads a comment or a log. It gets POSIX syntax where shells have none in common. */
export type Shell = 'posix' | 'powershell' | 'cmd' | 'unknown';

/** Text that sh, zsh, cmd.exe and PowerShell all read as it is between double quotes. PowerShell also has curly quotes. */
const QUOTABLE = String.raw`(?:[^"$\x60%!\\\u201c-\u201e\x00-\x1f]|\\(?![\\"]))*`;
const IS_QUOTABLE = new RegExp(`^${QUOTABLE}(?<!\\\\)$`);
/** PowerShell reads `a,b` as a list and `@a` as a variable, and splits `-a.b` and `-a:b`. */
const NEEDS_NO_QUOTES = /^(?![#@]|-(?!-).*[.:])[\w@#+=:./-]+$/;
/** A part of a word: a variable, or text that is plain, quoted or an escaped quote. */
const PART = new RegExp(String.raw`"\$\{(\w+)\}"|[\w@#%+=:,./-]|'[^']*'|\\'|"${QUOTABLE}"`, 'g');
const WORD = new RegExp(`(?!#)(?:${PART.source})+`, 'g');

type Part = { text: string } | { variable: string };

function parseWord(word: string): Part[] {
  const parts: Part[] = [];
  for (const [source, variable] of word.matchAll(PART)) {
    const last = parts.at(-1);
    const text = splitShellWords(source).join('');
    if (variable) parts.push({ variable });
    else if (last && 'text' in last) last.text += text;
    else parts.push({ text });
  }
  return parts;
}

/** `%A%` is escaped only so that `listVariables` does not take it for a variable. */
const escapeForPowerShell = (text: string) => text.replace(/["$`\u201c-\u201e]|%(?=\w+%)/g, '`$&');

/** cmd.exe expands `%` even between quotes, and cannot take a line break. A program reads `\"` as a quote. */
const escapeForCmd = (text: string, isLast: boolean) =>
  text
    .replace(/[\r\n]+/g, ' ')
    .replace(isLast ? /\\+(?=["%]|$)/g : /\\+(?=["%])/g, '$&$&')
    .replaceAll('"', '""')
    .replaceAll('%', '"^%"');

function rewriteWord(word: string, shell: Shell): string {
  const parts = parseWord(word);
  const [first] = parts;
  if (parts.length === 1 && first && 'text' in first) {
    // PowerShell drops a bare `--` when the program is a script, as npm's shims are.
    if (NEEDS_NO_QUOTES.test(first.text) && (first.text !== '--' || shell === 'unknown')) return first.text;
    if (IS_QUOTABLE.test(first.text)) return `"${first.text}"`;
  }
  if (shell === 'unknown') return word;
  const escaped = parts.map((part, index) => {
    if ('variable' in part) return shell === 'cmd' ? `%${part.variable}%` : `\${env:${part.variable}}`;
    return shell === 'cmd' ? escapeForCmd(part.text, index === parts.length - 1) : escapeForPowerShell(part.text);
  });
  return `"${escaped.join('')}"`;
}

/** Whether a POSIX shell reads the text as words and runs none of it. */
export const hasOnlyWords = (text: string): boolean => /^ *$/.test(text.replace(WORD, ''));

/** `line` has words from `quoteShellWord`, variables as `"${NAME}"`, and `&&`. Any other line is returned as it is. */
export function rewriteCommand(line: string, shell: Shell): string {
  if (shell === 'posix' || !/^(?: |&&)*$/.test(line.replace(WORD, ''))) return line;
  const commands: string[][] = [[]];
  for (const [word] of line.matchAll(new RegExp(`${WORD.source}|&&`, 'g')))
    if (word === '&&') commands.push([]);
    else commands.at(-1)?.push(rewriteWord(word, shell));
  const lines = commands.map((words) => words.join(' '));
  if (shell !== 'powershell') return lines.join(' && ');
  // A quoted program is only a string without `&`, and Windows PowerShell 5 has no `&&`.
  return lines.map((each) => each.replace(/^"/, '& "')).reduceRight((rest, each) => `${each}; if ($?) { ${rest} }`);
}

/** The variables that a command refers to, in any of these shells. */
export function listVariables(command: string): string[] {
  const quoted = command.match(/\\'|'[^']*'|"(?:`.|[^"`])*"/gs) ?? [];
  const names = quoted
    .filter((text) => text.startsWith('"'))
    .flatMap((text) => [...text.matchAll(/`.|\$\{env:(\w+)\}|^"\$\{(\w+)\}"$|%(\w+)%/gs)])
    .map((match) => match.slice(1).join(''));
  return [...new Set(names)].filter(Boolean);
}

/** No variable names the shell on Windows. PowerShell adds the user's own module folder to `PSModulePath`. */
export function detectShell(env: Record<string, string | undefined>, platform: string): Shell {
  // Git for Windows sets `MSYSTEM` in Git Bash, but also in a hook, whichever shell started git.
  if (env.CI || env.GITHUB_ACTIONS || (platform === 'win32' && (env.MSYSTEM || env.SHELL))) return 'unknown';
  const folders = env.PSModulePath?.split(platform === 'win32' ? ';' : ':') ?? [];
  if (folders.some((folder) => /^(?!.*Program Files).*PowerShell[\\/]Modules$/i.test(folder))) return 'powershell';
  return platform === 'win32' ? 'cmd' : 'posix';
}
