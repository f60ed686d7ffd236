// Which files are written for agents, going by their paths; and the header of a source file.
import type { PaperKind } from '../types.ts';
import { linesOf } from './prose.ts';

const PROSE = /\.(?:md|mdx|mdc|markdown|rst|adoc|txt)$|(?:^|\/)(?:readme|\.(?:cursor|windsurf|cline)rules)$/i;
const FOREIGN =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.?venv|site-packages|dist|build|tests?|__tests__|testdata|fixtures?|\.changeset|change(?:log|s)[^/]*|release[_-]?notes|blog|adrs?|rfcs?|plans|archive|issue_template|contributing|i18n|locales?|translations)\//i;
const NOT_FOR_CALLERS =
  /(?:^|\/)(?:change(?:log|s)|history|news|releas(?:es?|ing)|licen[sc]es?|copying|notice|authors|maintainers|contribut(?:ing|ors)|code[_-]of[_-]conduct|security|governance|develop(?:ment|ing)|testing|roadmap|todo|pull_request_template|third[_-]party|requirements)(?:[._-](?:notes|notices|v?\d[\d.]*|[a-z]{2}(?:-[a-z]{2})?))?\.\w+$/i;

/** It says the same again, in a language that no cue here reads. */
const TRANSLATED = /(?:^|\/)readme[._-](?!en\b)[a-z]{2}(?:[_-][a-z]{2,4})?\.\w+$/i;

const KINDS: [PaperKind, RegExp][] = [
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

/** `file` is named from the folder of the package that holds it. */
export function kindOf(file: string): PaperKind | undefined {
  if (!PROSE.test(file) || FOREIGN.test(file) || NOT_FOR_CALLERS.test(file) || TRANSLATED.test(file)) return undefined;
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

const unmarked = (comment: string) =>
  comment.startsWith('/*')
    ? comment.replace(/^\/\*+|\*+\/$|^[ \t]*\*(?!\/) ?/gm, '')
    : /^[#/]/.test(comment)
      ? comment.replace(/^(?:#+|\/\/[/!]?) ?/gm, '')
      : comment.replace(/^\w?.{3}|.{3}$/g, '');

/** The module docstring and the comments before the first line of code, each word on the line where it stands. */
export function headerOf(file: string, source: string): string {
  const comment = /\.(?:py|rb|sh)$/.test(file) ? COMMENT.hash : COMMENT.slash;
  const at = (pattern: RegExp, offset: number) => Object.assign(pattern, { lastIndex: offset }).exec(source)?.[0];
  let header = '';
  for (let offset = 0; ;) {
    const skipped = at(PREAMBLE, offset);
    const found = skipped ?? at(comment, offset);
    if (!found) return header;
    offset += found.length;
    const text = skipped ? '' : unmarked(found);
    const isProse = text && !LEGAL.test(text) && !PRAGMA.test(text);
    header += isProse ? text : '\n'.repeat(linesOf(found).length - 1);
  }
}
