// Decides from its path whether a file is documentation for agents, and extracts the header comment of a source file.
import { splitLines } from '../../../core/model/markdown.ts';
import type { DocKind } from '../types.ts';

const PROSE_FILE = /\.(?:md|mdx|mdc|markdown|rst|adoc|txt)$|(?:^|\/)(?:readme|\.(?:cursor|windsurf|cline)rules)$/i;
const SKIPPED_FOLDER =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.?venv|site-packages|dist|build|tests?|__tests__|testdata|fixtures?|\.changeset|change(?:log|s)[^/]*|release[_-]?notes|blog|adrs?|rfcs?|plans|archive|issue_template|contributing|i18n|locales?|translations)\//i;
const SKIPPED_FILE =
  /(?:^|\/)(?:change(?:log|s)|history|news|releas(?:es?|ing)|licen[sc]es?|copying|notice|authors|maintainers|contribut(?:ing|ors)|code[_-]of[_-]conduct|security|governance|develop(?:ment|ing)|testing|roadmap|todo|pull_request_template|third[_-]party|requirements)(?:[._-](?:notes|notices|v?\d[\d.]*|[a-z]{2}(?:-[a-z]{2})?))?\.\w+$/i;

/** A translation repeats the README, and the audit's patterns match only English. */
const TRANSLATED = /(?:^|\/)readme[._-](?!en\b)[a-z]{2}(?:[_-][a-z]{2,4})?\.\w+$/i;

const KINDS: [DocKind, RegExp][] = [
  ['llms', /(?:^|\/)llms(?:-\w+)?\.txt$/i],
  ['skill', /(?:^|\/)(?:skill\.md$|skills\/)/i],
  [
    'agents',
    /(?:^|\/)(?:(?:agents?|claude|gemini|copilot-instructions)\.md|\.\w+rules|[^/]+\.(?:mdc|instructions\.md))$/i,
  ],
  ['readme', /^readme[^/]*$/i],
  ['docs', /(?:^|\/)(?:docs?|documentation|guides?)\//i],
  ['other', /(?<!\.txt)$/i],
];

/** `file` is relative to the folder of its package. Returns undefined for a file that the audit skips. */
export function getDocKind(file: string): DocKind | undefined {
  if (!PROSE_FILE.test(file) || SKIPPED_FOLDER.test(file) || SKIPPED_FILE.test(file) || TRANSLATED.test(file))
    return undefined;
  return KINDS.find(([, pattern]) => pattern.test(file))?.[0];
}

const LEGAL = /\b(?:copyright|spdx-license|licensed under|all rights reserved|permission is hereby)\b/i;
const PRAGMA =
  /^\s*(?:eslint|@ts-|prettier-|biome-|ruff:|pylint:|mypy:|-\*-|coding[:=]|go:build|\/ <reference|\/\/\/ script)/;
const PREAMBLE = /\s+|#!.*|(["'])use strict\1;?/y;
const COMMENT = {
  hash: /(?:#.*(?:\r?\n|$))+|[rRuU]?("""|''')[^]*?\1/y,
  slash: /(?:\/\/.*(?:\r?\n|$))+|\/\*[^]*?\*\//y,
};

const stripCommentMarkers = (comment: string) =>
  comment.startsWith('/*')
    ? comment.replace(/^\/\*+|\*+\/$|^[ \t]*\*(?!\/) ?/gm, '')
    : /^[#/]/.test(comment)
      ? comment.replace(/^(?:#+|\/\/[/!]?) ?/gm, '')
      : comment.replace(/^\w?.{3}|.{3}$/g, '');

/** Extracts the module docstring and the comments before the first line of code. Line numbers are preserved. */
export function extractHeaderComment(file: string, source: string): string {
  const comment = /\.(?:py|rb|sh)$/.test(file) ? COMMENT.hash : COMMENT.slash;
  const matchAt = (pattern: RegExp, offset: number) => Object.assign(pattern, { lastIndex: offset }).exec(source)?.[0];
  let header = '';
  for (let offset = 0; ;) {
    const skipped = matchAt(PREAMBLE, offset);
    const found = skipped ?? matchAt(comment, offset);
    if (!found) return header;
    offset += found.length;
    const text = skipped ? '' : stripCommentMarkers(found);
    const isProse = text && !LEGAL.test(text) && !PRAGMA.test(text);
    header += isProse ? text : '\n'.repeat(splitLines(found).length - 1);
  }
}
