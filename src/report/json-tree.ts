// Reading a syntax tree of JSON, in which every value knows where it stands in the text.
import type { Node } from 'jsonc-parser';

export const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' && node.children) || [];

export function membersOf(node: Node | undefined): [key: string, value: Node][] {
  const properties = (node?.type === 'object' && node.children) || [];
  return properties.flatMap(({ children: [key, value] = [] }) => (key && value ? [[String(key.value), value]] : []));
}

export const member = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === 'object'
    ? node.children?.find(({ children }) => children?.[0]?.value === key)?.children?.[1]
    : undefined;

export const membersNamed = (nodes: Node[], key: string): Node[] => nodes.flatMap((node) => member(node, key) ?? []);

/** How far a path leads. */
export interface Reach {
  /** What the path names. Options that nothing tells apart share a path, so there may be several. */
  found: Node[];
  /** The innermost value on the way. */
  nearest: Node;
}

export type Step = [path: string, node: Node];

/** `a[]` also leads to `a[type=click]`. */
const leadsTo = (target: string, path: string): boolean =>
  path.endsWith('[]')
    ? target.startsWith(path.slice(0, -1))
    : target.startsWith(path) && /^([.[]|$)/.test(target.slice(path.length));

/** A name may hold dots and brackets, so a path is never split: it is matched against the steps that exist. */
export function follow(start: Step, target: string, stepsFrom: (step: Step) => Step[]): Reach {
  const trail = [start];
  const seen = new Set<string>();
  for (const step of trail) {
    for (const [path, node] of step[0] === target ? [] : stepsFrom(step)) {
      if (!leadsTo(target, path) || seen.has(`${node.offset} ${path}`)) continue;
      seen.add(`${node.offset} ${path}`);
      trail.push([path, node]);
    }
  }
  const [, nearest] = trail.reduce((best, step) => (step[0].length > best[0].length ? step : best));
  return { found: trail.filter(([path]) => path === target).map(([, node]) => node), nearest };
}
