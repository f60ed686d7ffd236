import { escapeInvisible } from '../model/text.ts';

/**
 * Escapes hidden characters and a CI runner's `##[`, so that the JSON is safe in a log and parses to the same value.
 */
export const renderJson = (report: object): string =>
  `${escapeInvisible(JSON.stringify(report, null, 2)).replaceAll('##[', '#\\u0023[')}\n`;
