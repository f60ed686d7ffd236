// Finds text that clients truncate, and instructions that are lost as a result.
import { count, formatNumber } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import { listProse, type ParsedTool, type Prose } from './parsed-tool.ts';
import { quoteExcerpt, splitIntoSentences } from './split-text.ts';

/** A directive starts its clause: "don't retry" is a directive, but "errors don't stop it" is not. */
const CLAUSE_START = String.raw`(?:^|[,:;(—] ?)[\s*_#>-]{0,16}(?:(?:please|so|but|and|then) )?`;
const DIRECTIVE_PATTERNS = [
  String.raw`${CLAUSE_START}(?:do not|don['’]t|avoid|make sure|be sure|ensure|remember to|(?:only|first) (?:use|call)|(?:use|call) .{1,80}\b(?:first|before|instead|only))\b`,
  // "Never retry" is a directive, but "never throws" and "always sorted" are descriptions.
  String.raw`${CLAUSE_START}(?:never|always)[*_]{0,2} (?!(?:an?|the|in|null|empty|true|false|present|available)\b)(?:[a-z]{0,20}ss|[a-z]{1,20}(?<!s|[^e]ed))\b`,
  String.raw`\b(?:you|agents?|callers?|the model|the assistant) (?:must|should|may not)\b`,
  String.raw`\bmust (?:not |never )?(?:be (?:called|used|confirmed)|call|ask|confirm)\b`,
];
const DIRECTIVE = new RegExp(DIRECTIVE_PATTERNS.join('|'), 'i');

/** Returns the directives that end after `limit`, unless they also appear before it. */
function findDroppedDirectives(text: string, limit: number): string[] {
  const kept = new Set<string>();
  const dropped = new Set<string>();
  let start = 0;
  for (const sentence of splitIntoSentences(text)) {
    const trimmed = sentence.trim();
    if (start + sentence.trimEnd().length <= limit) kept.add(trimmed);
    else if (!kept.has(trimmed) && DIRECTIVE.test(trimmed)) dropped.add(trimmed);
    start += sentence.length;
  }
  return [...dropped];
}

export const quoteTextBeforeLimit = (text: string, limit: number): string =>
  quoteExcerpt(`…${text.slice(Math.max(0, limit - 60), limit)}`);

function checkLength({ subject, path, text, label }: Prose, limit: number): Diagnostic[] {
  if (text.trimEnd().length <= limit) return [];
  const truncated: Diagnostic = {
    rule: 'text/cut',
    subject,
    path,
    message: `${label} is ${count(text.length, 'character')} long, and clients may truncate it at ${formatNumber(limit)}. An agent then reads nothing after ${quoteTextBeforeLimit(text, limit)}.`,
    fix: 'Shorten it, and put the most important information first. Move reference material to a resource or a tool result.',
  };
  const [first, ...others] = findDroppedDirectives(text, limit);
  if (first === undefined) return [truncated];
  const more = others.length ? ` or ${count(others.length, 'other instruction')}` : '';
  const what = subject.kind === 'tool' ? 'this description' : 'the instructions';
  const dropped: Diagnostic = {
    rule: 'text/instruction-buried',
    subject,
    path,
    message: `Clients such as Claude Code may truncate ${what} at ${count(limit, 'character')}, which drops an instruction. An agent never reads ${quoteExcerpt(first)}${more}.`,
    fix: `Move it into the first ${count(limit, 'character')}.`,
    unsure: true,
  };
  return [truncated, dropped];
}

export const checkTruncation = (tools: ParsedTool[], { menu, thresholds }: LintContext): Diagnostic[] =>
  listProse(tools, menu).flatMap((prose) =>
    checkLength(prose, prose.subject.kind === 'tool' ? thresholds.description : thresholds.instructions),
  );
