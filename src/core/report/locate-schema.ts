// Finds a place that is named as in `schema/path.ts` in a schema as it is written.
import type { Finding } from '../model/finding.ts';
import { groupsByKey } from '../model/group.ts';
import { code, literal } from '../model/text.ts';
import { DEFINITIONS } from '../schema/keywords.ts';
import { remember } from '../schema/memo.ts';
import { itemPath, optionPath, propertyPath } from '../schema/path.ts';
import type { Node } from './json-node.ts';
import {
  follow,
  itemsOf,
  member,
  membersNamed,
  membersOf,
  routerOf,
  type Reach,
  type Router,
  type Step,
} from './json-tree.ts';
import { splitHeadline } from './spans.ts';

export interface Target extends Reach {
  /** The very keywords or values that the finding is about, the likeliest first. */
  exact: Node[];
}

/** The keywords behind the rules whose messages may name none. */
const KEYWORDS = new Map([
  ['input/type-changed', ['type']],
  ['input/emptied', ['properties']],
  ['input/closed', ['additionalProperties', 'unevaluatedProperties']],
  ['input/default-changed', ['default']],
  ['schema/description-changed', ['description']],
  ['schema/description-lost', ['description']],
  ['schema/pattern-invalid', ['pattern', 'patternProperties']],
  ['schema/default-invalid', ['default']],
  ['client/older-spelling', ['items', 'exclusiveMinimum', 'exclusiveMaximum']],
  ['client/pattern-syntax', ['pattern']],
  ['client/parameter-description-length', ['description']],
]);

function referent(root: Node, part: Node): Node[] {
  const [start, ...keys] = String(member(part, '$ref')?.value).split('/');
  const unescaped = (key: string) => key.replaceAll('~1', '/').replaceAll('~0', '~');
  const step = (node: Node | undefined, key: string) => member(node, unescaped(key)) ?? itemsOf(node)[Number(key)];
  const node = start === '#' ? keys.reduce(step, root) : undefined;
  return node ? [node] : [];
}

const listedUnder = (parts: Node[], ...keywords: string[]) =>
  keywords.flatMap((keyword) => membersNamed(parts, keyword)).flatMap(itemsOf);

/** The schemas that speak of the same value as these do. */
function partsOf(root: Node, schemas: Node[]): Node[] {
  const parts = new Set(schemas);
  for (const part of parts) {
    const branches = ['then', 'else'].flatMap((keyword) => member(part, keyword) ?? []);
    for (const inner of [...referent(root, part), ...listedUnder([part], 'allOf', 'anyOf', 'oneOf'), ...branches])
      parts.add(inner);
  }
  return [...parts];
}

const declared = (parts: Node[], keyword: string) => membersNamed(parts, keyword).flatMap(membersOf);

type Tagged = [label: string, option: Node, tag: Node];

/** Each option of a union under each tag that it has: `type=click`. */
function optionsOf(root: Node, parts: Node[]): Tagged[] {
  return listedUnder(parts, 'anyOf', 'oneOf').flatMap((option) =>
    declared(partsOf(root, [option]), 'properties').flatMap(([name, property]): Tagged[] => {
      const inner = partsOf(root, [property]);
      const [tag, ...others] = [...membersNamed(inner, 'const'), ...listedUnder(inner, 'enum')];
      return tag && others.every(({ value }) => value === tag.value)
        ? [[`${name}=${String(tag.value)}`, option, tag]]
        : [];
    }),
  );
}

function stepsFrom(root: Node, [path, schema]: Step): Step[] {
  const parts = partsOf(root, [schema]);
  const tuples = [...membersNamed(parts, 'prefixItems'), ...membersNamed(parts, 'items')];
  return [
    ...declared(parts, 'properties').map(([name, node]): Step => [propertyPath(path, name), node]),
    ...declared(parts, 'patternProperties').map(([pattern, node]): Step => [propertyPath(path, `/${pattern}/`), node]),
    ...membersNamed(parts, 'additionalProperties').map((node): Step => [propertyPath(path, '*'), node]),
    ...membersNamed(parts, 'items').map((node): Step => [itemPath(path), node]),
    ...tuples.flatMap((tuple) => itemsOf(tuple).map((node, index): Step => [itemPath(path, index), node])),
    ...optionsOf(root, parts).map(([label, option]): Step => [optionPath(path, label), option]),
    ...DEFINITIONS.flatMap((keyword) =>
      declared(parts, keyword).map(([name, node]): Step => [propertyPath(keyword, name), node]),
    ),
  ];
}

const requiredAt = (root: Node, [path, schema]: Step): Step[] =>
  listedUnder(partsOf(root, [schema]), 'required').map((name) => [propertyPath(path, String(name.value)), name]);

/** By schema. They remember its widest objects from one finding to the next. */
const routers = new WeakMap<Node, Record<'inward' | 'toRequired', Router>>();

/** `start` is the root or a definition. */
function search(root: Node, start: Step, path: string): Reach & { required: Node[] } {
  const { inward, toRequired } = remember(routers, root, () => ({
    inward: routerOf((step) => stepsFrom(root, step)),
    toRequired: routerOf((step) => requiredAt(root, step)),
  }));
  const required: Node[] = [];
  const reach = follow(start, path, (step) => {
    for (const [named, name] of toRequired(step, path)) if (named === path) required.push(name);
    return inward(step, path);
  });
  return { ...reach, required };
}

const literals = new WeakMap<Node, Map<string, Node[]>>();

/** Indexed, since any number of findings may lead to one long `enum`. */
function valuesQuoted(list: Node, said: string): Node[] {
  const spans = new Set(said.match(/`[^`]*(?=`)/g));
  const byLiteral = () => remember(literals, list, () => groupsByKey(itemsOf(list), (node) => literal(node.parse())));
  return [...spans].flatMap((span) => byLiteral().get(`${span}\``) ?? []).sort((a, b) => a.offset - b.offset);
}

/** The values, options and keywords that a finding's headline quotes. */
function quoted(root: Node, parts: Node[], { message, path = '' }: Finding): Node[] {
  const said = splitHeadline(message)[0].replace(code(path), '');
  const values = membersNamed(parts, 'enum').flatMap((list) => valuesQuoted(list, said));
  const options = optionsOf(root, parts).filter(([label]) => said.includes(code(label, 80)));
  const keywords = parts.flatMap(membersOf).filter(([key]) => said.includes(code(key)) || said.includes(`\`${key}: `));
  return [...values, ...options.map(([, , tag]) => tag), ...keywords.map(([, node]) => node)];
}

export function findInSchema(root: Node, finding: Finding): Target {
  const { rule, path = '', definition = '' } = finding;
  const byPath = search(root, ['', root], path);
  // A reference by anchor or by id is not followed; the definition's own name leads there too.
  const candidates =
    byPath.found.length || !definition ? [] : DEFINITIONS.flatMap((keyword) => declared([root], keyword));
  const shared = candidates.find(([name]) => definition === name || definition.startsWith(`${name}.`));
  const { found, nearest, required } = shared ? search(root, shared, definition) : byPath;
  const parts = partsOf(root, found);
  const keywords = (KEYWORDS.get(rule) ?? []).flatMap((keyword) => membersNamed(parts, keyword));
  const names = found.flatMap(({ label }) => label ?? []);

  if (rule === 'input/required-added' || rule === 'schema/required-undefined')
    return { exact: required, found: parts, nearest };
  if (rule === 'output/field-removed') return { exact: [...names, ...required], found: parts, nearest };
  return { exact: [...keywords, ...quoted(root, parts, finding)], found: parts, nearest };
}
