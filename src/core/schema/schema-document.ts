// Reads keywords from a schema according to its dialect, and resolves its references.
import { field, isObject, textField, type Json, type JsonObject } from '../model/json.ts';
import {
  ASSERTIONS,
  CHILD_KEYWORDS,
  DEFINITION_KEYWORDS,
  getDialect,
  IN_PLACE_KEYWORDS,
  type Dialect,
} from './keywords.ts';
import { getOrCreate } from './memo.ts';
import { itemPath, propertyPath, splitPointer } from './path.ts';
import type { StepBudget } from './step-budget.ts';
import { listSubschemas } from './subschemas.ts';
import type { UndecidedReason } from './terms.ts';

/** The base URI of a schema that has no `$id`. Nothing is ever fetched. */
const DEFAULT_BASE_URI = 'schema://local/';

const MAX_UNCACHED_LIST_LENGTH = 100;

type RefTarget = { schema: Json; error?: undefined } | { schema?: undefined; error: UndecidedReason };

/** A subschema's path. It starts at the root or, if `isInDefinition`, at the name of the definition. */
interface NodePath {
  path: string;
  isInDefinition: boolean;
}

const ROOT_PATH: NodePath = { path: '', isInDefinition: false };

/** A root schema with all its subschemas. */
export class SchemaDocument {
  readonly dialect: Dialect;
  readonly #nodes = new Map<JsonObject, { base: string } & NodePath>();
  readonly #nodesByUri = new Map<string, JsonObject>();
  readonly #refTargets = new Map<JsonObject, RefTarget>();
  readonly #inPlaceCache = new Map<JsonObject, Set<JsonObject>>();
  readonly #reachesCycleCache = new Map<JsonObject, boolean>();
  readonly #checkedLists = new Map<Json, Map<string, boolean>>();

  constructor(
    readonly root: JsonObject,
    readonly budget: StepBudget,
  ) {
    this.dialect = getDialect(root);
    this.#nodesByUri.set(DEFAULT_BASE_URI, root);
    this.#index(root, DEFAULT_BASE_URI, ROOT_PATH);
  }

  /** Returns the keyword's value if it affects validation in this dialect and is well formed. */
  read(node: JsonObject, keyword: string): Json | undefined {
    const value = field(node, keyword);
    if (value === undefined) return undefined;
    const isUsable = ASSERTIONS[this.dialect].get(keyword);
    if (!isUsable) return undefined;
    if (!Array.isArray(value) || value.length <= MAX_UNCACHED_LIST_LENGTH) return isUsable(value) ? value : undefined;
    // Cache the check of a long list, which may be read once for each of its members.
    const checked = getOrCreate(this.#checkedLists, value, () => new Map<string, boolean>());
    return getOrCreate(checked, keyword, () => isUsable(value)) ? value : undefined;
  }

  list(node: JsonObject, keyword: string): Json[] {
    const value = this.read(node, keyword);
    return Array.isArray(value) ? value : [];
  }

  entries(node: JsonObject, keyword: string): [string, Json][] {
    const value = this.read(node, keyword);
    return isObject(value) ? Object.entries(value) : [];
  }

  /** Returns the schemas for an array's leading (tuple) items and for the remaining items, in either dialect. */
  getItemSchemas(node: JsonObject): { first: Json[]; others: Json | undefined } {
    const items = this.read(node, 'items');
    if (Array.isArray(items)) return { first: items, others: this.read(node, 'additionalItems') };
    return { first: this.list(node, 'prefixItems'), others: items };
  }

  /** Resolves the node's `$ref`, if it has one. */
  resolveRef(node: JsonObject): RefTarget | undefined {
    const target = this.#lookUpRef(node);
    if (!isObject(target?.schema) || !this.#reachesCycle(node) || !this.listInPlace(target.schema).has(node))
      return target;
    return { error: { problem: 'circular', keyword: '$ref', value: node.$ref } };
  }

  /** Follows the `$ref` of a schema that has nothing else but a title or description. */
  resolveAlias(schema: Json): Json {
    const isAlias =
      isObject(schema) &&
      '$ref' in schema &&
      Object.keys(schema).every((key) => ['$ref', 'title', 'description'].includes(key));
    const target = isAlias ? this.resolveRef(schema)?.schema : undefined;
    return target === undefined ? schema : this.resolveAlias(target);
  }

  /** Lists the node and every schema that it may apply to the same value. */
  listInPlace(node: JsonObject): Set<JsonObject> {
    return getOrCreate(this.#inPlaceCache, node, () => this.#collectReachable(node, IN_PLACE_KEYWORDS));
  }

  /** Lists every schema that is reachable from the root. */
  listReachable(): JsonObject[] {
    return [...this.#collectReachable(this.root, [...IN_PLACE_KEYWORDS, ...CHILD_KEYWORDS])];
  }

  /** Returns the node's path within its definition, such as `Address.zip`, if it is in one. */
  getDefinitionPath(node: JsonObject): string | undefined {
    const { path, isInDefinition } = this.#nodes.get(node) ?? ROOT_PATH;
    return isInDefinition ? path : undefined;
  }

  getPath(node: JsonObject): string {
    return (this.#nodes.get(node) ?? ROOT_PATH).path;
  }

  /** Cached per node, because checking each reference for a cycle separately takes quadratic time. */
  #reachesCycle(node: JsonObject): boolean {
    return getOrCreate(this.#reachesCycleCache, node, () => {
      this.#reachesCycleCache.set(node, true);
      return this.#listSuccessors(node, IN_PLACE_KEYWORDS).some((next) => this.#reachesCycle(next));
    });
  }

  #listSuccessors(node: JsonObject, keywords: string[]): JsonObject[] {
    this.budget.spend(10);
    const referenced = this.#lookUpRef(node)?.schema;
    return [
      ...(isObject(referenced) ? [referenced] : []),
      ...listSubschemas(node, keywords).map(({ schema }) => schema),
    ];
  }

  #collectReachable(start: JsonObject, keywords: string[]): Set<JsonObject> {
    const reached = new Set([start]);
    for (const node of reached) for (const next of this.#listSuccessors(node, keywords)) reached.add(next);
    return reached;
  }

  #index(node: JsonObject, parentBase: string, position: NodePath): void {
    if (this.#nodes.has(node)) return;
    const id = textField(node, '$id');
    const uri = id === undefined ? undefined : resolveUri(id, parentBase);
    const base = uri?.resource ?? parentBase;
    this.#nodes.set(node, { base, path: position.path, isInDefinition: position.isInDefinition });
    if (uri) this.#nodesByUri.set(uri.fragment ? `${base}#${uri.fragment}` : base, node);
    for (const anchor of [textField(node, '$anchor'), textField(node, '$dynamicAnchor')])
      if (anchor) this.#nodesByUri.set(`${base}#${anchor}`, node);
    for (const { schema, keyword, name } of listSubschemas(node))
      this.#index(
        schema,
        base,
        DEFINITION_KEYWORDS.includes(keyword)
          ? { path: name, isInDefinition: true }
          : { path: childPath(position.path, keyword, name), isInDefinition: position.isInDefinition },
      );
  }

  #lookUpRef(node: JsonObject): RefTarget | undefined {
    const reference = textField(node, '$ref');
    if (reference === undefined) return undefined;
    return getOrCreate(this.#refTargets, node, (): RefTarget => {
      const uri = resolveUri(reference, this.#nodes.get(node)?.base ?? DEFAULT_BASE_URI);
      const resource = uri && this.#nodesByUri.get(uri.resource);
      const failure = (problem: UndecidedReason['problem']) => ({
        error: { problem, keyword: '$ref', value: reference },
      });
      if (!resource) return failure(reference.startsWith('#') ? 'dangling' : 'remote');
      const schema = /^(\/|$)/.test(uri.fragment)
        ? followPointer(resource, uri.fragment)
        : this.#nodesByUri.get(`${uri.resource}#${uri.fragment}`);
      // A pointer may lead under an unknown keyword, such as OpenAPI's `components`, which is not indexed yet.
      if (isObject(schema)) this.#index(schema, uri.resource, ROOT_PATH);
      return schema === undefined ? failure('dangling') : { schema };
    });
  }
}

/** Returns the path of the value that a subschema applies to, given the path of its parent. */
export function childPath(path: string, keyword: string, name: string): string {
  if (IN_PLACE_KEYWORDS.includes(keyword)) return path;
  if (keyword === 'properties') return propertyPath(path, name);
  return /items|contains/i.test(keyword) ? itemPath(path, name) : propertyPath(path, '*');
}

function resolveUri(reference: string, base: string): { resource: string; fragment: string } | undefined {
  const [uri = '', fragment = ''] = reference.split(/#(.*)/s);
  try {
    return { resource: uri ? new URL(uri, base).href : base, fragment: decodeURIComponent(fragment) };
  } catch (error) {
    // A stack overflow does not make the reference invalid, so that result must not be cached.
    if (error instanceof RangeError) throw error;
    return undefined;
  }
}

function followPointer(root: Json, pointer: string): Json | undefined {
  const keys = pointer === '/' ? [] : splitPointer(pointer);
  return keys.reduce<Json | undefined>(
    (node, key) => (Array.isArray(node) ? node[Number(key)] : field(node, key)),
    root,
  );
}
