// A JSON syntax tree that is parsed on demand. The complete tree of a large menu would take gigabytes, and findings
// point into only a few of its tools. Invalid JSON gives an incomplete tree, never an error.
import type { Json } from '../model/json.ts';

type Scalar = string | number | boolean | null;

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\[]{}', (character) =>
  character.charCodeAt(0),
);
const START_OF_VALUE = /[^\s,:]/g;
const STRUCTURE = /["[\]{}]/g;
const END_OF_WORD = /[\s,:"[\]{}]/g;

function findNext(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

function findStringEnd(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}

function findValueEnd(text: string, start: number): number {
  if (text[start] === '"') return findStringEnd(text, start);
  if (text[start] === '}' || text[start] === ']') return start + 1;
  if (text[start] !== '{' && text[start] !== '[') return findNext(END_OF_WORD, text, start + 1);
  for (let index = start, depth = 0; index < text.length; index = findNext(STRUCTURE, text, index + 1)) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = findStringEnd(text, index) - 1;
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT) depth++;
    else if ((code === CLOSE_ARRAY || code === CLOSE_OBJECT) && --depth === 0) return index + 1;
  }
  return text.length;
}

export class JsonNode {
  readonly length: number;
  /** The node of its key, if it is a member of an object. */
  keyNode: JsonNode | undefined;
  #value: Scalar | undefined;
  #children: JsonNode[] | undefined;

  constructor(
    readonly text: string,
    readonly offset: number,
  ) {
    this.length = findValueEnd(text, offset) - offset;
  }

  get type(): 'object' | 'array' | 'scalar' {
    const first = this.text[this.offset];
    return first === '{' ? 'object' : first === '[' ? 'array' : 'scalar';
  }

  /** `undefined` for an array or an object. */
  get value(): Scalar | undefined {
    return this.type === 'scalar' ? (this.#value ??= this.parse() as Scalar | undefined) : undefined;
  }

  /** An array's items, or an object's values. */
  get children(): JsonNode[] {
    return (this.#children ??= this.type === 'scalar' ? [] : this.#parseChildren());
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

  #parseChildren(): JsonNode[] {
    const { text, type } = this;
    const children: JsonNode[] = [];
    let keyNode: JsonNode | undefined;
    let index = findNext(START_OF_VALUE, text, this.offset + 1);
    while (index < this.offset + this.length - 1) {
      const node = new JsonNode(text, index);
      if (type === 'array' || keyNode) {
        node.keyNode = keyNode;
        children.push(node);
        keyNode = undefined;
      } else if (text[index] === '"') keyNode = node;
      index = findNext(START_OF_VALUE, text, index + node.length);
    }
    return children;
  }
}

export function parseJsonTree(text: string): JsonNode | undefined {
  const start = text.search(/[[{]/);
  return start < 0 ? undefined : new JsonNode(text, start);
}
