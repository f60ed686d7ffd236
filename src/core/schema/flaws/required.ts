// Names in `required` that no schema of the same object defines.
import { field, isObject, omit, type JsonObject } from '../../model/json.ts';
import type { SchemaDocument } from '../document.ts';
import { subschemas } from '../keywords.ts';
import { appliesInPlace, type Site } from '../outline.ts';

/** The other schemas that may apply to a site's value along with it: not the other options of its own union. */
function companions(document: SchemaDocument, site: Site): JsonObject[] {
  const { outer, keyword, name } = site;
  if (!outer) return [];
  const isOption = keyword === 'anyOf' || keyword === 'oneOf';
  const around = [
    ...document.inPlace(isOption ? omit(outer.node, [keyword]) : outer.node),
    ...companions(document, outer),
  ];
  document.budget.spend(around.length);
  if (appliesInPlace(site)) return around;
  const twinsIn = (node: JsonObject) =>
    keyword === 'properties'
      ? [field(node.properties, name), node.additionalProperties].filter(isObject)
      : subschemas(node, [keyword, 'items']).map(({ schema }) => schema);
  const twins = [...new Set(around)].flatMap(twinsIn).filter((twin) => twin !== site.node);
  return twins.flatMap((twin) => [...document.inPlace(twin)]);
}

/** A map, or a schema that cannot be read, may define any name. */
const definesAny = (document: SchemaDocument, node: JsonObject) =>
  node.patternProperties !== undefined ||
  node.$dynamicRef !== undefined ||
  (node.properties !== undefined && !isObject(node.properties)) ||
  (isObject(node.additionalProperties) && Object.keys(node.additionalProperties).length > 0) ||
  document.target(node)?.doubt !== undefined;

export function undefinedNames(document: SchemaDocument, site: Site): string[] {
  const defines = (node: JsonObject, name: string) => field(node.properties, name) !== undefined;
  const names = (document.list(site.node, 'required') as string[]).filter((name) => !defines(site.node, name));
  if (!names.length) return [];
  const nodes = [...document.inPlace(site.node), ...companions(document, site)];
  document.budget.spend(nodes.length * names.length);
  if (nodes.some((node) => definesAny(document, node))) return [];
  return names.filter((name) => !nodes.some((node) => defines(node, name)));
}
