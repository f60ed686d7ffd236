// Whether the instructions give a purpose, an entry point and limits; and a draft where they do not.
import { entryName, type Menu } from '../../../core/model/menu.ts';
import { truncate } from '../../../core/model/text.ts';
import type { Tool } from '../../../core/rules/agents/tool.ts';
import { LISTS, writingVerb } from '../../../core/rules/agents/verbs.ts';
import { FILLERS, wordSet, wordsOf } from '../../../core/rules/agents/words.ts';
import type { Diagnostic } from '../../../core/rules/diagnostic.ts';
import type { AuditReport } from '../types.ts';
import type { Said } from './guidance.ts';
import type { Names } from './names.ts';
import { blocksOf, sentencesIn } from './prose.ts';

type Gives = NonNullable<AuditReport['gives']>;

const MOST_RULES = 10;
const BOILERPLATE = wordSet('mcp server tool tools welcome instructions use provides model context protocol');
/** How to call is not what for. */
const DIRECTION =
  /^\W*(?:always|never|do not|don't|call|start|begin|first|before|after|then|see|it does not|it cannot)\b/i;
const LIMITS =
  /\b(?:does not|doesn['’]t|cannot|can['’]t|can not|will not|won['’]t|not (?:for|supported|able|available|meant|intended)|(?:do not|don['’]t|never) use (?:it|this|for)|(?:it|server) never|no (?:support|access|way)|unsupported|out of scope|read-only|limited to|limitations?|only (?:reads|supports|covers|works)|(?:is|are) not \w+ed)\b/i;

export function partsGiven(text: string, menu: Menu, names: Names): Gives {
  const sentences = blocksOf(text).flatMap(sentencesIn);
  const isPurpose = (sentence: string) =>
    !DIRECTION.test(sentence) &&
    wordsOf(names.masked(sentence)).filter((word) => !FILLERS.has(word) && !BOILERPLATE.has(word)).length >= 2;
  const others = (['prompts', 'resources', 'resourceTemplates'] as const).flatMap((list) =>
    (menu[list] ?? []).map((entry) => entryName(list, entry)),
  );
  return {
    purpose: sentences.some((sentence) => isPurpose(sentence.text)),
    // With one tool there is nowhere else to start.
    entryPoint:
      (menu.tools?.length ?? 0) < 2 ||
      names.in(text).length > 0 ||
      others.some((name) => text.includes(/^[a-z]+$/i.test(name) ? `\`${name}\`` : name)),
    limits: LIMITS.test(text),
  };
}

/** A tool that reads, needs no ID and at best lists things. */
function likelyEntry(tools: Tool[]): string {
  const cost = (tool: Tool) =>
    (writingVerb(tool) ? 100 : 0) +
    (wordsOf(tool.name).some((word) => LISTS.has(word)) ? 0 : 10) +
    tool.parameters
      .filter(({ required }) => required)
      .reduce((sum, { name }) => sum + (/ids?$/i.test(name) ? 20 : 1), 0);
  return tools.toSorted((a, b) => cost(a) - cost(b))[0]?.name ?? '<tool>';
}

export function draftOf(text: string, gives: Gives, tools: Tool[], offWire: Said[]): string | undefined {
  if (Object.values(gives).every(Boolean)) return undefined;
  const orders = offWire.filter(({ kind }) => kind === 'order').slice(0, MOST_RULES);
  const lines = [
    !gives.purpose && '<What this server is for, and when to choose it, in one sentence.>',
    text.trim() && (text.length > 500 ? '<The present instructions.>' : text.trim()),
    !gives.entryPoint &&
      `Start with ${truncate(likelyEntry(tools), 128)}, which <what it gives that the other tools need>.`,
    ...orders.map((order) => order.text),
    !gives.limits && 'It does not <what a caller might expect of it and will not find>.',
  ];
  return lines.filter(Boolean).join('\n');
}

const PARTS = {
  purpose: ['audit/purpose-missing', 'do not seem to say what the server is for', 'Open them with its purpose.'],
  entryPoint: ['audit/entry-point-missing', 'name nothing in the menu to start with', 'Name the tool to call first.'],
  limits: [
    'audit/limits-missing',
    'do not seem to say what the server does not do',
    'Say what a caller might expect of it and will not find.',
  ],
} as const;

export function instructionGaps({ instructions, gives, draft }: AuditReport): Diagnostic[] {
  const subject = { kind: 'instructions', name: 'instructions' } as const;
  if (!gives) return [];
  if (!instructions?.trim()) {
    const message = 'The server gives no instructions. A cold caller has only the tools to go by.';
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
