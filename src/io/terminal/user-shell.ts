import { detectShell, rewriteCommand } from '../../core/model/shell-dialects.ts';

/** Rewrites a command that is printed for the user to run. A command that is written to a file must not use this. */
export const forUserShell = (line: string, env = process.env): string =>
  rewriteCommand(line, detectShell(env, process.platform));
