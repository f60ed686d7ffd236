// Restates the parts of a schema that Ajv refuses to compile, without changing which values the schema accepts.
import { isSameJson, type JsonObject } from '../model/json.ts';
import type { SchemaDocument } from './schema-document.ts';
import { walkSubschemas } from './subschemas.ts';

/** Edits the document in place. `nodes` are its reachable schemas. */
export function rewriteForAjv(document: SchemaDocument, nodes: JsonObject[]): void {
  removeRepeatedIds(document.root);
  for (const node of nodes) {
    removeIneffectiveKeywords(node);
    rewriteBooleanBound(node, 'minimum', 'exclusiveMinimum');
    rewriteBooleanBound(node, 'maximum', 'exclusiveMaximum');
    if (document.dialect === '2020-12') rewriteTuple(node);
    if (isSameJson(node.enum, [])) {
      delete node.enum;
      node.allOf = [...document.list(node, 'allOf'), false];
    }
  }
}

/** TypeBox repeats a schema's `$id` wherever it is used. One copy is enough for references to find it. */
function removeRepeatedIds(root: JsonObject): void {
  const seen = new Set<string>();
  for (const { schema } of walkSubschemas(root)) {
    if (typeof schema.$id !== 'string') continue;
    // An `$id` is also the base for the references below it, so it must stay if there are any.
    if (seen.has(schema.$id) && !JSON.stringify(schema).includes('"$ref"')) delete schema.$id;
    else seen.add(schema.$id);
  }
}

function removeIneffectiveKeywords(node: JsonObject): void {
  delete node.id;
  delete node.format;
  delete node.$async;
  if (node.nullable === false || (node.nullable === true && node.type === undefined)) delete node.nullable;
}

/** Draft-04 and OpenAPI 3.0 make a bound exclusive with a boolean beside it. */
function rewriteBooleanBound(node: JsonObject, inclusive: string, exclusive: string): void {
  const limit = node[inclusive];
  if (node[exclusive] === true && typeof limit === 'number') node[exclusive] = limit;
  else if (typeof node[exclusive] === 'boolean') Reflect.deleteProperty(node, exclusive);
}

/** Ajv's 2020-12 dialect takes a tuple only under `prefixItems`. */
function rewriteTuple(node: JsonObject): void {
  if (typeof node.$ref === 'string') node.$ref = node.$ref.replace(/\/items(?=\/\d+(\/|$))/g, '/prefixItems');
  if (!Array.isArray(node.items) || 'prefixItems' in node) return;
  node.prefixItems = node.items;
  if (node.additionalItems === undefined) delete node.items;
  else node.items = node.additionalItems;
}
