// Takes a message apart at its backticks (see `model/text.ts`). Any string will do: a saved report is not trusted.

export interface Span {
  text: string;
  isCode: boolean;
}

export const spansOf = (message: string): Span[] =>
  message
    .split('`')
    .map((text, index) => ({ text, isCode: index % 2 === 1 }))
    .filter(({ text }) => text);

/** The first sentence, and the rest. */
export function splitHeadline(message: string): [headline: string, rest: string] {
  const blanked = message.replace(/`[^`]*`/g, (span) => 'x'.repeat(span.length));
  const end = blanked.indexOf('. ');
  return end < 0 ? [message, ''] : [message.slice(0, end + 1), message.slice(end + 2)];
}
