// Splits a block of Markdown into sentences, however its lines are wrapped.
import type { MarkdownBlock } from '../../../core/model/markdown.ts';
import { splitIntoSentences } from '../../../core/rules/agents/split-text.ts';

/** Returns each sentence with the number of the line on which it starts. */
export function listBlockSentences({ lines, line }: MarkdownBlock): { text: string; line: number }[] {
  let [offset, index, end] = [0, 0, (lines[0]?.length ?? 0) + 1];
  return splitIntoSentences(lines.join(' ')).map((text) => {
    while (offset >= end && index < lines.length - 1) end += (lines[++index]?.length ?? 0) + 1;
    offset += text.length;
    return { text: text.trim().replace(/\s+/g, ' '), line: line + index };
  });
}
