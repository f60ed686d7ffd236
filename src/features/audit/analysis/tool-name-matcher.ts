// Finds the names of a menu's tools in text.
import { NameTrie } from './name-trie.ts';

export interface ToolNameMatcher {
  /** Lists the tools that the text names, without duplicates, in order of appearance. */
  findAll(text: string): string[];
  /** Finds the tool that a heading, list item or table row is about, which is usually the label at its start. */
  findSubject(text: string): string | undefined;
  /** Replaces each name with `TOOL_PLACEHOLDER`, so that a name like `get_first` is not read as an ordering word. */
  mask(text: string): string;
}

export const TOOL_PLACEHOLDER = '§';

/** A client's prefixed name, such as `mcp__notes__find_notes`, counts as a mention. A path or file name does not. */
const AFTER_NAME = /(?![\w/-]|\.\w)/y;
/** A name like `search` is also an ordinary word, so it must be marked up as a name or follow a verb like "call". */
const MARKED_AS_NAME = /[`*'"(]| tool\b/y;
const AFTER_CALL_VERB = /(?<=\b(?:[Cc]all|[Cc]alling|[Ii]nvoke|[Ss]tart with|[Bb]egin with) )/y;
const AFTER_WORD = /(?![\w-])/y;
const BEFORE_LABEL = /<\w+>|[\s#|*`[\d.]|Tool:/y;
const MAX_LABEL_PREFIXES = 24;
const AFTER_LABEL = /(?![\w-])(?![`*]{0,3} (?!tool\b)[a-zA-Z])/y;

const isWord = (name: string) => /^[A-Za-z][a-z]*$/.test(name);

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

function isCompleteName(text: string, name: string, offset: number): boolean {
  const [before, after] = [text.slice(Math.max(0, offset - 2), offset), text[offset + name.length] ?? ''];
  if (/[\w/-]$/.test(before) && before !== '__') return false;
  return !isWord(name) || !/[`*'"]/.test(after) || before.endsWith(after);
}

function findMentions(text: string, trie: NameTrie): { name: string; offset: number }[] {
  const mentions = [];
  for (let offset = trie.findNextStart(text, 0); offset !== undefined;) {
    const [start, candidates] = [offset, trie.listNamesAt(text, offset)];
    const isFollowedBy = (pattern: RegExp) => (name: string) => matchesAt(pattern, text, start + name.length);
    const words = candidates.filter(isWord);
    const name =
      candidates.filter((name) => !isWord(name)).find(isFollowedBy(AFTER_NAME)) ??
      words.find(isFollowedBy(MARKED_AS_NAME)) ??
      (matchesAt(AFTER_CALL_VERB, text, offset) ? words.find(isFollowedBy(AFTER_WORD)) : undefined);
    if (name && isCompleteName(text, name, offset)) mentions.push({ name, offset });
    offset = trie.findNextStart(text, offset + (name?.length ?? 1));
  }
  return mentions;
}

function findLabel(text: string, trie: NameTrie): string | undefined {
  const starts = [0];
  while (starts.length <= MAX_LABEL_PREFIXES && matchesAt(BEFORE_LABEL, text, starts[0] ?? 0))
    starts.unshift(BEFORE_LABEL.lastIndex);
  return starts.flatMap((offset) =>
    trie.listNamesAt(text, offset).filter((name) => matchesAt(AFTER_LABEL, text, offset + name.length)),
  )[0];
}

export function createToolNameMatcher(tools: string[]): ToolNameMatcher {
  const trie = new NameTrie(tools.filter((name) => name && name.length <= 128));
  const findAll = (text: string) => [...new Set(findMentions(text, trie).map(({ name }) => name))];
  return {
    findAll,
    findSubject(text) {
      // Most headings contain no name, and this test is much faster than the search for a label.
      if (trie.findNextStart(text, 0) === undefined) return undefined;
      const [only, other] = text.startsWith('#') ? findAll(text) : [];
      return findLabel(text, trie) ?? (other ? undefined : only);
    },
    mask(text) {
      let [masked, from] = ['', 0];
      for (const { name, offset } of findMentions(text, trie)) {
        masked += text.slice(from, offset) + TOOL_PLACEHOLDER;
        from = offset + name.length;
      }
      return masked + text.slice(from);
    },
  };
}
