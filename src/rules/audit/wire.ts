// All the words that a cold caller can get at, and whether they say what a document says.
import type { Readings } from '../../model/audit.ts';
import { field, isObject, type Json } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import type { Tool } from '../agents/tool.ts';
import { FILLERS, stem, wordSet, wordsOf } from '../agents/words.ts';
import type { Said } from './guidance.ts';
import type { Names } from './names.ts';
import { blocksOf, linesOf } from './prose.ts';

/** A line is reachable when half of its words stand in runs of this many that the wire has too. */
const RUN = 3;
/** The share of a caveat's telling words that the wire must have about the same tool. */
const ENOUGH = 0.6;
const ORDERING = /\b(?:first|before|beforehand|after|start|begin|then|prior|last|once|initial\w*|prerequisite)\b/i;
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

/** Faster than `wordsOf`, which matters over every line of every document. */
const plainWords = (text: string): string[] => text.toLowerCase().match(/[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g) ?? [];

function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...textsIn(inner)]) : [];
}

/** Text that speaks of some tools: a tool's own definition, or a paragraph. */
interface Passage {
  text: string;
  tools: string[];
  gist?: Set<string>;
}

export class Wire {
  private readonly passages: Passage[];
  private readonly vocabulary = new Set<string>();
  /** Every run of up to `RUN` words. */
  private readonly runs = new Set<string>();

  constructor(menu: Menu, tools: Tool[], { texts }: Readings, names: Names) {
    const definitions = tools.map(({ name, description, entry }) => {
      const rest = ['title', 'inputSchema', 'outputSchema'].flatMap((key) => textsIn(field(entry, key)));
      const text = [name, description, ...rest].join('\n');
      return { text, tools: [name, ...names.in(text)] };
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
    this.passages = [...definitions, ...paragraphs];
    for (const text of [...definitions.map((each) => each.text), ...prose, ...listings.flatMap(textsIn)])
      this.learn(text);
  }

  private learn(text: string): void {
    const words = plainWords(text);
    words.forEach((word, at) => {
      this.vocabulary.add(word);
      for (let length = 2; length <= RUN; length++) this.runs.add(words.slice(at, at + length).join(' '));
    });
  }

  private has(words: string[], share: number): boolean {
    const length = Math.min(RUN, words.length);
    let [streak, covered, coveredTo] = [0, 0, 0];
    words.forEach((word, at) => {
      streak = this.vocabulary.has(word) ? streak + 1 : 0;
      if (streak < length || (length > 1 && !this.runs.has(words.slice(at + 1 - length, at + 1).join(' ')))) return;
      covered += Math.min(length, at + 1 - coveredTo);
      coveredTo = at + 1;
    });
    return covered >= words.length * share;
  }

  reach(text: string): { lines: number; reachable: number } {
    const sum = { lines: 0, reachable: 0 };
    for (const line of linesOf(text)) {
      const words = plainWords(line);
      if (!words.length) continue;
      sum.lines++;
      if (this.has(words, 0.5)) sum.reachable++;
    }
    return sum;
  }

  says({ kind, tools, text }: Said): boolean {
    if (this.has(plainWords(text), 1)) return true;
    const about = (tool: string) => this.passages.filter((passage) => passage.tools.includes(tool));
    if (kind === 'order') {
      const [only] = tools;
      if (tools.length === 1 && only) return about(only).some((passage) => ORDERING.test(passage.text));
      // "An id from find_items" gives an order with no word for it, so naming the two together is enough.
      const isLinked = (tool: string) =>
        about(tool).some((passage) => passage.tools.some((other) => other !== tool && tools.includes(other)));
      return tools.every(isLinked);
    }
    const own = new Set(tools.flatMap(gistOf));
    const gist = [...new Set(gistOf(text))].filter((word) => !own.has(word));
    const covers = (passage: Passage) => {
      const said = (passage.gist ??= new Set(gistOf(passage.text)));
      return gist.filter((word) => said.has(word)).length >= gist.length * ENOUGH;
    };
    // A passage that names no tool speaks of them all.
    return [...tools.flatMap(about), ...this.passages.filter((passage) => !passage.tools.length)].some(covers);
  }
}
