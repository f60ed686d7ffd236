// Text that a client cuts short, and what is lost with it.
import { count, number } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import { proseOf, type Prose, type Tool } from './tool.ts';
import { excerpt, sentencesOf } from './words.ts';

/** An order opens its clause: "don't retry" is one, and "errors don't stop it" is not. */
const CLAUSE = String.raw`(?:^|[,:;(—] ?)[\s*_#>-]{0,16}(?:(?:please|so|but|and|then) )?`;
const ORDERS = [
  String.raw`${CLAUSE}(?:do not|don['’]t|avoid|make sure|be sure|ensure|remember to|(?:only|first) (?:use|call)|(?:use|call) .{1,80}\b(?:first|before|instead|only))\b`,
  // "Never retry" orders; "never throws" and "always sorted" describe.
  String.raw`${CLAUSE}(?:never|always)[*_]{0,2} (?!(?:an?|the|in|null|empty|true|false|present|available)\b)(?:[a-z]{0,20}ss|[a-z]{1,20}(?<!s|[^e]ed))\b`,
  String.raw`\b(?:you|agents?|callers?|the model|the assistant) (?:must|should|may not)\b`,
  String.raw`\bmust (?:not |never )?(?:be (?:called|used|confirmed)|call|ask|confirm)\b`,
];
const ORDER = new RegExp(ORDERS.join('|'), 'i');

/** The orders that end behind the cut, and are not also given before it. */
function buriedOrders(text: string, limit: number): string[] {
  const read = new Set<string>();
  const buried = new Set<string>();
  let start = 0;
  for (const sentence of sentencesOf(text)) {
    const words = sentence.trim();
    if (start + sentence.trimEnd().length <= limit) read.add(words);
    else if (!read.has(words) && ORDER.test(words)) buried.add(words);
    start += sentence.length;
  }
  return [...buried];
}

export const lastRead = (text: string, limit: number): string =>
  excerpt(`…${text.slice(Math.max(0, limit - 60), limit)}`);

function cut({ subject, path, text, label }: Prose, limit: number): Diagnostic[] {
  if (text.trimEnd().length <= limit) return [];
  const whole: Diagnostic = {
    rule: 'text/cut',
    subject,
    path,
    message: `${label} is ${count(text.length, 'character')} long, and clients may cut it at ${number(limit)}. An agent then reads nothing after ${lastRead(text, limit)}.`,
    fix: 'Shorten it, with what matters most at the start. Move reference material to a resource or to what a tool returns.',
  };
  const [first, ...others] = buriedOrders(text, limit);
  if (first === undefined) return [whole];
  const more = others.length ? `, nor ${count(others.length, 'other')} like it` : '';
  const buried: Diagnostic = {
    rule: 'text/instruction-buried',
    subject,
    path,
    message: `An instruction stands behind the cut. An agent never reads ${excerpt(first)}${more}.`,
    fix: `Move it into the first ${count(limit, 'character')}.`,
    unsure: true,
  };
  return [whole, buried];
}

export const cutTexts = (tools: Tool[], { menu, thresholds }: LintContext): Diagnostic[] =>
  proseOf(tools, menu).flatMap((prose) =>
    cut(prose, prose.subject.kind === 'tool' ? thresholds.description : thresholds.instructions),
  );
