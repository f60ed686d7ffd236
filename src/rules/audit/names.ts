// Which of a menu's tools a text names.

export interface Names {
  /** Each once, in the order of the text. */
  in(text: string): string[];
  /** The tool that a heading, a list item or a table's row is about: the one that it opens with as a label. */
  leading(text: string): string | undefined;
  /** The text with a mark in place of each name, so that `get_first` reads as no cue. */
  masked(text: string): string;
}

export const TOOL = '§';

const escaped = (name: string) => name.replace(/[^\w]/g, (character) => `\\u${hex(character)}`);
const hex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, '0');
const isWord = (name: string) => /^[A-Za-z][a-z]*$/.test(name);
const anyOf = (names: string[]) => (names.length ? `(?:${names.map(escaped).join('|')})` : '(?!)');

export function namesOf(tools: string[]): Names {
  const all = tools.filter((name) => name && name.length <= 128).sort((a, b) => b.length - a.length);
  const words = anyOf(all.filter(isWord));
  const pattern = new RegExp(
    [
      // A client's spelling, `mcp__notes__find_notes`, names the tool too. A path or a file does not.
      `${anyOf(all.filter((name) => !isWord(name)))}(?![\\w/-]|\\.\\w)`,
      // `search` is a word as well, so it must be set apart as a name.
      `${words}(?=[\`*'"(]| tool\\b)`,
      `(?<=\\b(?:[Cc]all|[Cc]alling|[Ii]nvoke|[Ss]tart with|[Bb]egin with) )${words}(?![\\w-])`,
    ].join('|'),
    'g',
  );
  const isWhole = (text: string, name: string, at: number) => {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text[at + name.length] ?? ''];
    if (/[\w/-]$/.test(before) && before !== '__') return false;
    return !isWord(name) || !/[`*'"]/.test(after) || before.endsWith(after);
  };
  const opening = new RegExp(
    `^(?:<\\w+>|[\\s#|*\`[\\d.]|Tool:){0,24}(${anyOf(all)})(?![\\w-])(?![\`*]{0,3} (?!tool\\b)[a-zA-Z])`,
  );
  const anywhere = new RegExp(anyOf(all));
  function namedIn(text: string): string[] {
    if (!anywhere.test(text)) return [];
    const found = Array.from(text.matchAll(pattern)).filter((match) => isWhole(text, match[0], match.index));
    return [...new Set(found.map(([name]) => name))];
  }
  return {
    in: namedIn,
    leading(text) {
      const [only, other] = text.startsWith('#') ? namedIn(text) : [];
      return opening.exec(text)?.[1] ?? (other ? undefined : only);
    },
    masked: (text) => text.replace(pattern, (name, at: number) => (isWhole(text, name, at) ? TOOL : name)),
  };
}
