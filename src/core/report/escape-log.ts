import { escapeInvisible } from '../model/text.ts';

/** A CI runner executes `::command::` at the start of a line, and `##[command]` anywhere. */
export const escapeWorkflowCommands = (text: string) =>
  text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');

/** Escapes terminal control sequences and CI workflow commands. */
export const escapeForLog = (text: string): string => escapeWorkflowCommands(escapeInvisible(text));
