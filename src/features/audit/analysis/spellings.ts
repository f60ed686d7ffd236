// Where any of many names is spelled in a text. One pattern of thousands of names takes minutes to run.
import { groupsByKey } from '../../../core/model/group.ts';

const MOST_IN_PATTERN = 500;

/** The names that share their first characters. It branches when a text first leads there. */
interface Branch {
  names: string[];
  /** By the next character, which is empty for the name that ends here. */
  next?: Map<string, Branch>;
}

const hex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, '0');
const escaped = (name: string) => name.replace(/[^\w]/g, (character) => `\\u${hex(character)}`);

function branchesOf(branch: Branch, depth: number): Map<string, Branch> {
  const split = () => [...groupsByKey(branch.names, (name) => name.charAt(depth))];
  return (branch.next ??= new Map(split().map(([character, names]) => [character, { names }])));
}

export class Spellings {
  readonly #root: Branch;
  readonly #beginnings: RegExp;

  /** No name may be empty. */
  constructor(names: string[]) {
    this.#root = { names };
    const cutTo = (length: number) => [...new Set(names.map((name) => name.slice(0, length)))];
    const beginnings = [32, 4].map(cutTo).find(({ length }) => length <= MOST_IN_PATTERN) ?? cutTo(1);
    this.#beginnings = new RegExp(beginnings.map(escaped).join('|') || '(?!)', 'g');
  }

  /** The next offset at which a name may start. */
  next(text: string, from: number): number | undefined {
    this.#beginnings.lastIndex = from;
    return this.#beginnings.exec(text)?.index;
  }

  /** The names that start at this offset, the longest first. */
  at(text: string, offset: number): string[] {
    const found: string[] = [];
    let branch: Branch | undefined = this.#root;
    for (let depth = 0; branch; depth++) {
      const next = branchesOf(branch, depth);
      if (next.has('')) found.unshift(text.slice(offset, offset + depth));
      branch = offset + depth < text.length ? next.get(text.charAt(offset + depth)) : undefined;
    }
    return found;
  }
}
