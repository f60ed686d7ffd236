import { field, isObject, textField, type Json, type JsonObject } from '../model/json.ts';
import type { Budget } from './budget.ts';
import { ASSERTIONS, DEFINITIONS, dialectOf, HOLDING, IN_PLACE, NESTED, subschemas, type Dialect } from './keywords.ts';
import { remember } from './memo.ts';
import { itemPath, propertyPath } from './path.ts';
import type { Doubt } from './terms.ts';

/** The address of a schema that gives itself none. Nothing is ever fetched. */
const HOME = 'schema://local/';

const LONG_LIST = 100;

export type Target = { schema: Json; doubt?: undefined } | { schema?: undefined; doubt: Doubt };

/** Where a node stands: from the root, or from the name of the shared definition that holds it. */
interface Position {
  path: string;
  isShared: boolean;
}

const ROOT: Position = { path: '', isShared: false };

/** One whole schema: its dialect, and where its references lead. */
export class SchemaDocument {
  readonly dialect: Dialect;
  readonly #nodes = new Map<JsonObject, { base: string } & Position>();
  readonly #addresses = new Map<string, JsonObject>();
  readonly #links = new Map<JsonObject, Target>();
  readonly #inPlace = new Map<JsonObject, Set<JsonObject>>();
  readonly #looping = new Map<JsonObject, boolean>();
  readonly #checked = new Map<Json, Map<string, boolean>>();

  constructor(
    readonly root: JsonObject,
    readonly budget: Budget,
  ) {
    this.dialect = dialectOf(root);
    this.#addresses.set(HOME, root);
    this.#index(root, HOME, ROOT);
  }

  /** The keyword's value, if this dialect reads it and it is well formed. */
  read(node: JsonObject, keyword: string): Json | undefined {
    const value = field(node, keyword);
    if (value === undefined) return undefined;
    const check = () => ASSERTIONS[this.dialect].get(keyword)?.(value) ?? false;
    // A long list is checked once, however many of its members ask.
    const isLong = Array.isArray(value) && value.length > LONG_LIST;
    const checked = isLong && remember(this.#checked, value, () => new Map<string, boolean>());
    return (checked ? remember(checked, keyword, check) : check()) ? value : undefined;
  }

  list(node: JsonObject, keyword: string): Json[] {
    const value = this.read(node, keyword);
    return Array.isArray(value) ? value : [];
  }

  entries(node: JsonObject, keyword: string): [string, Json][] {
    const value = this.read(node, keyword);
    return isObject(value) ? Object.entries(value) : [];
  }

  /** The schemas of an array's first items, and of all the others, in either dialect's spelling. */
  itemsOf(node: JsonObject): { first: Json[]; others: Json | undefined } {
    const items = this.read(node, 'items');
    if (Array.isArray(items)) return { first: items, others: this.read(node, 'additionalItems') };
    return { first: this.list(node, 'prefixItems'), others: items };
  }

  /** Where the node's `$ref` leads, if it has one. */
  target(node: JsonObject): Target | undefined {
    const link = this.#link(node);
    if (!isObject(link?.schema) || !this.#reachesLoop(node) || !this.inPlace(link.schema).has(node)) return link;
    return { doubt: { problem: 'circular', keyword: '$ref', value: node.$ref } };
  }

  /** What a schema stands for, when it is only a reference with words beside it. */
  bare(schema: Json): Json {
    const isAlias =
      isObject(schema) && Object.keys(schema).every((key) => ['$ref', 'title', 'description'].includes(key));
    const target = isAlias ? this.target(schema)?.schema : undefined;
    return target === undefined ? schema : this.bare(target);
  }

  /** The node, and every schema that it may apply to the same value. */
  inPlace(node: JsonObject): Set<JsonObject> {
    return remember(this.#inPlace, node, () => this.#reach(node, IN_PLACE));
  }

  /** Every schema that the root uses. */
  used(): JsonObject[] {
    return [...this.#reach(this.root, [...IN_PLACE, ...NESTED])];
  }

  /** The node's place in the shared definition that holds it: `Address.zip`. */
  definitionOf(node: JsonObject): string | undefined {
    const { path, isShared } = this.#nodes.get(node) ?? ROOT;
    return isShared ? path : undefined;
  }

  pathOf(node: JsonObject): string {
    return (this.#nodes.get(node) ?? ROOT).path;
  }

  /** Visits each node once, where asking every reference whether it leads back to itself is quadratic. */
  #reachesLoop(node: JsonObject): boolean {
    return remember(this.#looping, node, () => {
      this.#looping.set(node, true);
      return this.#next(node, IN_PLACE).some((next) => this.#reachesLoop(next));
    });
  }

  #next(node: JsonObject, keywords: string[]): JsonObject[] {
    this.budget.spend(10);
    const linked = this.#link(node)?.schema;
    return [...(isObject(linked) ? [linked] : []), ...subschemas(node, keywords).map(({ schema }) => schema)];
  }

  #reach(start: JsonObject, keywords: string[]): Set<JsonObject> {
    const reached = new Set([start]);
    for (const node of reached) for (const next of this.#next(node, keywords)) reached.add(next);
    return reached;
  }

  #index(node: JsonObject, outerBase: string, position: Position): void {
    if (this.#nodes.has(node)) return;
    const id = textField(node, '$id');
    const address = id === undefined ? undefined : locate(id, outerBase);
    const base = address?.resource ?? outerBase;
    this.#nodes.set(node, { base, ...position });
    if (address) this.#addresses.set(address.fragment ? `${base}#${address.fragment}` : base, node);
    for (const anchor of [textField(node, '$anchor'), textField(node, '$dynamicAnchor')])
      if (anchor) this.#addresses.set(`${base}#${anchor}`, node);
    for (const { schema, keyword, name } of subschemas(node, HOLDING))
      this.#index(
        schema,
        base,
        DEFINITIONS.includes(keyword)
          ? { path: name, isShared: true }
          : { ...position, path: inside(position.path, keyword, name) },
      );
  }

  #link(node: JsonObject): Target | undefined {
    const reference = textField(node, '$ref');
    if (reference === undefined) return undefined;
    return remember(this.#links, node, (): Target => {
      const address = locate(reference, this.#nodes.get(node)?.base ?? HOME);
      const resource = address && this.#addresses.get(address.resource);
      const failure = (problem: Doubt['problem']) => ({ doubt: { problem, keyword: '$ref', value: reference } });
      if (!resource) return failure(reference.startsWith('#') ? 'dangling' : 'remote');
      const schema = /^(\/|$)/.test(address.fragment)
        ? follow(resource, address.fragment)
        : this.#addresses.get(`${address.resource}#${address.fragment}`);
      // A pointer may lead under a keyword that is not a schema's own, such as OpenAPI's `components`.
      if (isObject(schema)) this.#index(schema, address.resource, ROOT);
      return schema === undefined ? failure('dangling') : { schema };
    });
  }
}

export function inside(path: string, keyword: string, name: string): string {
  if (IN_PLACE.includes(keyword)) return path;
  if (keyword === 'properties') return propertyPath(path, name);
  return /items|contains/i.test(keyword) ? itemPath(path, name) : propertyPath(path, '*');
}

function locate(reference: string, base: string): { resource: string; fragment: string } | undefined {
  const [address = '', fragment = ''] = reference.split(/#(.*)/s);
  try {
    return { resource: address ? new URL(address, base).href : base, fragment: decodeURIComponent(fragment) };
  } catch (error) {
    // A full stack says nothing against the reference, and the answer would be remembered.
    if (error instanceof RangeError) throw error;
    return undefined;
  }
}

function follow(root: Json, pointer: string): Json | undefined {
  const keys = pointer === '/' ? [] : pointer.split('/').slice(1);
  return keys
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<Json | undefined>((node, key) => (Array.isArray(node) ? node[Number(key)] : field(node, key)), root);
}
