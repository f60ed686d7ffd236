import { visible } from '../model/text.ts';

/** A CI runner obeys `::command::` at the start of a line and `##[command]` anywhere. */
export const defuse = (text: string) => text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::');

/** Text that can neither drive a terminal nor command a CI runner. */
export const logSafe = (text: string): string => defuse(visible(text));
