// Every subschema of one schema, once, with the way that leads to it.
import { isObject, type JsonObject } from '../model/json.ts';
import { Budget } from './budget.ts';
import { SchemaDocument } from './document.ts';
import { ASSERTIONS, DEFINITIONS, IN_PLACE, NESTED, subschemas } from './keywords.ts';
import { itemPath, propertyPath } from './path.ts';

export interface Site {
  node: JsonObject;
  /** The value that it speaks of, as in `path.ts`. */
  path: string;
  /** The schema that holds it or first refers to it, by this keyword and name. */
  outer?: Site;
  keyword: string;
  name: string;
  /** Whether it always applies, is one of several ways, only asks (`if`, `not`), or lies in a definition that nothing uses. */
  role: (typeof ROLES)[number];
}

export interface Outline {
  document: SchemaDocument;
  /** Each after its `outer`. */
  sites: Site[];
  /** The work that one question about this schema may take. It grows with the schema's length. */
  steps: number;
  /** Whether all references could be followed within that. */
  isWhole: boolean;
}

/** A site has the weakest role on the way to it. */
const ROLES = ['binding', 'alternative', 'condition', 'unused'] as const;
const ALTERNATIVES = ['anyOf', 'oneOf', 'then', 'else', 'dependentSchemas', 'dependencies'];

export const appliesInPlace = ({ keyword }: Pick<Site, 'keyword'>): boolean =>
  keyword === '$ref' || IN_PLACE.includes(keyword);

/** Whether it says what a value may be. */
export const describes = ({ role }: Site): boolean => role === 'binding' || role === 'alternative';

function roleUnder(keyword: string): Site['role'] {
  if (DEFINITIONS.includes(keyword)) return 'unused';
  if (keyword === 'if' || keyword === 'not') return 'condition';
  return ALTERNATIVES.includes(keyword) ? 'alternative' : 'binding';
}

function pathUnder(path: string, keyword: string, name: string): string {
  if (appliesInPlace({ keyword })) return path;
  if (DEFINITIONS.includes(keyword)) return `${keyword}.${name}`;
  if (/items|contains/i.test(keyword)) return itemPath(path, name);
  return propertyPath(path, { properties: name, patternProperties: `/${name}/` }[keyword] ?? '*');
}

function walk(document: SchemaDocument, sites: Map<JsonObject, Site>): void {
  const keywords = [...IN_PLACE, ...NESTED].filter((keyword) => ASSERTIONS[document.dialect].has(keyword));
  const definitions = document.dialect === 'draft-07' ? ['definitions'] : DEFINITIONS;
  function enter(node: JsonObject, outer?: Site, keyword = '', name = ''): void {
    if (sites.has(node)) return;
    const role = ROLES.findLast((role) => role === outer?.role || role === roleUnder(keyword)) ?? 'binding';
    const site = { node, outer, keyword, name, role, path: outer ? pathUnder(outer.path, keyword, name) : '' };
    sites.set(node, site);
    for (const inner of subschemas(node, keywords)) enter(inner.schema, site, inner.keyword, inner.name);
  }
  enter(document.root);
  // References come after nesting, so that a schema is named by where it is written if it can be.
  for (const site of sites.values()) {
    const target = document.target(site.node)?.schema;
    if (isObject(target)) enter(target, site, '$ref');
  }
  for (const site of sites.values())
    for (const { schema, keyword, name } of subschemas(site.node, definitions)) enter(schema, site, keyword, name);
}

const outlines = new WeakMap<JsonObject, Outline>();

export function outlineOf(schema: JsonObject): Outline {
  const known = outlines.get(schema);
  if (known) return known;
  const document = new SchemaDocument(schema, new Budget());
  const steps = 5000 + 10 * JSON.stringify(schema).length;
  const sites = new Map<JsonObject, Site>();
  const isWhole = document.budget.attempt(steps, () => (walk(document, sites), true), false);
  const outline = { document, sites: [...sites.values()], steps, isWhole };
  outlines.set(schema, outline);
  return outline;
}
