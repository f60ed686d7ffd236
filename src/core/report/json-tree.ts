// Reading a syntax tree of JSON, in which every value knows where it stands in the text.
import { groupsByKey } from '../model/group.ts';
import { remember } from '../schema/memo.ts';
import type { Node } from './json-node.ts';

/** Past this many, things are indexed: each of an object's properties may have a finding that looks for it. */
const MANY = 32;

const nameOf = ({ label }: Node) => String(label?.value);
const indexes = new WeakMap<Node, Map<string, Node[]>>();

export const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' ? node.children : []);

export const membersOf = (node: Node | undefined): [key: string, value: Node][] =>
  node?.type === 'object' ? node.children.map((child) => [nameOf(child), child]) : [];

export function member(node: Node | undefined, key: string): Node | undefined {
  if (node?.type !== 'object') return undefined;
  if (node.children.length <= MANY) return node.children.find(({ label }) => label?.value === key);
  return remember(indexes, node, () => groupsByKey(node.children, nameOf)).get(key)?.[0];
}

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

/** Every path that could lead to the target. */
const waysTo = (target: string): string[] => [
  target,
  ...Array.from(target.matchAll(/[.[]/g)).flatMap(({ index }) => [
    target.slice(0, index),
    `${target.slice(0, index)}[]`,
  ]),
];

interface Fork {
  steps: Step[];
  /** Places in `steps`. */
  byPath: Map<string, number[]>;
}

/** Of the steps from one step, those that lead to a target. */
export type Router = (step: Step, target: string) => Step[];

/** `stepsFrom` is asked only once about a place that has many. */
export function routerOf(stepsFrom: (step: Step) => Step[]): Router {
  const forks = new WeakMap<Node, Map<string, Fork>>();
  return (step, target) => {
    const [path, node] = step;
    const known = forks.get(node)?.get(path);
    const steps = known?.steps ?? stepsFrom(step);
    if (steps.length <= Math.max(MANY, target.length)) return steps.filter(([next]) => leadsTo(target, next));
    const { byPath } = remember(
      remember(forks, node, () => new Map<string, Fork>()),
      path,
      () => ({
        steps,
        byPath: groupsByKey([...steps.keys()], (index) => steps[index]?.[0] ?? ''),
      }),
    );
    return [...new Set(waysTo(target))]
      .flatMap((way) => (leadsTo(target, way) && byPath.get(way)) || [])
      .sort((a, b) => a - b)
      .map((index) => steps[index] as Step);
  };
}

/** A name may hold dots and brackets, so a path is never split: it is matched against the steps that exist. */
export function follow(start: Step, target: string, route: Router): Reach {
  const trail = [start];
  const seen = new Set<string>();
  for (const step of trail) {
    for (const [path, node] of step[0] === target ? [] : route(step, target)) {
      if (seen.has(`${node.offset} ${path}`)) continue;
      seen.add(`${node.offset} ${path}`);
      trail.push([path, node]);
    }
  }
  const [, nearest] = trail.reduce((best, step) => (step[0].length > best[0].length ? step : best));
  return { found: trail.filter(([path]) => path === target).map(([, node]) => node), nearest };
}
