// Parses a YAML file, with limits on time and memory.
import { isScalar, Lexer, parseDocument, visit, type Document } from 'yaml';
import {
  decode,
  findConflictLine,
  getLineAtOffset,
  INVALID_UTF8_MESSAGE,
  isMisencoded,
  REPLACEMENT_CHARACTER,
} from '../core/model/decode.ts';
import { UsageError } from '../core/model/errors.ts';
import { MEGABYTE } from '../core/model/menu-limits.ts';
import { MAX_DEPTH } from '../core/model/menu.ts';

const MAX_MEGABYTES = 2;
/** A text up to this length parses quickly, however deeply it is nested. */
const MAX_UNCHECKED_LENGTH = 10_000;
export const TOO_DEEP = `nested more than ${MAX_DEPTH} levels deep`;

interface YamlFile {
  text: string;
  document: Document;
}

/** The parser does not treat a lone CR as a line break, and would read the whole file as its first comment. */
const decodeYaml = (bytes: Uint8Array) => decode(bytes).replace(/\r(?!\n)/g, '\n');

/** `uniqueKeys` is off because the parser's check takes quadratic time. `findProblem` does that check instead. */
const parseText = (text: string) =>
  parseDocument(text, { merge: true, prettyErrors: false, logLevel: 'silent', uniqueKeys: false });

/** For a file that `readYaml` has already validated. */
export function openYaml(bytes: Uint8Array): YamlFile {
  const text = decodeYaml(bytes);
  return { text, document: parseText(text) };
}

function hasDeepBrackets(text: string): boolean {
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === ']' || token === '}') depth--;
    else if ((token === '[' || token === '{') && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

/** Finds the first duplicate key, or the first value that is not valid UTF-8. Comments may be in any encoding. */
function findProblem({ text, document }: YamlFile, isLossy: boolean): { offset: number; cause: string } | undefined {
  let problem: ReturnType<typeof findProblem>;
  visit(document, {
    Map(_, { items }) {
      const keys = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const cause = 'not valid YAML: Map keys must be unique. Fix that line.';
        if (keys.has(key.value)) problem ??= { offset: key.range?.[0] ?? 0, cause };
        keys.add(key.value);
      }
    },
    Scalar(_, { source, range }) {
      if (!isLossy || !source?.includes(REPLACEMENT_CHARACTER)) return;
      problem ??= { offset: text.indexOf(REPLACEMENT_CHARACTER, range?.[0]), cause: INVALID_UTF8_MESSAGE };
    },
  });
  return problem;
}

export function readYaml(bytes: Uint8Array, file: string): YamlFile {
  if (bytes.length > MAX_MEGABYTES * MEGABYTE)
    throw new UsageError(`${file}: the file contains more than ${MAX_MEGABYTES} MB. Check the path, or shorten it.`);
  const text = decodeYaml(bytes);
  const conflict = findConflictLine(text);
  if (conflict)
    throw new UsageError(`${file}:${conflict}: the file contains merge-conflict markers. Resolve the conflict.`);

  const document = text.length > MAX_UNCHECKED_LENGTH && hasDeepBrackets(text) ? undefined : parseText(text);
  const [syntaxError] = document?.errors ?? [];
  if (!document || syntaxError?.code === 'RESOURCE_EXHAUSTION')
    throw new UsageError(`${file}: ${TOO_DEEP}. Flatten it.`);
  if (syntaxError)
    throw new UsageError(
      `${file}:${getLineAtOffset(text, syntaxError.pos[0])}: not valid YAML: ${syntaxError.message}. Fix that line.`,
    );

  const problem = findProblem({ text, document }, isMisencoded(bytes));
  if (problem) throw new UsageError(`${file}:${getLineAtOffset(text, problem.offset)}: ${problem.cause}`);
  return { text, document };
}
