// Adds to a config's `accept` list by editing its text, because serializing the document would reformat the file.
import { isCollection, isMap, isNode, isPair, isScalar, isSeq, parse, parseDocument, type YAMLSeq } from 'yaml';
import { decode } from '../core/model/decode.ts';
import { escapeInvisible } from '../core/model/text.ts';

export interface AcceptEntry {
  id: string;
  reason: string;
}

/** Quotes the text unless YAML 1.1 and 1.2 both read it as that same string, in block and flow style. */
function renderScalar(text: string): string {
  const isPlain =
    /^\w[\w .'()/-]*$/.test(text) && (['1.1', '1.2'] as const).every((version) => parse(text, { version }) === text);
  return isPlain ? text : escapeInvisible(JSON.stringify(text));
}

const renderBlockItem = ({ id, reason }: AcceptEntry) => [
  `- id: ${renderScalar(id)}`,
  `  reason: ${renderScalar(reason)}`,
];
const renderFlowItem = ({ id, reason }: AcceptEntry) => `{ id: ${renderScalar(id)}, reason: ${renderScalar(reason)} }`;
const indent = (lines: string[], width: number) => lines.map((line) => ' '.repeat(width) + line);

const getStart = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const getColumn = (text: string, node: unknown) => /[^\n]*$/.exec(text.slice(0, getStart(node)))?.[0].length ?? 0;
const splice = (text: string, start: number, end: number, replacement: string) =>
  text.slice(0, start) + replacement + text.slice(end);

/** The offset just after a node's last character, before any comment or line break. */
function getEnd(text: string, node: unknown): number {
  if (isPair(node)) return getEnd(text, node.value ?? node.key);
  if (isCollection(node) && !node.flow) return getEnd(text, node.items.at(-1));
  return text.slice(0, isNode(node) ? node.range?.[1] : 0).trimEnd().length;
}

/** Inserts `lines` at the first line that starts at or after `offset`. */
function insertLines(text: string, offset: number, lines: string[]): string {
  const eol = /\r?\n/.exec(text)?.[0] ?? '\n';
  const at = offset && (text.indexOf('\n', offset - 1) + 1 || text.length);
  return splice(text, at, at, (at && text[at - 1] !== '\n' ? eol : '') + lines.join(eol) + eol);
}

function appendToFlow(text: string, collection: Pick<YAMLSeq, 'items'>, item: string): string {
  const last = collection.items.at(-1);
  const at = last ? getEnd(text, last) : getStart(collection) + 1;
  return splice(text, at, at, last ? `, ${item}` : item);
}

function addToList(text: string, list: YAMLSeq, entry: AcceptEntry): string {
  const existing = list.items.filter(isMap).find((item) => {
    const id = item.get('id', true);
    return isScalar(id) && id.source === entry.id;
  });
  const reason = existing?.get('reason', true);
  if (reason) return splice(text, getStart(reason), getEnd(text, reason), renderScalar(entry.reason));
  if (list.flow) return appendToFlow(text, list, renderFlowItem(entry));
  return insertLines(text, getEnd(text, list), indent(renderBlockItem(entry), getColumn(text, list)));
}

/** `text` must be a valid config. YAML anchors can make the edit wrong, so the caller must verify the result. */
export function addAcceptEntry(text: string, entry: AcceptEntry): string {
  const { contents: root } = parseDocument(text);
  const list: unknown = isMap(root) ? root.get('accept', true) : undefined;
  if (isSeq(list)) return addToList(text, list, entry);
  if (isMap(root) && root.flow) {
    const items = `[${renderFlowItem(entry)}]`;
    if (isScalar(list)) return splice(text, list.range?.[0] ?? 0, list.range?.[1] ?? 0, items);
    return appendToFlow(text, root, `accept: ${items}`);
  }

  const column = isMap(root) ? getColumn(text, root) : 0;
  const item = indent(renderBlockItem(entry), 2);
  if (!isScalar(list)) {
    const documentEnd = /^\.\.\.(\s|$)/m.exec(text)?.index ?? text.length;
    return insertLines(text, documentEnd, indent(['accept:', ...item], column));
  }
  // `accept:` with nothing after it, or with `null`.
  const afterColon = text.slice(0, getStart(list)).trimEnd().length;
  return insertLines(splice(text, afterColon, getEnd(text, list), ''), afterColon, indent(item, column));
}

const ENCODINGS = ['', '\ufeff'].flatMap((bom) => [
  (text: string) => Buffer.from(bom + text),
  (text: string) => Buffer.from(bom + text, 'utf16le'),
  (text: string) => Buffer.from(bom + text, 'utf16le').swap16(),
]);

/** Returns a function that encodes text the way `bytes` is encoded, or `undefined` if decoding loses data. */
export function detectEncoder(bytes: Uint8Array): ((text: string) => Buffer) | undefined {
  const text = decode(bytes);
  return ENCODINGS.find((encode) => encode(text).equals(bytes));
}
