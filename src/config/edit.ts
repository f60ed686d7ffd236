// Adds to a config's `accept` list by splicing its text: printing the document again would restyle the whole file.
import { isCollection, isMap, isNode, isPair, isScalar, isSeq, parse, parseDocument, type YAMLSeq } from 'yaml';
import { decode } from '../core/model/decode.ts';
import { visible } from '../core/model/text.ts';

export interface Acceptance {
  id: string;
  reason: string;
}

/** Plain only where no version of YAML would read it as anything else, in a block or between brackets. */
function scalar(text: string): string {
  const isPlain =
    /^\w[\w .'()/-]*$/.test(text) && (['1.1', '1.2'] as const).every((version) => parse(text, { version }) === text);
  return isPlain ? text : visible(JSON.stringify(text));
}

const blockItem = ({ id, reason }: Acceptance) => [`- id: ${scalar(id)}`, `  reason: ${scalar(reason)}`];
const flowItem = ({ id, reason }: Acceptance) => `{ id: ${scalar(id)}, reason: ${scalar(reason)} }`;
const indented = (lines: string[], width: number) => lines.map((line) => ' '.repeat(width) + line);

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const columnOf = (text: string, node: unknown) => /[^\n]*$/.exec(text.slice(0, startOf(node)))?.[0].length ?? 0;
const splice = (text: string, start: number, end: number, by: string) => text.slice(0, start) + by + text.slice(end);

/** Just after a node's last character, before any comment or line break. */
function endOf(text: string, node: unknown): number {
  if (isPair(node)) return endOf(text, node.value ?? node.key);
  if (isCollection(node) && !node.flow) return endOf(text, node.items.at(-1));
  return text.slice(0, isNode(node) ? node.range?.[1] : 0).trimEnd().length;
}

/** Puts `lines` in at the first start of a line from `offset` on. */
function insertLines(text: string, offset: number, lines: string[]): string {
  const eol = /\r?\n/.exec(text)?.[0] ?? '\n';
  const at = offset && (text.indexOf('\n', offset - 1) + 1 || text.length);
  return splice(text, at, at, (at && text[at - 1] !== '\n' ? eol : '') + lines.join(eol) + eol);
}

function appendInBrackets(text: string, collection: Pick<YAMLSeq, 'items'>, item: string): string {
  const last = collection.items.at(-1);
  const at = last ? endOf(text, last) : startOf(collection) + 1;
  return splice(text, at, at, last ? `, ${item}` : item);
}

function addToList(text: string, list: YAMLSeq, entry: Acceptance): string {
  const known = list.items.filter(isMap).find((item) => {
    const id = item.get('id', true);
    return isScalar(id) && id.source === entry.id;
  });
  const reason = known?.get('reason', true);
  if (reason) return splice(text, startOf(reason), endOf(text, reason), scalar(entry.reason));
  if (list.flow) return appendInBrackets(text, list, flowItem(entry));
  return insertLines(text, endOf(text, list), indented(blockItem(entry), columnOf(text, list)));
}

/** `text` is a valid config. Anchors can defeat the edit, so the caller must check what the result means. */
export function withAcceptance(text: string, entry: Acceptance): string {
  const { contents: root } = parseDocument(text);
  const list: unknown = isMap(root) ? root.get('accept', true) : undefined;
  if (isSeq(list)) return addToList(text, list, entry);
  if (isMap(root) && root.flow) {
    const items = `[${flowItem(entry)}]`;
    if (isScalar(list)) return splice(text, list.range?.[0] ?? 0, list.range?.[1] ?? 0, items);
    return appendInBrackets(text, root, `accept: ${items}`);
  }

  const column = isMap(root) ? columnOf(text, root) : 0;
  const item = indented(blockItem(entry), 2);
  if (!isScalar(list)) {
    const documentEnd = /^\.\.\.(\s|$)/m.exec(text)?.index ?? text.length;
    return insertLines(text, documentEnd, indented(['accept:', ...item], column));
  }
  // `accept:` with nothing after it, or with `null`.
  const afterColon = text.slice(0, startOf(list)).trimEnd().length;
  return insertLines(splice(text, afterColon, endOf(text, list), ''), afterColon, indented(item, column));
}

const ENCODINGS = ['', '\ufeff'].flatMap((mark) => [
  (text: string) => Buffer.from(mark + text),
  (text: string) => Buffer.from(mark + text, 'utf16le'),
  (text: string) => Buffer.from(mark + text, 'utf16le').swap16(),
]);

/** What turns text into bytes the way these were made; nothing if decoding them loses any. */
export function encoderOf(bytes: Uint8Array): ((text: string) => Buffer) | undefined {
  const text = decode(bytes);
  return ENCODINGS.find((encode) => encode(text).equals(bytes));
}
