// Looks up members and paths in a JSON syntax tree.
import { groupToMap } from '../model/group.ts';
import { getOrCreate } from '../schema/memo.ts';
import type { JsonNode } from './json-node.ts';

/** Larger objects are indexed, because each of their properties may have a finding that looks it up. */
const INDEX_THRESHOLD = 32;

const getKey = ({ keyNode }: JsonNode) => String(keyNode?.value);
const indexes = new WeakMap<JsonNode, Map<string, JsonNode[]>>();

export const listItems = (node: JsonNode | undefined): JsonNode[] => (node?.type === 'array' ? node.children : []);

export const listMembers = (node: JsonNode | undefined): [key: string, value: JsonNode][] =>
  node?.type === 'object' ? node.children.map((child) => [getKey(child), child]) : [];

export function getMember(node: JsonNode | undefined, key: string): JsonNode | undefined {
  if (node?.type !== 'object') return undefined;
  if (node.children.length <= INDEX_THRESHOLD) return node.children.find(({ keyNode }) => keyNode?.value === key);
  return getOrCreate(indexes, node, () => groupToMap(node.children, getKey)).get(key)?.[0];
}

export const getMemberOfEach = (nodes: JsonNode[], key: string): JsonNode[] =>
  nodes.flatMap((node) => getMember(node, key) ?? []);

/** The result of following a path. */
export interface PathMatch {
  /** The values at the path. There may be several, because union options without a discriminator share a path. */
  found: JsonNode[];
  /** The deepest value along the path that exists. */
  nearest: JsonNode;
}

export type PathStep = [path: string, node: JsonNode];

/** True if `path` is `target` or an ancestor of it. `a[]` is also an ancestor of `a[type=click]`. */
const leadsTo = (target: string, path: string): boolean =>
  path.endsWith('[]')
    ? target.startsWith(path.slice(0, -1))
    : target.startsWith(path) && /^([.[]|$)/.test(target.slice(path.length));

/** Every path that could lead to the target. */
const listPathPrefixes = (target: string): string[] => [
  target,
  ...Array.from(target.matchAll(/[.[]/g)).flatMap(({ index }) => [
    target.slice(0, index),
    `${target.slice(0, index)}[]`,
  ]),
];

interface StepIndex {
  steps: PathStep[];
  /** Indexes into `steps`. */
  byPath: Map<string, number[]>;
}

/** Returns the children of a step that lead to the target. */
export type StepFinder = (step: PathStep, target: string) => PathStep[];

/** The result of `listChildren` is cached and indexed for a node that has many children. */
export function createStepFinder(listChildren: (step: PathStep) => PathStep[]): StepFinder {
  const stepIndexes = new WeakMap<JsonNode, Map<string, StepIndex>>();
  return (step, target) => {
    const [path, node] = step;
    const cached = stepIndexes.get(node)?.get(path);
    const steps = cached?.steps ?? listChildren(step);
    if (steps.length <= Math.max(INDEX_THRESHOLD, target.length))
      return steps.filter(([next]) => leadsTo(target, next));
    const { byPath } = getOrCreate(
      getOrCreate(stepIndexes, node, () => new Map<string, StepIndex>()),
      path,
      () => ({
        steps,
        byPath: groupToMap([...steps.keys()], (index) => steps[index]?.[0] ?? ''),
      }),
    );
    return [...new Set(listPathPrefixes(target))]
      .flatMap((prefix) => (leadsTo(target, prefix) && byPath.get(prefix)) || [])
      .sort((a, b) => a - b)
      .map((index) => steps[index] as PathStep);
  };
}

/** A name may contain dots and brackets, so the path is never split. It is matched against the steps that exist. */
export function followPath(start: PathStep, target: string, findSteps: StepFinder): PathMatch {
  const steps = [start];
  const visited = new Set<string>();
  for (const step of steps) {
    for (const [path, node] of step[0] === target ? [] : findSteps(step, target)) {
      if (visited.has(`${node.offset} ${path}`)) continue;
      visited.add(`${node.offset} ${path}`);
      steps.push([path, node]);
    }
  }
  const [, nearest] = steps.reduce((best, step) => (step[0].length > best[0].length ? step : best));
  return { found: steps.filter(([path]) => path === target).map(([, node]) => node), nearest };
}
