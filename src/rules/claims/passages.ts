// The places in a document that a claim is about.
import type { Claim, ClaimOf } from '../../model/claims.ts';
import { numeralAt } from './numerals.ts';

export type DocumentClaim = ClaimOf<'count' | 'install' | 'mentions'>;

export interface Passage {
  start: number;
  text: string;
}

/** What may stand between the words of a command: in a shell, or in the JSON, YAML or TOML of a client's settings. */
const GAP = `(?:[ \\t]+(?:\\\\\\r?\\n[ \\t]*)?["']?|["']\\s*,\\s*["'](?![\\w$-]+["']\\s*:))`;
/** Other settings of the same server may stand between `command` and `args`. */
const SETTING = `["']?(?!command)\\w+["']?\\s*[:=]\\s*(?:"[^"\\n]*"|\\w+|\\{[^{}]*\\}|\\[[^[\\]]*\\]),?\\s+`;
const TO_ARGS = `["']?,?\\s*(?:${SETTING}){0,6}?["']?args["']?\\s*[:=]\\s*\\[\\s*["']`;
const RUNNER = '(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx|npm exec|(?:npm|pnpm|bun|yarn(?: global)?) (?:install|add|i))';
const FLAG = `(?:--registry${GAP}[^\\s"']+|-[\\w-]+(?:(?<!package)=[^\\s"']+)?)`;
const PACKAGE = '((?:@[\\w.~-]+/)?\\w(?:[\\w.~-]*\\w)?)(?![\\w/:-])';
/** Between two plain words it is prose: "with npx or Docker". */
const NOT_PROSE = `(?<![\\w-])(?!(?<=\\w,? )${RUNNER} [a-z]+(?![\\w/@-]))`;
const INSTALL = `${NOT_PROSE}${RUNNER}(?:${TO_ARGS}|${GAP})(?:${FLAG}${GAP}){0,8}(?:--package=)?${PACKAGE}`;
const NAME = '([A-Za-z][\\w-]*)';
/** A name that is set as code, alone or as a call; or in bold, or as a heading, as lists of tools have it. */
const QUOTED_NAME = `\`${NAME}(?:\\([^\`\\n]*\\))?\`|\\*\\*${NAME}:?\\*\\*|^#{1,6} (?:\\d+\\. )?${NAME}[ \\t]*$`;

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
  const found = captures(document, pattern ?? (kind === 'install' ? INSTALL : QUOTED_NAME));
  if (kind !== 'count') return found;
  const numerals = found.map((seen) => numeralAt(document, seen.start, seen.start + seen.text.length) ?? seen);
  return [...new Map(numerals.map((numeral) => [numeral.start, numeral])).values()];
}
