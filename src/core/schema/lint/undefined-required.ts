// Finds names in `required` that no schema for the same object defines.
import { field, isObject, omit, type JsonObject } from '../../model/json.ts';
import type { SchemaDocument } from '../schema-document.ts';
import { appliesInPlace, type OutlineEntry } from '../schema-outline.ts';
import { listSubschemas } from '../subschemas.ts';

/** Lists the other schemas that may apply to the entry's value. Other options of the entry's own union are excluded. */
function listRelatedSchemas(document: SchemaDocument, entry: OutlineEntry): JsonObject[] {
  const { parent, keyword, name } = entry;
  if (!parent) return [];
  const isOption = keyword === 'anyOf' || keyword === 'oneOf';
  const parentSchemas = [
    ...document.listInPlace(isOption ? omit(parent.node, [keyword]) : parent.node),
    ...listRelatedSchemas(document, parent),
  ];
  document.budget.spend(parentSchemas.length);
  if (appliesInPlace(entry)) return parentSchemas;
  const listCounterparts = (node: JsonObject) =>
    keyword === 'properties'
      ? [field(node.properties, name), node.additionalProperties].filter(isObject)
      : listSubschemas(node, [keyword, 'items']).map(({ schema }) => schema);
  const counterparts = [...new Set(parentSchemas)]
    .flatMap(listCounterparts)
    .filter((counterpart) => counterpart !== entry.node);
  return counterparts.flatMap((counterpart) => [...document.listInPlace(counterpart)]);
}

/** A map, or a schema that is invalid or unresolved, may define any name. */
const mayDefineAnyName = (document: SchemaDocument, node: JsonObject) =>
  node.patternProperties !== undefined ||
  node.$dynamicRef !== undefined ||
  (node.properties !== undefined && !isObject(node.properties)) ||
  (isObject(node.additionalProperties) && Object.keys(node.additionalProperties).length > 0) ||
  document.resolveRef(node)?.error !== undefined;

export function findUndefinedRequired(document: SchemaDocument, entry: OutlineEntry): string[] {
  const defines = (node: JsonObject, name: string) => field(node.properties, name) !== undefined;
  const names = (document.list(entry.node, 'required') as string[]).filter((name) => !defines(entry.node, name));
  if (!names.length) return [];
  const nodes = [...document.listInPlace(entry.node), ...listRelatedSchemas(document, entry)];
  document.budget.spend(nodes.length * names.length);
  if (nodes.some((node) => mayDefineAnyName(document, node))) return [];
  return names.filter((name) => !nodes.some((node) => defines(node, name)));
}
