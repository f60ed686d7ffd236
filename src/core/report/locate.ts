// Where a finding stands in the text of a snapshot, or of any other menu file.
import type { Finding } from '../model/finding.ts';
import { compareText } from '../model/json.ts';
import { LIST_NAMES, LISTS, TOOL_SOURCES, type ListName, type ToolSource } from '../model/menu.ts';
import { code } from '../model/text.ts';
import { BROKEN_RULES } from '../rules/validity/rules.ts';
import { propertyPath } from '../schema/path.ts';
import { Node, treeOf } from './json-node.ts';
import { follow, itemsOf, member, membersNamed, membersOf, routerOf, type Step } from './json-tree.ts';
import { findInSchema, type Target } from './locate-schema.ts';

/** Counted from 1, as git does. */
export interface Lines {
  first: number;
  last: number;
}

export interface Place {
  /** The best single line; for something that the text lacks, the nearest one. */
  line: number;
  /** The very keywords or values that the finding is about. */
  exact: Lines[];
  /** All of what its path names. Empty when the text lacks it. */
  whole: Lines[];
}

interface Entry {
  name: string;
  /** Where the name is written. */
  label: Node;
  node: Node;
}

/** How many items at the start of a sorted list pass the test. */
function countLeading<T>(sorted: T[], test: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A list's items go by their `name`, or by their own value. */
function fieldsOf([path, node]: Step): Step[] {
  const items = itemsOf(node).map((item): Step => [String((member(item, 'name') ?? item).value), item]);
  return [...membersOf(node), ...items].map(([key, value]) => [propertyPath(path, key), value]);
}

const toField = routerOf(fieldsOf);
const findField = (holder: Node, path: string): Target => ({ exact: [], ...follow(['', holder], path, toField) });

/** Whether the path leads into a schema, and not to a field of the tool. A parameter may be called `name` too. */
function isInSchema({ rule, path = '', message }: Finding): boolean {
  if (rule.startsWith('client/') || rule === 'text/machine-specific')
    return !path || (message.startsWith(`${code(path)} `) && !rule.startsWith('client/name-'));
  return rule === 'tool/header-invalid' || (/^(input|output|schema)\//.test(rule) && rule !== 'schema/not-additive');
}

/** A fault's path starts with `result` in an output schema, and may end in the keyword at fault. */
function valuePath({ rule, path = '' }: Finding, isOutput: boolean): string {
  const inner = isOutput && rule in BROKEN_RULES ? path.replace(/^result\.?/, '') : path;
  return rule === 'schema/invalid' || rule === 'schema/uncompilable' ? inner.replace(/\.?[^.]*$/, '') : inner;
}

function findInTool(tool: Node, finding: Finding): Target | undefined {
  if (!isInSchema(finding)) return undefined;
  const { rule, message } = finding;
  // The `schema/` rules serve both sides, and only their words tell which.
  const speaksOfResult = /\b(result|output schema)\b/.test(message.replace(/`[^`]*`/g, ''));
  const isOutput = rule.startsWith('output/') || (rule.startsWith('schema/') && speaksOfResult);
  const schema = member(tool, isOutput ? 'outputSchema' : 'inputSchema');
  if (!schema) return { exact: [], found: [], nearest: tool };
  return findInSchema(schema, { ...finding, path: valuePath(finding, isOutput) });
}

function findInPrompt(prompt: Node, { rule, path = '' }: Finding): Target | undefined {
  const list = member(prompt, 'arguments');
  const isOwnField = !rule.startsWith('prompt/argument-') && member(prompt, path);
  if (!list || isOwnField) return undefined;
  const target = findField(list, path);
  const flags = rule === 'prompt/argument-required' ? membersNamed(target.found, 'required') : [];
  return { ...target, exact: [...flags, ...membersNamed(target.found, 'name')] };
}

export class MenuText {
  private readonly root: Node | undefined;
  private readonly lineStarts = [0];
  private readonly lists = new Map<ListName | ToolSource, Entry[]>();

  constructor(text: string) {
    const tree = treeOf(text);
    this.root = member(tree, 'tools') ? tree : (member(tree, 'result') ?? tree);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  placeOf(finding: Finding): Place {
    if (!this.root) return { line: 1, exact: [], whole: [] };
    const { exact, found, nearest } = this.find(this.root, finding);
    const linesOf = ({ offset, length }: Node) => ({
      first: this.lineAt(offset),
      last: this.lineAt(offset + length - 1),
    });
    return {
      line: linesOf(exact[0] ?? found[0] ?? nearest).first,
      exact: exact.map(linesOf),
      whole: found.map(linesOf),
    };
  }

  private lineAt(offset: number): number {
    return countLeading(this.lineStarts, (start) => start <= offset);
  }

  private find(root: Node, finding: Finding): Target {
    const { subject, rule, path = '' } = finding;
    const list = LIST_NAMES.find((name) => LISTS[name].kind === subject.kind);
    if (list) return this.findInList(root, list, finding);
    if (subject.kind === 'capability') return findField(root, `capabilities.${subject.name}`);
    if (subject.kind === 'instructions') return findField(root, 'instructions');
    if (path === 'protocols.legacy') return findField(root, 'protocols');
    if (rule.startsWith('list/')) return findField(root, rule === 'list/reordered' ? 'order' : 'paged');
    const fault = itemsOf(member(root, 'faults')).find(
      (node) => member(node, 'rule')?.value === rule && member(node, 'path')?.value === path,
    );
    return fault ? findField(fault, 'rule') : findField(root, path);
  }

  private findInList(root: Node, list: ListName, finding: Finding): Target {
    const { subject, path } = finding;
    const atOrAfter = (key: ListName | ToolSource) => {
      const entries = this.entriesOf(root, list, key);
      return entries[countLeading(entries, ({ name }) => name < subject.name)];
    };
    const candidates = (list === 'tools' ? TOOL_SOURCES : [list]).map(atOrAfter);
    const entry = candidates.find((candidate) => candidate?.name === subject.name);
    if (!entry) {
      // It stood before the next entry, or at the end of the list.
      const holder = member(root, list) ?? root;
      const end = new Node(holder.text, holder.offset + holder.length - 1);
      return { exact: [], found: [], nearest: candidates[0]?.node ?? end };
    }
    const { node, label } = entry;
    const inner =
      list === 'tools' ? findInTool(node, finding) : path && list === 'prompts' && findInPrompt(node, finding);
    const target = inner || (path ? findField(node, path) : { exact: [label], found: [node], nearest: node });
    return target.nearest === node ? { ...target, nearest: label } : target;
  }

  /** Those under `key`, sorted by name. */
  private entriesOf(root: Node, list: ListName, key: ListName | ToolSource): Entry[] {
    const known = this.lists.get(key);
    if (known) return known;
    const holder = key === 'tools' && root.type === 'array' ? root : member(root, key);
    const entries = itemsOf(holder).flatMap((node) => {
      const label = member(node, LISTS[list].key);
      return label ? [{ name: String(label.value), label, node }] : [];
    });
    this.lists.set(
      key,
      entries.sort((a, b) => compareText(a.name, b.name)),
    );
    return entries;
  }
}
