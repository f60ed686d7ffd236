import { visible } from '../model/text.ts';

/** Hidden characters and a CI runner's `##[` are written as escapes, so the text is safe in a log and parses the same. */
export const renderJson = (report: object): string =>
  `${visible(JSON.stringify(report, null, 2)).replaceAll('##[', '#\\u0023[')}\n`;
