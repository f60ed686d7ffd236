// A trie that finds any of many names in a text. One regular expression with thousands of names would take minutes.
import { groupToMap } from '../../../core/model/group.ts';

const MAX_PREFIXES = 500;

/** The names that share a prefix. A node's children are built on first use. */
interface TrieNode {
  names: string[];
  /** Keyed by the next character, or by the empty string for the name that ends here. */
  children?: Map<string, TrieNode>;
}

const toHex = (character: string) => character.charCodeAt(0).toString(16).padStart(4, '0');
const escapeName = (name: string) => name.replace(/[^\w]/g, (character) => `\\u${toHex(character)}`);

function getChildren(node: TrieNode, depth: number): Map<string, TrieNode> {
  const split = () => [...groupToMap(node.names, (name) => name.charAt(depth))];
  return (node.children ??= new Map(split().map(([character, names]) => [character, { names }])));
}

export class NameTrie {
  readonly #root: TrieNode;
  readonly #prefixes: RegExp;

  /** No name may be empty. */
  constructor(names: string[]) {
    this.#root = { names };
    const listPrefixes = (length: number) => [...new Set(names.map((name) => name.slice(0, length)))];
    const prefixes = [32, 4].map(listPrefixes).find(({ length }) => length <= MAX_PREFIXES) ?? listPrefixes(1);
    this.#prefixes = new RegExp(prefixes.map(escapeName).join('|') || '(?!)', 'g');
  }

  /** Finds the next offset at which a name may start. */
  findNextStart(text: string, from: number): number | undefined {
    this.#prefixes.lastIndex = from;
    return this.#prefixes.exec(text)?.index;
  }

  /** Lists the names that start at this offset, longest first. */
  listNamesAt(text: string, offset: number): string[] {
    const found: string[] = [];
    let node: TrieNode | undefined = this.#root;
    for (let depth = 0; node; depth++) {
      const children = getChildren(node, depth);
      if (children.has('')) found.unshift(text.slice(offset, offset + depth));
      node = offset + depth < text.length ? children.get(text.charAt(offset + depth)) : undefined;
    }
    return found;
  }
}
