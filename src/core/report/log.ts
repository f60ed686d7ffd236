import { visible } from '../model/text.ts';

/** A CI runner executes `::command::` at the start of a line, and `##[command]` anywhere. */
export const escapeWorkflowCommands = (text: string) =>
  text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');

/** Escapes terminal control sequences and CI workflow commands. */
export const logSafe = (text: string): string => escapeWorkflowCommands(visible(text));
