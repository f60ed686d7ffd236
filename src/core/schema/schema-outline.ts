// Lists every subschema of a schema once, with its path and parent. Lint rules iterate over this list.
import { isObject, type JsonObject } from '../model/json.ts';
import { ASSERTIONS, CHILD_KEYWORDS, DEFINITION_KEYWORDS, IN_PLACE_KEYWORDS } from './keywords.ts';
import { getOrCreate } from './memo.ts';
import { propertyPath } from './path.ts';
import { childPath, SchemaDocument } from './schema-document.ts';
import { StepBudget } from './step-budget.ts';
import { listSubschemas } from './subschemas.ts';

export interface OutlineEntry {
  node: JsonObject;
  /** The path of the value that it applies to. See `path.ts`. */
  path: string;
  /** The schema that contains it, or first refers to it, under `keyword` and `name`. */
  parent?: OutlineEntry;
  keyword: string;
  name: string;
  /**
   * `binding` always applies, `alternative` is one of several branches, `condition` is only tested (`if`, `not`), and
   * `unused` is in a definition that nothing refers to.
   */
  role: (typeof ROLES)[number];
}

export interface SchemaOutline {
  document: SchemaDocument;
  /** Parents come before their children. */
  entries: OutlineEntry[];
  /** The step limit for one check of this schema. It grows with the schema's size. */
  steps: number;
  /** Whether all references could be followed within that limit. */
  isComplete: boolean;
}

/** Ordered from strongest to weakest. An entry gets the weakest role among itself and its ancestors. */
const ROLES = ['binding', 'alternative', 'condition', 'unused'] as const;
const ALTERNATIVE_KEYWORDS = ['anyOf', 'oneOf', 'then', 'else', 'dependentSchemas', 'dependencies'];

export const appliesInPlace = ({ keyword }: Pick<OutlineEntry, 'keyword'>): boolean =>
  keyword === '$ref' || IN_PLACE_KEYWORDS.includes(keyword);

/** False for a schema that is only tested or is unused. */
export const describesValue = ({ role }: OutlineEntry): boolean => role === 'binding' || role === 'alternative';

function getChildRole(keyword: string): OutlineEntry['role'] {
  if (DEFINITION_KEYWORDS.includes(keyword)) return 'unused';
  if (keyword === 'if' || keyword === 'not') return 'condition';
  return ALTERNATIVE_KEYWORDS.includes(keyword) ? 'alternative' : 'binding';
}

function getChildPath(path: string, keyword: string, name: string): string {
  if (appliesInPlace({ keyword })) return path;
  if (DEFINITION_KEYWORDS.includes(keyword)) return `${keyword}.${name}`;
  return keyword === 'patternProperties' ? propertyPath(path, `/${name}/`) : childPath(path, keyword, name);
}

function collectEntries(document: SchemaDocument, entries: Map<JsonObject, OutlineEntry>): void {
  const keywords = [...IN_PLACE_KEYWORDS, ...CHILD_KEYWORDS].filter((keyword) =>
    ASSERTIONS[document.dialect].has(keyword),
  );
  const definitions = document.dialect === 'draft-07' ? ['definitions'] : DEFINITION_KEYWORDS;
  function enter(node: JsonObject, parent?: OutlineEntry, keyword = '', name = ''): void {
    if (entries.has(node)) return;
    const role = ROLES.findLast((role) => role === parent?.role || role === getChildRole(keyword)) ?? 'binding';
    const entry: OutlineEntry = {
      node,
      parent,
      keyword,
      name,
      role,
      path: parent ? getChildPath(parent.path, keyword, name) : '',
    };
    entries.set(node, entry);
    for (const child of listSubschemas(node, keywords)) enter(child.schema, entry, child.keyword, child.name);
  }
  enter(document.root);
  // Follow references second, so that a schema gets the path where it is written if possible.
  for (const entry of entries.values()) {
    const target = document.resolveRef(entry.node)?.schema;
    if (isObject(target)) enter(target, entry, '$ref');
  }
  for (const entry of entries.values())
    for (const { schema, keyword, name } of listSubschemas(entry.node, definitions))
      enter(schema, entry, keyword, name);
}

const outlines = new WeakMap<JsonObject, SchemaOutline>();

export function getOutline(schema: JsonObject): SchemaOutline {
  return getOrCreate(outlines, schema, (): SchemaOutline => {
    const document = new SchemaDocument(schema, new StepBudget());
    const steps = 5000 + 10 * JSON.stringify(schema).length;
    const entries = new Map<JsonObject, OutlineEntry>();
    const isComplete = document.budget.attempt(steps, () => (collectEntries(document, entries), true), false);
    return { document, entries: [...entries.values()], steps, isComplete };
  });
}
