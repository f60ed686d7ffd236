// A tool's parameters at every depth, read through `$ref` and combinators.
import { isObject, textField, type Json, type JsonObject } from '../../model/json.ts';
import { Budget } from '../../schema/budget.ts';
import { SchemaDocument } from '../../schema/document.ts';
import { subschemas } from '../../schema/keywords.ts';
import { remember } from '../../schema/memo.ts';
import { itemPath, propertyPath } from '../../schema/path.ts';

export interface Parameter {
  name: string;
  path: string;
  /** The parameter that this one is a field of. */
  parent: Parameter | undefined;
  /** By the object that holds it, whichever branch applies. */
  required: boolean;
  typed: boolean;
  /** Whether its schema is an object, which alone can hold a description. */
  describable: boolean;
  /** All that is said about it and about its items. */
  description: string;
  /** Its default, and the values that it is limited to: a list for each of its schemas that has some. */
  values: Json[][];
}

const BRANCHES = ['allOf', 'anyOf', 'oneOf', 'then', 'else'];
/** For each byte of the definition: references can make a walk far longer than the text. */
const STEPS = 20;
const SPARE_STEPS = 100_000;

/** The schemas, and all that describe the same value. `not` and `if` only test it. */
function partsOf(document: SchemaDocument, schemas: Json[]): JsonObject[] {
  const parts = new Set(schemas.filter(isObject));
  for (const part of parts) {
    const target = document.target(part)?.schema;
    if (isObject(target)) parts.add(target);
    for (const { schema } of subschemas(part, BRANCHES)) parts.add(schema);
    document.budget.spend(Object.keys(part).length + document.list(part, 'enum').length);
  }
  return [...parts];
}

/** A reference that leads nowhere, or a boolean schema, is a fault of another kind. */
function isTyped(document: SchemaDocument, schema: Json | undefined, known: Map<Json, boolean>): boolean {
  if (!isObject(schema) || ['type', 'enum', 'const', '$dynamicRef'].some((key) => key in schema)) return true;
  // Admits no value. Zod writes it as one option of what is optional.
  if (isObject(schema.not) && !Object.keys(schema.not).length) return true;
  const typed = (part: Json | undefined) => isTyped(document, part, known);
  const options = ['anyOf', 'oneOf'].map((keyword) => document.list(schema, keyword));
  return remember(
    known,
    schema,
    () =>
      ('$ref' in schema && typed(document.target(schema)?.schema)) ||
      document.list(schema, 'allOf').some(typed) ||
      options.some((branches) => branches.length > 0 && branches.every(typed)),
  );
}

/** Each property's schemas: several branches may declare the same one. */
function propertiesOf(document: SchemaDocument, parts: JsonObject[]): Map<string, Json[]> {
  const properties = new Map<string, Json[]>();
  for (const [name, schema] of parts.flatMap((part) => document.entries(part, 'properties')))
    remember(properties, name, () => []).push(schema);
  return properties;
}

function requiredBy(document: SchemaDocument, parts: JsonObject[]): Set<Json> {
  const hasOptions = parts.some((part) => 'anyOf' in part || 'oneOf' in part || 'if' in part);
  return new Set((hasOptions ? parts.slice(0, 1) : parts).flatMap((part) => document.list(part, 'required')));
}

const valuesOf = (part: JsonObject): Json[] => [part.default, part.const, part.enum].flatMap((value) => value ?? []);

/** Breadth first, so a shared definition is listed once, at its shallowest use. */
function* walk(document: SchemaDocument): Generator<Parameter> {
  const seen = new Set<JsonObject>();
  const typed = new Map<Json, boolean>();
  // Shared and never copied, since thousands of parameters may refer to one long `enum`.
  const values = new Map<JsonObject, Json[]>();
  const queue: { parts: JsonObject[]; path: string; parent?: Parameter }[] = [
    { parts: partsOf(document, [document.root]), path: '' },
  ];
  for (const holder of queue) {
    const fresh = holder.parts.filter((part) => !seen.has(part) && seen.add(part));
    const required = requiredBy(document, fresh);
    for (const [name, schemas] of propertiesOf(document, fresh)) {
      const parts = partsOf(document, schemas);
      const items = partsOf(
        document,
        parts.flatMap((part) => document.itemsOf(part).others ?? []),
      );
      const all = [...parts, ...items];
      const parameter = {
        name,
        path: propertyPath(holder.path, name),
        parent: holder.parent,
        required: required.has(name),
        typed: schemas.some((schema) => isTyped(document, schema, typed)),
        describable: parts.length > 0,
        description: all.flatMap((part) => textField(part, 'description') ?? []).join('\n'),
        values: all.map((part) => remember(values, part, () => valuesOf(part))).filter(({ length }) => length),
      };
      document.budget.spend(parameter.description.length);
      yield parameter;
      queue.push(
        { parts, path: parameter.path, parent: parameter },
        { parts: items, path: itemPath(parameter.path), parent: parameter },
      );
    }
  }
}

/** As many as can be read in a time proportional to `bytes`, the outermost first. */
export function parametersOf(schema: Json | undefined, bytes: number): Parameter[] {
  const found: Parameter[] = [];
  if (!isObject(schema)) return found;
  const budget = new Budget();
  const collect = () => {
    for (const parameter of walk(new SchemaDocument(schema, budget))) found.push(parameter);
    return found;
  };
  return budget.attempt(STEPS * bytes + SPARE_STEPS, collect, found);
}
