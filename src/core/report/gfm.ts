// GitHub-flavoured Markdown in which foreign text stays text: no HTML, link, mention or table break.
import { code, oneLine, visible } from '../model/text.ts';
import { spansOf } from './spans.ts';
import type { Run } from './words.ts';

const WRAP_AT = 100;
/** GitHub links these after rendering, where no backslash reaches; only a code span stops it. */
const AUTOLINKED = /@|:\/\/|www\.|#\d|GH-\d|mailto:|xmpp:/i;

/** The tilde of an estimate is spared: after a space it can open a strike-through and never close one. */
const MARKUP = /[\\*_[\]<>&|#!$]|(?<!^)~|~(?!\d)/g;

function codeSpan(text: string): string {
  // Markdown strips one space from each end of a span that has both.
  return /^ .* $/.test(text) && text.trim() ? `\` ${text} \`` : `\`${text}\``;
}

/** One line of Markdown for a message. */
export function inline(message: string): string {
  const pieces = spansOf(oneLine(message)).flatMap((span) =>
    span.isCode ? [span] : span.text.split(/( +)/).map((text) => ({ text, isCode: AUTOLINKED.test(text) })),
  );
  const written = pieces
    .filter(({ text }) => text)
    .map(({ text, isCode }) => (isCode ? codeSpan(text) : text.replace(MARKUP, '\\$&')));
  // Two spans that touch would read as one.
  return written
    .map((piece, index) => (piece.startsWith('`') && written[index - 1]?.endsWith('`') ? ` ${piece}` : piece))
    .join('')
    .trim()
    .replace(/^([-+=])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}

/** In a table a pipe ends the cell even inside a code span, and renderers disagree on a backslash before it. */
export const cell = (name: string): string => codeSpan(code(name, 100).slice(1, -1).replaceAll('|', '\\u007c'));

export function fence(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marks = '`'.repeat(longest + 1);
  return `${marks}${language}\n${visible(text)}\n${marks}`;
}

const entities = (text: string) => text.replace(/[&<>@#`[\]|]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A word diff. GitHub links nothing inside `<pre>`, and wraps nothing either. */
export function editBlock(runs: Run[]): string {
  let column = 0;
  const wrap = (text: string) =>
    text.replace(/\n|[^\S\n]*\S+|[^\S\n]+/g, (word) => {
      const wraps = word.startsWith(' ') && column + Math.max(word.length, 10) > WRAP_AT;
      column = word === '\n' ? 0 : wraps ? word.length - 1 : column + word.length;
      return wraps ? `\n${word.slice(1)}` : word;
    });
  const html = runs.map(({ state, text }, index) => {
    const gap = state === 'added' && runs[index - 1]?.state === 'removed' ? wrap(' ') : '';
    const safe = entities(wrap(visible(text)));
    return state === 'kept' ? safe : state === 'removed' ? `<del>${safe}</del>` : `${gap}<ins><b>${safe}</b></ins>`;
  });
  return `<pre>${html.join('')}</pre>`;
}

/** The tags around a collapsed section. */
export const collapsed = (summary: string, intro = '') => ({
  open: `<details>\n<summary>${summary}</summary>${intro && `\n\n${intro}`}`,
  close: '</details>',
});
