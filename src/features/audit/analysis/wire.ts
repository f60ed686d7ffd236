// All the words that a cold caller can get at, and whether they say what a document says.
import { field, isObject, type Json } from '../../../core/model/json.ts';
import type { Menu } from '../../../core/model/menu.ts';
import type { Tool } from '../../../core/rules/agents/tool.ts';
import { FILLERS, stem, wordSet, wordsOf } from '../../../core/rules/agents/words.ts';
import { remember } from '../../../core/schema/memo.ts';
import type { Readings } from '../types.ts';
import type { Said } from './guidance.ts';
import type { Names } from './names.ts';
import { blocksOf } from './prose.ts';
import { Runs } from './runs.ts';

/** The share of a caveat's telling words that the wire must have about the same tool. */
const ENOUGH = 0.6;
const ORDERING = /\b(?:first|before|beforehand|after|start|begin|then|prior|last|once|initial\w*|prerequisite)\b/i;
const DEPENDING = /\b(?:from|needs?|requires?|returns?|returned|gives?|pass|feeds?)\b|→|->|^\s*2[.)] /im;
const EMPTY = wordSet(`tool call use using will would can may must should always note warning caution important please
  you your its if when than so but also since because which does do has have been was were there they them only e g`);
/** Words that say the same, each under the first of its group. */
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
  ].flatMap((group) => group.split(' ').map((word) => [rootOf(word), group] as const)),
);

function rootOf(word: string): string {
  return stem(word).replace(/(?<=\w{3})(?:ing|ed|ly|e)$/, '');
}

function gistOf(text: string): string[] {
  const telling = wordsOf(text.replace(/\b(?:does|do|won|can|is)n?['’]t\b/gi, 'not'))
    .filter((word) => !FILLERS.has(word) && !EMPTY.has(word) && !EMPTY.has(stem(word)))
    .map(rootOf);
  return telling.map((root) => SYNONYMS.get(root) ?? root);
}

function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...textsIn(inner)]) : [];
}

/** Text that speaks of some tools: a tool's own definition, or a paragraph. */
interface Passage {
  text: string;
  tools: string[];
  isDefinition?: true;
  gist?: Set<string>;
}

export class Wire {
  /** By the tools that they speak of. */
  private readonly passages = new Map<string, Passage[]>();
  /** A passage that names no tool speaks of them all. */
  private readonly general: Passage[];
  readonly runs: Runs;

  constructor(menu: Menu, tools: Tool[], { texts }: Readings, names: Names) {
    const definitions = tools.map(({ name, description, entry }) => {
      const rest = ['title', 'inputSchema', 'outputSchema'].flatMap((key) => textsIn(field(entry, key)));
      const text = [name, description, ...rest].join('\n');
      return { text, tools: [name, ...names.in(text)], isDefinition: true as const };
    });
    const listings = [menu.prompts, menu.resources, menu.resourceTemplates].flatMap((list = []) => list);
    const prose = [...textsIn(menu.instructions), ...texts.map(({ text }) => text)];
    const paragraphs = [
      ...prose.flatMap(blocksOf).map(({ under, lines }) => [...under, lines.join(' ')]),
      // Instructions are short enough to be read as one, as are the steps of a list.
      ...textsIn(menu.instructions).map((text) => [text]),
      ...prose.flatMap((text) => text.split(/\n\s*\n/).map((paragraph) => [paragraph])),
      ...listings.map(textsIn),
    ].map((parts) => ({
      text: parts.join('\n'),
      tools: parts.flatMap((part) => [names.leading(part) ?? [], names.in(part)].flat()),
    }));
    for (const passage of [...definitions, ...paragraphs])
      for (const tool of new Set(passage.tools)) remember(this.passages, tool, () => []).push(passage);
    this.general = paragraphs.filter((passage) => !passage.tools.length);
    this.runs = new Runs([...definitions.map(({ text }) => text), ...prose, ...listings.flatMap(textsIn)]);
  }

  says({ kind, tools, text }: Said): boolean {
    if (this.runs.hasAll(text)) return true;
    const about = (tool: string) => this.passages.get(tool) ?? [];
    if (kind === 'order') {
      const [only] = tools;
      if (tools.length === 1 && only) return about(only).some((passage) => ORDERING.test(passage.text));
      // A tool that names another needs no word for the order. Other prose may only be listing the two.
      const orders = (passage: Passage) =>
        passage.isDefinition ?? (ORDERING.test(passage.text) || DEPENDING.test(passage.text));
      const isLinked = (tool: string) =>
        about(tool).some(
          (passage) => passage.tools.some((other) => other !== tool && tools.includes(other)) && orders(passage),
        );
      return tools.every(isLinked);
    }
    const own = new Set(tools.flatMap(gistOf));
    const gist = [...new Set(gistOf(text))].filter((word) => !own.has(word));
    const covers = (passage: Passage) => {
      const said = (passage.gist ??= new Set(gistOf(passage.text)));
      return gist.filter((word) => said.has(word)).length >= gist.length * ENOUGH;
    };
    return tools.flatMap(about).some(covers) || this.general.some(covers);
  }
}
