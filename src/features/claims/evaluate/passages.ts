// The places in a document that a claim is about.
import type { Claim, ClaimOf } from '../types.ts';
import { numeralAt } from './numerals.ts';

export type DocumentClaim = ClaimOf<'count' | 'install' | 'mentions'>;

export interface Passage {
  start: number;
  text: string;
}

/** JSON that is given in a shell has its quotes escaped or tripled. */
const QUOTE = `(?:\\\\?["']|""")`;
/** White space in a list, with its comments. */
const BLANK = '\\s*(?:(?://|#)[^\\n]{0,200}\\n\\s*){0,4}';
/** What may stand between the words of a command: in a shell, or in the JSON, YAML or TOML of a client's settings. */
const GAP = `(?:[ \\t]+(?:\\\\\\r?\\n[ \\t]*)?${QUOTE}?|${QUOTE}\\s*,${BLANK}${QUOTE}(?![\\w$-]+${QUOTE}\\s*:))`;
/** Other settings of the same server may stand between `command` and `args`. */
const SETTING = `["']?(?!command)\\w+["']?\\s*[:=]\\s*(?:"[^"\\n]*"|\\w+|\\{[^{}]*\\}|\\[[^[\\]]*\\]),?\\s+`;
const ARGS = `args${QUOTE}?\\s*[:=]\\s*\\[${BLANK}${QUOTE}`;
const TO_ARGS = `${QUOTE}?,?\\s*(?:${SETTING}){0,6}?${QUOTE}?${ARGS}`;
const RUNNER =
  '(?:npx(?:\\.cmd)?|bunx|bun x|pnpx|(?:pnpm|yarn) dlx|npm exec|(?:npm|pnpm|bun|yarn(?: global)?) (?:install|add|i))';
/** The word after one of these is its value, and no package. */
const TAKES_VALUE =
  '(?:--(?:registry|prefix|cache|loglevel|node-options|omit|tag|workspace|filter|cwd|dir))(?![\\w=-])';
const FLAG = `(?:${TAKES_VALUE}${GAP}[^\\s"']+|(?!${TAKES_VALUE})-[\\w-]+(?:(?<!package)=[^\\s"']+)?)`;
const PACKAGE = '((?:@[\\w.~-]+/)?\\w(?:[\\w.~-]*\\w)?)(?![\\w/:-])';
/** Between two plain words it is prose: "with npx or Docker", "spawn npx ENOENT". */
const NOT_PROSE = `(?<![\\w-])(?!(?<=\\w,? )${RUNNER} [A-Za-z]+(?![\\w/@-]))`;
/** With sorted keys, the `command` stands after its arguments, in the same object. */
const THEN_NPX = '(?=(?:[^{}]|\\{[^{}]{0,400}\\}){0,400}?command[^\\n,]{0,100}npx)';
const START = `(?:${NOT_PROSE}${RUNNER}(?:${TO_ARGS}|${GAP})|${ARGS}${THEN_NPX})`;
const YAML_ITEM = `["']?\\s+- ["']?`;
const YAML_START = `npx["']?\\s+args:(?:${YAML_ITEM}-[\\w-]+){0,8}${YAML_ITEM}`;
const INSTALL = `(?:${START}(?:${FLAG}${GAP}){0,8}(?:--package=)?|${YAML_START})${PACKAGE}`;

const NAME = '([A-Za-z][\\w-]*)';
const JOINED = '(?<![\\w-])([A-Za-z][A-Za-z\\d]*[_-][\\w-]+)';
const NAMES = [
  // As code, alone or as a call; or in bold, or as a heading, as lists of tools have it.
  `\`${NAME}(?:\\([^\`\\n]*\\))?\`|<code>${NAME}</code>`,
  `\\*\\*${NAME}:?\\*\\*`,
  `^#{1,6} (?:\\d+\\. )?${NAME}[ \\t]*$`,
  // In plain text, only a name of several words that fills a cell, opens an item or is called a tool.
  `(?:^ *(?:[-*+]|\\d+\\.) |\\| *)${JOINED}(?= *(?:[:|(]|[-–—] |$))`,
  `${JOINED}(?= tool\\b)`,
].join('|');

export const readsDocument = (claim: Claim): claim is DocumentClaim => 'file' in claim;

/** The first group of each match. Of several alternatives, the one that took part. */
function captures(document: string, pattern: string): Passage[] {
  return Array.from(document.matchAll(new RegExp(pattern, 'dgm')), (match) => {
    const spans: ([number, number] | undefined)[] = match.indices?.slice(1) ?? [];
    const [start, end] = spans.find(Boolean) ?? [match.index, match.index];
    return { start, text: document.slice(start, end) };
  });
}

/** `value` is that of a `count`, where the passage is a number. */
export function passagesOf({ kind, pattern }: DocumentClaim, document: string): (Passage & { value?: number })[] {
  const found = captures(document, pattern ?? (kind === 'install' ? INSTALL : NAMES));
  if (kind !== 'count') return found;
  const numerals = found.map((seen) => numeralAt(document, seen.start, seen.start + seen.text.length) ?? seen);
  return [...new Map(numerals.map((numeral) => [numeral.start, numeral])).values()];
}
