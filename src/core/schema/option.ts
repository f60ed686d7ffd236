import { isObject, type Json, type JsonObject } from '../model/json.ts';
import type { SchemaDocument } from './document.ts';
import { isSchema, subschemas } from './keywords.ts';
import { kindOf, KINDS, type Kind } from './terms.ts';

/** Past this many options, further unions are left whole. */
const MOST_OPTIONS = 200;

/** One way through the unions at a place: the schemas that then apply together, outermost first. */
export class Option {
  /** The values that it lists with `enum` or `const`, if it does. */
  readonly listed: Json[] | undefined;
  readonly kinds: Kind[];
  readonly parts: JsonObject[];
  /** `parts`, and those that apply only under a condition. All of these can declare properties. */
  readonly declaring: JsonObject[];
  #required: Set<string> | undefined;

  constructor(
    readonly document: SchemaDocument,
    readonly schemas: Json[],
    conditional: Json[],
  ) {
    this.parts = schemas.filter(isObject);
    const declaring = new Set(this.parts);
    const sometimes = [...conditional, ...this.parts.flatMap((part) => conditionalSchemas(part, document))];
    for (const schema of sometimes.filter(isObject))
      for (const reached of document.inPlace(schema)) declaring.add(reached);
    this.declaring = [...declaring];
    document.budget.spend(declaring.size * 20);
    const [constant] = this.values('const');
    this.listed = constant === undefined ? (this.values('enum')[0] as Json[] | undefined) : [constant];
    this.kinds = schemas.includes(false) ? [] : KINDS.filter((kind) => this.#admits(kind));
  }

  /** The keyword's value in each part that has it. */
  values(keyword: string): Json[] {
    return this.parts.map((part) => this.document.read(part, keyword)).filter((value) => value !== undefined);
  }

  /** The first part with one of these keywords. */
  owner(keywords: string[]): JsonObject | undefined {
    return this.parts.find((part) => keywords.some((keyword) => Object.hasOwn(part, keyword)));
  }

  keys(keyword: 'properties' | 'patternProperties', parts = this.parts): string[] {
    return [...new Set(parts.flatMap((part) => Object.keys(this.document.read(part, keyword) ?? {})))];
  }

  get required(): string[] {
    return this.values('required').flat() as string[];
  }

  requires(name: string): boolean {
    return (this.#required ??= new Set(this.required)).has(name);
  }

  get isWhole(): boolean {
    const isInteger = (type: Json) => ![type].flat().includes('number');
    return this.values('type').some(isInteger) || !!this.listed?.every((v) => typeof v !== 'number' || v % 1 === 0);
  }

  /** Whether its outline is known. If not, nothing can be said of its types and properties. */
  get isLegible(): boolean {
    const isMalformed = (part: JsonObject, key: string) => key in part && this.document.read(part, key) === undefined;
    const isBroken = (part: JsonObject) =>
      this.document.target(part)?.doubt ?? ['type', 'properties', '$ref'].some((key) => isMalformed(part, key));
    return this.schemas.every(isSchema) && !this.parts.some(isBroken);
  }

  #admits(kind: Kind): boolean {
    const typed = this.parts.every((part) => {
      const type = this.document.read(part, 'type') ?? kind;
      const has = (name: string) => type === name || (Array.isArray(type) && type.includes(name));
      return has(kind) || (kind === 'number' && has('integer')) || (kind === 'null' && part.nullable === true);
    });
    return typed && (this.listed?.some((value) => kindOf(value) === kind) ?? true);
  }
}

const CONDITIONAL = ['if', 'then', 'else', 'dependentSchemas', 'dependencies'];

const conditionalSchemas = (part: JsonObject, document: SchemaDocument): Json[] =>
  subschemas(part, CONDITIONAL).flatMap(({ schema, keyword }) => (document.read(part, keyword) ? [schema] : []));

/** Whether a union only says which properties to send, as in "`id` or `name`". That is a limit, and has no options. */
export const isChoiceOfNames = (union: Json | undefined): boolean =>
  Array.isArray(union) &&
  union.length > 1 &&
  union.every((member) => isObject(member) && Object.keys(member).join() === 'required');

/** Follows `$ref` and `allOf`, and splits at `anyOf` and `oneOf`. */
export function optionsOf(document: SchemaDocument, schemas: Json[], conditional: Json[]): Option[] {
  let room = MOST_OPTIONS;

  function expand(taken: Json[], added: Json[], unions: Json[][], whole: Json[]): Option[] {
    document.budget.spend(30 + taken.length * 10);
    const reached = new Set(taken);
    const pending = [...unions];
    const queue = [...added];
    for (const schema of queue) {
      if (reached.has(schema)) continue;
      reached.add(schema);
      if (!isObject(schema)) continue;
      const target = document.target(schema)?.schema;
      queue.push(...(target === undefined ? [] : [target]), ...document.list(schema, 'allOf'));
      pending.push(...['anyOf', 'oneOf'].map((keyword) => document.list(schema, keyword)).filter((u) => u.length));
    }
    const [union, ...later] = pending;
    if (!union) return [new Option(document, [...reached], whole)];
    if (isChoiceOfNames(union)) return expand([...reached], [], later, [...whole, ...union]);
    if (room <= 0) return expand([...reached], [], [], [...whole, ...pending.flat()]);
    room -= union.length;
    const members = new Map(union.map((member) => [document.bare(member), member]));
    return [...members.values()].flatMap((member) => expand([...reached], [member], later, whole));
  }
  return expand([], schemas, [], conditional).filter((option) => option.kinds.length);
}
