// Which of a menu's tools a text names.
import { Spellings } from './spellings.ts';

export interface Names {
  /** Each once, in the order of the text. */
  in(text: string): string[];
  /** The tool that a heading, a list item or a table's row is about: the one that it opens with as a label. */
  leading(text: string): string | undefined;
  /** The text with a mark in place of each name, so that `get_first` reads as no cue. */
  masked(text: string): string;
}

export const TOOL = '§';

/** A client's spelling, `mcp__notes__find_notes`, names the tool too. A path or a file does not. */
const AFTER_NAME = /(?![\w/-]|\.\w)/y;
/** `search` is a word as well, so it must be set apart as a name, or be what is called. */
const SETS_APART = /[`*'"(]| tool\b/y;
const CALLS = /(?<=\b(?:[Cc]all|[Cc]alling|[Ii]nvoke|[Ss]tart with|[Bb]egin with) )/y;
const AFTER_WORD = /(?![\w-])/y;
const BEFORE_LABEL = /<\w+>|[\s#|*`[\d.]|Tool:/y;
const MOST_BEFORE_LABEL = 24;
const AFTER_LABEL = /(?![\w-])(?![`*]{0,3} (?!tool\b)[a-zA-Z])/y;

const isWord = (name: string) => /^[A-Za-z][a-z]*$/.test(name);

function holds(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function isWhole(text: string, name: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text[at + name.length] ?? ''];
  if (/[\w/-]$/.test(before) && before !== '__') return false;
  return !isWord(name) || !/[`*'"]/.test(after) || before.endsWith(after);
}

function mentionsIn(text: string, spellings: Spellings): { name: string; at: number }[] {
  const mentions = [];
  for (let at = spellings.next(text, 0); at !== undefined;) {
    const [start, spelled] = [at, spellings.at(text, at)];
    const ends = (pattern: RegExp) => (name: string) => holds(pattern, text, start + name.length);
    const words = spelled.filter(isWord);
    const name =
      spelled.filter((name) => !isWord(name)).find(ends(AFTER_NAME)) ??
      words.find(ends(SETS_APART)) ??
      (holds(CALLS, text, at) ? words.find(ends(AFTER_WORD)) : undefined);
    if (name && isWhole(text, name, at)) mentions.push({ name, at });
    at = spellings.next(text, at + (name?.length ?? 1));
  }
  return mentions;
}

function labelOf(text: string, spellings: Spellings): string | undefined {
  const starts = [0];
  while (starts.length <= MOST_BEFORE_LABEL && holds(BEFORE_LABEL, text, starts[0] ?? 0))
    starts.unshift(BEFORE_LABEL.lastIndex);
  return starts.flatMap((at) => spellings.at(text, at).filter((name) => holds(AFTER_LABEL, text, at + name.length)))[0];
}

export function namesOf(tools: string[]): Names {
  const spellings = new Spellings(tools.filter((name) => name && name.length <= 128));
  const namedIn = (text: string) => [...new Set(mentionsIn(text, spellings).map(({ name }) => name))];
  return {
    in: namedIn,
    leading(text) {
      const [only, other] = text.startsWith('#') ? namedIn(text) : [];
      return labelOf(text, spellings) ?? (other ? undefined : only);
    },
    masked(text) {
      let [masked, from] = ['', 0];
      for (const { name, at } of mentionsIn(text, spellings)) {
        masked += text.slice(from, at) + TOOL;
        from = at + name.length;
      }
      return masked + text.slice(from);
    },
  };
}
