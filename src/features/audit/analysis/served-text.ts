// Indexes all the text that a server sends to agents, to check whether it includes the guidance in a document.
import { field, isObject, type Json } from '../../../core/model/json.ts';
import { parseBlocks } from '../../../core/model/markdown.ts';
import type { Menu } from '../../../core/model/menu.ts';
import type { ParsedTool } from '../../../core/rules/agents/parsed-tool.ts';
import { FILLER_WORDS, parseWordList, stem, toLowercaseWords } from '../../../core/rules/agents/split-text.ts';
import { getOrCreate } from '../../../core/schema/memo.ts';
import type { ResourceTexts } from '../types.ts';
import type { DocGuidance } from './guidance.ts';
import { NgramIndex } from './ngram-index.ts';
import type { ToolNameMatcher } from './tool-name-matcher.ts';

/** The fraction of a caveat's keywords that a served passage about the same tool must contain. */
const MIN_KEYWORD_RATIO = 0.6;
const ORDERING = /\b(?:first|before|beforehand|after|start|begin|then|prior|last|once|initial\w*|prerequisite)\b/i;
const DEPENDING = /\b(?:from|needs?|requires?|returns?|returned|gives?|pass|feeds?)\b|→|->|^\s*2[.)] /im;
const STOP_WORDS =
  parseWordList(`tool call use using will would can may must should always note warning caution important please
  you your its if when than so but also since because which does do has have been was were there they them only e g`);
/** Maps the root of each word to its group of synonyms. */
const SYNONYMS = new Map(
  [
    'not no never cannot without t nothing',
    'fail error reject refuse throw raise',
    'limit most max maximum cap capped truncate',
    'delete remove erase destroy',
    'permanent irreversible irreversibly undo undone forever',
    'return give yield',
    'need require',
    'exist unknown missing',
    'overwrite replace',
  ].flatMap((group) => group.split(' ').map((word) => [getWordRoot(word), group] as const)),
);

function getWordRoot(word: string): string {
  return stem(word).replace(/(?<=\w{3})(?:ing|ed|ly|e)$/, '');
}

function extractKeywords(text: string): string[] {
  const roots = toLowercaseWords(text.replace(/\b(?:does|do|won|can|is)n?['’]t\b/gi, 'not'))
    .filter((word) => !FILLER_WORDS.has(word) && !STOP_WORDS.has(word) && !STOP_WORDS.has(stem(word)))
    .map(getWordRoot);
  return roots.map((root) => SYNONYMS.get(root) ?? root);
}

function collectStrings(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(collectStrings);
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...collectStrings(inner)]) : [];
}

/** A tool's definition or a paragraph, with the tools that it names. */
interface Passage {
  text: string;
  tools: string[];
  isDefinition?: true;
  keywords?: Set<string>;
}

export class ServedText {
  /** The passages that name each tool. */
  private readonly passages = new Map<string, Passage[]>();
  /** The passages that name no tool, which apply to every tool. */
  private readonly generalPassages: Passage[];
  readonly ngrams: NgramIndex;

  constructor(menu: Menu, tools: ParsedTool[], { texts }: ResourceTexts, matcher: ToolNameMatcher) {
    const definitions = tools.map(({ name, description, json }) => {
      const rest = ['title', 'inputSchema', 'outputSchema'].flatMap((key) => collectStrings(field(json, key)));
      const text = [name, description, ...rest].join('\n');
      return { text, tools: [name, ...matcher.findAll(text)], isDefinition: true as const };
    });
    const listings = [menu.prompts, menu.resources, menu.resourceTemplates].flatMap((list = []) => list);
    const prose = [...collectStrings(menu.instructions), ...texts.map(({ text }) => text)];
    const paragraphs = [
      ...prose.flatMap(parseBlocks).map(({ ancestors, lines }) => [...ancestors, lines.join(' ')]),
      // The instructions are short enough to count as one passage, and so are the steps of a list.
      ...collectStrings(menu.instructions).map((text) => [text]),
      ...prose.flatMap((text) => text.split(/\n\s*\n/).map((paragraph) => [paragraph])),
      ...listings.map(collectStrings),
    ].map((parts) => ({
      text: parts.join('\n'),
      tools: parts.flatMap((part) => [matcher.findSubject(part) ?? [], matcher.findAll(part)].flat()),
    }));
    for (const passage of [...definitions, ...paragraphs])
      for (const tool of new Set(passage.tools)) getOrCreate(this.passages, tool, () => []).push(passage);
    this.generalPassages = paragraphs.filter((passage) => !passage.tools.length);
    this.ngrams = new NgramIndex([
      ...definitions.map(({ text }) => text),
      ...prose,
      ...listings.flatMap(collectStrings),
    ]);
  }

  includesGuidance({ kind, tools, text }: DocGuidance): boolean {
    if (this.ngrams.containsAll(text)) return true;
    const getPassages = (tool: string) => this.passages.get(tool) ?? [];
    if (kind === 'order') {
      const [only] = tools;
      if (tools.length === 1 && only) return getPassages(only).some((passage) => ORDERING.test(passage.text));
      // A definition that names the other tool is enough. Other text needs an ordering word, or it may be just a list.
      const impliesOrder = (passage: Passage) =>
        passage.isDefinition ?? (ORDERING.test(passage.text) || DEPENDING.test(passage.text));
      const isLinked = (tool: string) =>
        getPassages(tool).some(
          (passage) => passage.tools.some((other) => other !== tool && tools.includes(other)) && impliesOrder(passage),
        );
      return tools.every(isLinked);
    }
    const toolNameWords = new Set(tools.flatMap(extractKeywords));
    const keywords = [...new Set(extractKeywords(text))].filter((word) => !toolNameWords.has(word));
    const covers = (passage: Passage) => {
      const passageWords = (passage.keywords ??= new Set(extractKeywords(passage.text)));
      return keywords.filter((word) => passageWords.has(word)).length >= keywords.length * MIN_KEYWORD_RATIO;
    };
    return tools.flatMap(getPassages).some(covers) || this.generalPassages.some(covers);
  }
}
