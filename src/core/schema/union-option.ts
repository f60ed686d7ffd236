// Expands the `anyOf` and `oneOf` unions of a schema into a flat list of options.
import { isObject, type Json, type JsonObject } from '../model/json.ts';
import { isSchema } from './keywords.ts';
import type { SchemaDocument } from './schema-document.ts';
import { listSubschemas } from './subschemas.ts';
import { getKind, JSON_KINDS, type JsonKind } from './terms.ts';

/** After this many options, the remaining unions are not expanded. */
const MAX_OPTIONS = 200;

/**
 * One choice of branch in every union: the schemas that then apply together, outermost first. A schema without unions
 * has a single option.
 */
export class UnionOption {
  /** The values of its `enum` or `const`, if it has one. */
  readonly enumValues: Json[] | undefined;
  readonly kinds: JsonKind[];
  /** The members of `schemas` that are objects, as opposed to `true` or `false`. */
  readonly parts: JsonObject[];
  /** `parts`, followed by the schemas that apply conditionally. Any of them can declare properties. */
  readonly declaringParts: JsonObject[];
  #required: Set<string> | undefined;

  constructor(
    readonly document: SchemaDocument,
    readonly schemas: Json[],
    conditional: Json[],
  ) {
    this.parts = schemas.filter(isObject);
    const declaringParts = new Set(this.parts);
    const allConditional = [...conditional, ...this.parts.flatMap((part) => listConditionalSchemas(part, document))];
    for (const schema of allConditional.filter(isObject))
      for (const reached of document.listInPlace(schema)) declaringParts.add(reached);
    this.declaringParts = [...declaringParts];
    document.budget.spend(declaringParts.size * 20);
    const [constant] = this.getValues('const');
    this.enumValues = constant === undefined ? (this.getValues('enum')[0] as Json[] | undefined) : [constant];
    this.kinds = schemas.includes(false) ? [] : JSON_KINDS.filter((kind) => this.#allowsKind(kind));
  }

  /** Returns the keyword's value from each part that has it. */
  getValues(keyword: string): Json[] {
    const values: Json[] = [];
    for (const part of this.parts) {
      const value = this.document.read(part, keyword);
      if (value !== undefined) values.push(value);
    }
    return values;
  }

  /** Returns the first part that has one of these keywords. */
  findPartWith(keywords: string[]): JsonObject | undefined {
    return this.parts.find((part) => keywords.some((keyword) => Object.hasOwn(part, keyword)));
  }

  listKeys(keyword: 'properties' | 'patternProperties', parts = this.parts): string[] {
    const listOwn = (part: JsonObject) => Object.keys(this.document.read(part, keyword) ?? {});
    return parts[0] && parts.length === 1 ? listOwn(parts[0]) : [...new Set(parts.flatMap(listOwn))];
  }

  get required(): string[] {
    return this.getValues('required').flat() as string[];
  }

  requires(name: string): boolean {
    return (this.#required ??= new Set(this.required)).has(name);
  }

  get isIntegerOnly(): boolean {
    const isInteger = (type: Json) => ![type].flat().includes('number');
    return (
      this.getValues('type').some(isInteger) ||
      !!this.enumValues?.every((value) => typeof value !== 'number' || value % 1 === 0)
    );
  }

  /** False if a schema, `type`, `properties` or `$ref` is invalid. Its types and properties are then unknown. */
  get isWellFormed(): boolean {
    const isMalformed = (part: JsonObject, key: string) => key in part && this.document.read(part, key) === undefined;
    const isBroken = (part: JsonObject) =>
      this.document.resolveRef(part)?.error ?? ['type', 'properties', '$ref'].some((key) => isMalformed(part, key));
    return this.schemas.every(isSchema) && !this.parts.some(isBroken);
  }

  #allowsKind(kind: JsonKind): boolean {
    const isTypeAllowed = this.parts.every((part) => {
      const type = this.document.read(part, 'type') ?? kind;
      const has = (name: string) => type === name || (Array.isArray(type) && type.includes(name));
      return has(kind) || (kind === 'number' && has('integer')) || (kind === 'null' && part.nullable === true);
    });
    return isTypeAllowed && (this.enumValues?.some((value) => getKind(value) === kind) ?? true);
  }
}

const CONDITIONAL_KEYWORDS = ['if', 'then', 'else', 'dependentSchemas', 'dependencies'];

const listConditionalSchemas = (part: JsonObject, document: SchemaDocument): Json[] =>
  listSubschemas(part, CONDITIONAL_KEYWORDS).flatMap(({ schema, keyword }) =>
    document.read(part, keyword) ? [schema] : [],
  );

/**
 * Whether a union only lists required properties, as in "`id` or `name`". This is treated as a constraint and is not
 * expanded.
 */
export const isRequiredChoice = (union: Json | undefined): boolean =>
  Array.isArray(union) &&
  union.length > 1 &&
  union.every((member) => isObject(member) && Object.keys(member).join() === 'required');

/** Follows `$ref` and `allOf`, and splits at `anyOf` and `oneOf`. */
export function expandOptions(document: SchemaDocument, schemas: Json[], conditional: Json[]): UnionOption[] {
  let remaining = MAX_OPTIONS;

  function expand(chosen: Json[], added: Json[], unions: Json[][], unexpanded: Json[]): UnionOption[] {
    document.budget.spend(30 + chosen.length * 10);
    const reached = new Set(chosen);
    const pending = [...unions];
    const queue = [...added];
    for (const schema of queue) {
      if (reached.has(schema)) continue;
      reached.add(schema);
      if (!isObject(schema)) continue;
      const target = document.resolveRef(schema)?.schema;
      queue.push(...(target === undefined ? [] : [target]), ...document.list(schema, 'allOf'));
      pending.push(
        ...['anyOf', 'oneOf'].map((keyword) => document.list(schema, keyword)).filter((union) => union.length),
      );
    }
    const [union, ...later] = pending;
    if (!union) return [new UnionOption(document, [...reached], unexpanded)];
    if (isRequiredChoice(union)) return expand([...reached], [], later, [...unexpanded, ...union]);
    if (remaining <= 0) return expand([...reached], [], [], [...unexpanded, ...pending.flat()]);
    remaining -= union.length;
    const members = new Map(union.map((member) => [document.resolveAlias(member), member]));
    return [...members.values()].flatMap((member) => expand([...reached], [member], later, unexpanded));
  }
  return expand([], schemas, [], conditional).filter((option) => option.kinds.length);
}
