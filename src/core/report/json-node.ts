// A syntax tree of JSON that is read only as far as it is asked about. A whole tree of a large menu takes
// gigabytes, and findings point into few of its tools. Text that is not JSON gives a poorer tree, never an error.
import type { Json } from '../model/json.ts';

type Scalar = string | number | boolean | null;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\[]{}', (sign) =>
  sign.charCodeAt(0),
);
const START_OF_VALUE = /[^\s,:]/g;
const STRUCTURE = /["[\]{}]/g;
const END_OF_WORD = /[\s,:"[\]{}]/g;

function next(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text.charCodeAt(end - slashes - 1) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return end + 1;
  }
  return text.length;
}

function endOfValue(text: string, start: number): number {
  if (text[start] === '"') return endOfString(text, start);
  if (text[start] === '}' || text[start] === ']') return start + 1;
  if (text[start] !== '{' && text[start] !== '[') return next(END_OF_WORD, text, start + 1);
  for (let at = start, depth = 0; at < text.length; at = next(STRUCTURE, text, at + 1)) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at) - 1;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
    else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && --depth === 0) return at + 1;
  }
  return text.length;
}

export class Node {
  readonly length: number;
  /** Where its name is written, if it is a member of an object. */
  label: Node | undefined;
  #value: Scalar | undefined;
  #children: Node[] | undefined;

  constructor(
    readonly text: string,
    readonly offset: number,
  ) {
    this.length = endOfValue(text, offset) - offset;
  }

  get type(): 'object' | 'array' | 'scalar' {
    const first = this.text[this.offset];
    return first === '{' ? 'object' : first === '[' ? 'array' : 'scalar';
  }

  /** `undefined` for a list or an object. */
  get value(): Scalar | undefined {
    return this.type === 'scalar' ? (this.#value ??= this.parse() as Scalar | undefined) : undefined;
  }

  /** A list's items, or an object's values. */
  get children(): Node[] {
    return (this.#children ??= this.type === 'scalar' ? [] : this.#read());
  }

  parse(): Json | undefined {
    const source = this.text.slice(this.offset, this.offset + this.length);
    if (source.startsWith('"') && !source.includes('\\')) return source.slice(1, -1);
    try {
      return JSON.parse(source) as Json;
    } catch {
      return undefined;
    }
  }

  #read(): Node[] {
    const { text, type } = this;
    const children: Node[] = [];
    let label: Node | undefined;
    let at = next(START_OF_VALUE, text, this.offset + 1);
    while (at < this.offset + this.length - 1) {
      const node = new Node(text, at);
      if (type === 'array' || label) {
        node.label = label;
        children.push(node);
        label = undefined;
      } else if (text[at] === '"') label = node;
      at = next(START_OF_VALUE, text, at + node.length);
    }
    return children;
  }
}

export function treeOf(text: string): Node | undefined {
  const start = text.search(/[[{]/);
  return start < 0 ? undefined : new Node(text, start);
}
