import fs from 'node:fs';
import path from 'node:path';

export interface Invocation {
  file: string;
  args: string[];
  /** Whether `file` is a whole command line, for `/bin/sh` or `cmd.exe` to read. */
  shell: boolean;
}

export function invocationOf(command: string | string[], cwd: string, env: Record<string, string>): Invocation {
  if (typeof command === 'string') return { file: command.trim(), args: [], shell: true };
  const [file = '', ...args] = command;
  const script = process.platform === 'win32' ? findBatchFile(file, cwd, env) : undefined;
  return script ? { file: batchLine(script, args), args: [], shell: true } : { file, args, shell: false };
}

/** On Windows `npx` and its like are batch files, which only `cmd.exe` can run. */
export function findBatchFile(program: string, cwd: string, env: Record<string, string>): string | undefined {
  const setting = (name: string) => Object.entries(env).findLast(([key]) => key.toUpperCase() === name)?.[1];
  const folders = /[\\/]/.test(program) ? [cwd] : [cwd, ...(setting('PATH') ?? '').split(';')];
  const endings = (setting('PATHEXT') ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';');
  const names = endings.includes(path.extname(program).toLowerCase()) ? [program] : endings.map((end) => program + end);
  const found = folders
    .flatMap((folder) => names.map((name) => path.resolve(cwd, folder, name)))
    .find((file) => fs.existsSync(file));
  return found && /\.(cmd|bat)$/i.test(found) ? found : undefined;
}

/** Each argument is quoted for the program, then escaped twice: `cmd.exe` reads it again where the script says `%*`. */
export function batchLine(script: string, args: string[]): string {
  const escape = (text: string) => text.replace(/[()[\]%!^"`<>&|;,= *?]/g, '^$&');
  const quote = (text: string) => `"${text.replace(/(\\*)("|$)/g, '$1$1$2').replaceAll('"', '\\"')}"`;
  return [escape(script), ...args.map((arg) => escape(escape(quote(arg))))].join(' ');
}

/** The command as a person would type it. */
export function commandLine(command: string | string[]): string {
  if (typeof command === 'string') return command.trim();
  return command.map((word) => (/^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}
