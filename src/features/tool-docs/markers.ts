// Finds the blocks in a document.
import { UsageError } from '../../core/model/errors.ts';
import { trackFences } from '../../core/model/markdown.ts';
import { code } from '../../core/model/text.ts';
import { parseOptions, splitOptions, type BlockOptions } from './block-options.ts';

export const OPENING = '<!-- menulock:tools -->';
export const CLOSING = '<!-- /menulock:tools -->';
/** With four spaces of indentation, a line is code. */
const MARKER_START = /^ {0,3}<!--\s*\/?\s*menulock:\s*tool/i;
const MARKER = / *<!--\s*(\/?)menulock:tools(?=\s|-->)((?:(?!-->|<!--)[^])*)-->[ \t]*(\r\n?|\n|$)/y;

export interface Block {
  /** The line of the opening marker. */
  line: number;
  /** The offsets of the lines between the markers. */
  start: number;
  end: number;
  /** The line end of the opening marker. */
  eol: string;
  options: BlockOptions;
}

/** Lists the lines that are not in a fenced code block. */
function* listProseLines(text: string) {
  const isCode = trackFences();
  let line = 0;
  for (const { 1: content = '', index: offset } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (!isCode(content)) yield { content, offset, line };
  }
}

/** Throws for a marker that is malformed or has no partner. `file` is the name to use in errors. */
export function findBlocks(text: string, file: string): Block[] {
  const blocks: Block[] = [];
  let open: Omit<Block, 'end'> | undefined;
  const errorAt = (line: number, cause: string) => new UsageError(`${file}:${line}: ${cause}`);
  const notClosed = (line: number) =>
    errorAt(line, `this block is not closed. Add ${code(CLOSING)} on a line of its own, outside any code fence.`);

  for (const { content, offset, line } of listProseLines(text)) {
    if (!MARKER_START.test(content)) continue;
    MARKER.lastIndex = offset;
    const [whole, slash, options = '', eol = ''] = MARKER.exec(text) ?? [];
    if (whole === undefined || (slash && options.trim()))
      throw errorAt(line, `this marker is malformed. Put ${code(OPENING)} and ${code(CLOSING)} on lines of their own.`);
    if (slash) {
      if (!open) throw errorAt(line, `this marker closes no block. Add ${code(OPENING)} on a line above it.`);
      blocks.push({ ...open, end: offset });
      open = undefined;
      continue;
    }
    if (open) throw notClosed(open.line);
    try {
      open = { line, start: offset + whole.length, eol, options: parseOptions(splitOptions(options)) };
    } catch (error) {
      throw error instanceof UsageError ? errorAt(line, error.message) : error;
    }
  }
  if (open) throw notClosed(open.line);
  return blocks;
}
