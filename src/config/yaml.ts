// The bytes of a YAML file as a document, within bounds on the time and memory that takes.
import { isScalar, Lexer, parseDocument, visit, type Document } from 'yaml';
import { conflictLine, decode, isMisencoded, lineAt, NOT_UTF8, REPLACEMENT } from '../core/model/decode.ts';
import { UsageError } from '../core/model/errors.ts';
import { MEGABYTE } from '../core/model/limits.ts';
import { MAX_DEPTH } from '../core/model/menu.ts';

const MAX_MEGABYTES = 2;
/** No nesting in a text this short keeps the parser long. */
const SHORT = 10_000;
export const TOO_DEEP = `nested more than ${MAX_DEPTH} levels deep`;

interface Yaml {
  text: string;
  document: Document;
}

/** The parser does not take a lone CR for a line break, and would read a whole file as its first comment. */
const textOf = (bytes: Uint8Array) => decode(bytes).replace(/\r(?!\n)/g, '\n');

/** Its own search for repeated keys compares each with every other. */
const documentOf = (text: string) =>
  parseDocument(text, { merge: true, prettyErrors: false, logLevel: 'silent', uniqueKeys: false });

/** For a file that `readYaml` has passed. */
export function openYaml(bytes: Uint8Array): Yaml {
  const text = textOf(bytes);
  return { text, document: documentOf(text) };
}

function hasDeepBrackets(text: string): boolean {
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === ']' || token === '}') depth--;
    else if ((token === '[' || token === '{') && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

/** The first key that is repeated, or text that lost bytes in decoding. A comment in Latin-1 does no harm. */
function flawIn({ text, document }: Yaml, isLossy: boolean): { offset: number; cause: string } | undefined {
  let flaw: ReturnType<typeof flawIn>;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const cause = 'not valid YAML: Map keys must be unique. Mend that line.';
        if (seen.has(key.value)) flaw ??= { offset: key.range?.[0] ?? 0, cause };
        seen.add(key.value);
      }
    },
    Scalar(_, { source, range }) {
      if (!isLossy || !source?.includes(REPLACEMENT)) return;
      flaw ??= { offset: text.indexOf(REPLACEMENT, range?.[0]), cause: NOT_UTF8 };
    },
  });
  return flaw;
}

export function readYaml(bytes: Uint8Array, file: string): Yaml {
  if (bytes.length > MAX_MEGABYTES * MEGABYTE)
    throw new UsageError(`${file}: the file holds more than ${MAX_MEGABYTES} MB. Check the path, or shorten it.`);
  const text = textOf(bytes);
  const conflict = conflictLine(text);
  if (conflict)
    throw new UsageError(`${file}:${conflict}: the file holds merge-conflict markers. Resolve the conflict.`);

  const document = text.length > SHORT && hasDeepBrackets(text) ? undefined : documentOf(text);
  const [syntax] = document?.errors ?? [];
  if (!document || syntax?.code === 'RESOURCE_EXHAUSTION') throw new UsageError(`${file}: ${TOO_DEEP}. Flatten it.`);
  if (syntax)
    throw new UsageError(`${file}:${lineAt(text, syntax.pos[0])}: not valid YAML: ${syntax.message}. Mend that line.`);

  const flaw = flawIn({ text, document }, isMisencoded(bytes));
  if (flaw) throw new UsageError(`${file}:${lineAt(text, flaw.offset)}: ${flaw.cause}`);
  return { text, document };
}
