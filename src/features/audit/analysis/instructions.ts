// Checks that the instructions give a purpose, an entry point and limits, and drafts the parts that are missing.
import { parseBlocks } from '../../../core/model/markdown.ts';
import { getEntryName, type Menu } from '../../../core/model/menu.ts';
import { truncate } from '../../../core/model/text.ts';
import type { ParsedTool } from '../../../core/rules/agents/parsed-tool.ts';
import { FILLER_WORDS, parseWordList, toLowercaseWords } from '../../../core/rules/agents/split-text.ts';
import { findWriteVerb, LIST_VERBS } from '../../../core/rules/agents/verbs.ts';
import type { Diagnostic } from '../../../core/rules/diagnostic.ts';
import type { AuditReport } from '../types.ts';
import { listBlockSentences } from './block-sentences.ts';
import type { DocGuidance } from './guidance.ts';
import type { ToolNameMatcher } from './tool-name-matcher.ts';

type InstructionParts = NonNullable<AuditReport['gives']>;

const MAX_DRAFT_RULES = 10;
const BOILERPLATE = parseWordList('mcp server tool tools welcome instructions use provides model context protocol');
/** Matches a sentence that says how to call the server, which does not count as its purpose. */
const DIRECTION =
  /^\W*(?:always|never|do not|don't|call|start|begin|first|before|after|then|see|it does not|it cannot)\b/i;
const LIMITS =
  /\b(?:does not|doesn['’]t|cannot|can['’]t|can not|will not|won['’]t|not (?:for|supported|able|available|meant|intended)|(?:do not|don['’]t|never) use (?:it|this|for)|(?:it|server) never|no (?:support|access|way)|unsupported|out of scope|read-only|limited to|limitations?|only (?:reads|supports|covers|works)|(?:is|are) not \w+ed)\b/i;

export function findInstructionParts(text: string, menu: Menu, matcher: ToolNameMatcher): InstructionParts {
  const sentences = parseBlocks(text).flatMap(listBlockSentences);
  const isPurpose = (sentence: string) =>
    !DIRECTION.test(sentence) &&
    toLowercaseWords(matcher.mask(sentence)).filter((word) => !FILLER_WORDS.has(word) && !BOILERPLATE.has(word))
      .length >= 2;
  const others = (['prompts', 'resources', 'resourceTemplates'] as const).flatMap((list) =>
    (menu[list] ?? []).map((entry) => getEntryName(list, entry)),
  );
  return {
    purpose: sentences.some((sentence) => isPurpose(sentence.text)),
    // With one tool there is nowhere else to start.
    entryPoint:
      (menu.tools?.length ?? 0) < 2 ||
      matcher.findAll(text).length > 0 ||
      others.some((name) => text.includes(/^[a-z]+$/i.test(name) ? `\`${name}\`` : name)),
    limits: LIMITS.test(text),
  };
}

/** Prefers a tool that only reads, needs no ID and lists things. */
function guessEntryTool(tools: ParsedTool[]): string {
  const cost = (tool: ParsedTool) =>
    (findWriteVerb(tool) ? 100 : 0) +
    (toLowercaseWords(tool.name).some((word) => LIST_VERBS.has(word)) ? 0 : 10) +
    tool.parameters
      .filter(({ required }) => required)
      .reduce((sum, { name }) => sum + (/ids?$/i.test(name) ? 20 : 1), 0);
  return tools.toSorted((a, b) => cost(a) - cost(b))[0]?.name ?? '<tool>';
}

export function draftInstructions(
  text: string,
  gives: InstructionParts,
  tools: ParsedTool[],
  unserved: DocGuidance[],
): string | undefined {
  if (Object.values(gives).every(Boolean)) return undefined;
  const orders = unserved.filter(({ kind }) => kind === 'order').slice(0, MAX_DRAFT_RULES);
  const lines = [
    !gives.purpose && '<What this server is for, and when to choose it, in one sentence.>',
    text.trim() && (text.length > 500 ? '<The current instructions.>' : text.trim()),
    !gives.entryPoint &&
      `Start with ${truncate(guessEntryTool(tools), 128)}, which <what it gives that the other tools need>.`,
    ...orders.map((order) => order.text),
    !gives.limits && 'It does not <something that an agent might wrongly expect it to do>.',
  ];
  return lines.filter(Boolean).join('\n');
}

const PARTS = {
  purpose: ['audit/purpose-missing', 'do not seem to say what the server is for', 'Start them with its purpose.'],
  entryPoint: ['audit/entry-point-missing', 'name nothing in the menu to start with', 'Name the tool to call first.'],
  limits: [
    'audit/limits-missing',
    'do not seem to say what the server does not do',
    'Say what an agent might wrongly expect it to do.',
  ],
} as const;

export function diagnoseInstructions({ instructions, gives, draft }: AuditReport): Diagnostic[] {
  const subject = { kind: 'instructions', name: 'instructions' } as const;
  if (!gives) return [];
  if (!instructions?.trim()) {
    const message = 'The server gives no instructions, so an agent has only the tool definitions to rely on.';
    const fix = "Fill in this draft, and pass it as the server's `instructions`.";
    return [{ rule: 'audit/instructions-missing', subject, message, fix, quote: draft }];
  }
  return (['purpose', 'entryPoint', 'limits'] as const)
    .filter((part) => !gives[part])
    .map((part, index) => {
      const [rule, what, fix] = PARTS[part];
      return {
        rule,
        subject,
        message: `The instructions ${what}.`,
        fix,
        quote: index ? undefined : draft,
        unsure: true,
      };
    });
}
