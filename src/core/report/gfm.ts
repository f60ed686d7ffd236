// Writes GitHub Flavored Markdown in which untrusted text cannot add HTML, a link or a mention, or break a table.
import { code, escapeInvisible, toOneLine } from '../model/text.ts';
import { splitCodeSpans } from './message-spans.ts';
import type { DiffSegment } from './word-diff.ts';

const WRAP_AT = 100;
/** GitHub autolinks these after rendering, so a backslash does not prevent it. Only a code span does. */
const AUTOLINKED = /@|:\/\/|www\.|#\d|GH-\d|mailto:|xmpp:/i;

/**
 * The tilde in an estimate such as ~100 is not escaped. After a space it can open a strikethrough but never close one.
 */
const MARKUP = /[\\*_[\]<>&|#!$]|(?<!^)~|~(?!\d)/g;

function renderCodeSpan(text: string): string {
  // Markdown strips one space from each end of a span that has both.
  return /^ .* $/.test(text) && text.trim() ? `\` ${text} \`` : `\`${text}\``;
}

/** Renders a message as one line of Markdown. */
export function renderInline(message: string): string {
  const pieces = splitCodeSpans(toOneLine(message)).flatMap((span) =>
    span.isCode ? [span] : span.text.split(/( +)/).map((text) => ({ text, isCode: AUTOLINKED.test(text) })),
  );
  const rendered = pieces
    .filter(({ text }) => text)
    .map(({ text, isCode }) => (isCode ? renderCodeSpan(text) : text.replace(MARKUP, '\\$&')));
  // Two adjacent code spans would be parsed as one.
  return rendered
    .map((piece, index) => (piece.startsWith('`') && rendered[index - 1]?.endsWith('`') ? ` ${piece}` : piece))
    .join('')
    .trim()
    .replace(/^([-+=])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}

/**
 * In a table, a pipe ends the cell even inside a code span, and renderers disagree on whether a backslash escapes it.
 */
export const renderTableCell = (name: string): string =>
  renderCodeSpan(code(name, 100).slice(1, -1).replaceAll('|', '\\u007c'));

export function renderCodeBlock(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const backticks = '`'.repeat(longest + 1);
  return `${backticks}${language}\n${escapeInvisible(text)}\n${backticks}`;
}

const escapeHtml = (text: string) => text.replace(/[&<>@#`[\]|]/g, (character) => `&#${character.charCodeAt(0)};`);

/** GitHub creates no links inside `<pre>`. It does not wrap lines there either, so this function does. */
export function renderWordDiff(segments: DiffSegment[]): string {
  let column = 0;
  const wrap = (text: string) =>
    text.replace(/\n|[^\S\n]*\S+|[^\S\n]+/g, (word) => {
      const wraps = word.startsWith(' ') && column + Math.max(word.length, 10) > WRAP_AT;
      column = word === '\n' ? 0 : wraps ? word.length - 1 : column + word.length;
      return wraps ? `\n${word.slice(1)}` : word;
    });
  const html = segments.map(({ state, text }, index) => {
    const space = state === 'added' && segments[index - 1]?.state === 'removed' ? wrap(' ') : '';
    const escaped = escapeHtml(wrap(escapeInvisible(text)));
    return state === 'kept'
      ? escaped
      : state === 'removed'
        ? `<del>${escaped}</del>`
        : `${space}<ins><b>${escaped}</b></ins>`;
  });
  return `<pre>${html.join('')}</pre>`;
}

/** The tags around a collapsed section. */
export const getDetailsTags = (summary: string, intro = '') => ({
  open: `<details>\n<summary>${summary}</summary>${intro && `\n\n${intro}`}`,
  close: '</details>',
});
