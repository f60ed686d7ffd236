// Finds ways to shorten a schema. Each one is applied and measured, and kept only if the result is equivalent.
import type { SchemaSaving } from '../model/costs.ts';
import { isObject, omit, stableStringify, type JsonObject } from '../model/json.ts';
import { compareSchemas } from './compare-schemas.ts';
import { DEFINITION_KEYWORDS } from './keywords.ts';
import { childPath, SchemaDocument } from './schema-document.ts';
import { StepBudget } from './step-budget.ts';
import { listSubschemas } from './subschemas.ts';

const MAX_BLOCKS = 8;
/** In characters. Replacing a shorter block with a reference saves nothing. */
const MIN_BLOCK_LENGTH = 60;
/** These keywords may differ between the copies of a block, so they stay next to each reference. */
const PER_COPY_KEYWORDS = ['description', 'title'];

/** Yields every subschema below the root with its readable path, depth first. */
export function* walkWithPaths(node: JsonObject, path = ''): Generator<[JsonObject, string]> {
  for (const { schema, keyword, name } of listSubschemas(node)) {
    const subschemaPath = DEFINITION_KEYWORDS.includes(keyword) ? name : childPath(path, keyword, name);
    yield [schema, subschemaPath];
    yield* walkWithPaths(schema, subschemaPath);
  }
}

function removeUnusedDefinitions(schema: JsonObject): { shorter: JsonObject; names: string[] } {
  const used = new Set(new SchemaDocument(schema, new StepBudget()).listReachable());
  const isUnused = (node: JsonObject) =>
    !used.has(node) && [...walkWithPaths(node)].every(([inner]) => !used.has(inner));
  const unused = listSubschemas(schema, DEFINITION_KEYWORDS).filter(({ schema: definition }) => isUnused(definition));
  const entries = Object.entries(schema).flatMap(([key, value]) => {
    if (!DEFINITION_KEYWORDS.includes(key) || !isObject(value)) return [[key, value] as const];
    const kept = omit(
      value,
      unused.filter(({ keyword }) => keyword === key).map(({ name }) => name),
    );
    return Object.keys(kept).length ? [[key, kept] as const] : [];
  });
  return { shorter: Object.fromEntries(entries), names: unused.map(({ name }) => name) };
}

/** Moves the most wasteful repeated block that is not in `tried` into `$defs`. */
function extractRepeatedBlock(
  schema: JsonObject,
  tried: Set<string>,
): { shorter: JsonObject; paths: string[] } | undefined {
  const shorter = structuredClone(schema);
  const copies = new Map<string, [JsonObject, string][]>();
  for (const occurrence of walkWithPaths(shorter)) {
    const text = stableStringify(omit(occurrence[0], PER_COPY_KEYWORDS));
    if (text.length >= MIN_BLOCK_LENGTH && !tried.has(text) && !copies.get(text)?.push(occurrence))
      copies.set(text, [occurrence]);
  }
  const waste = ([text, occurrences]: [string, unknown[]]) => text.length * (occurrences.length - 1);
  const [text, occurrences = []] = [...copies].sort((a, b) => waste(b) - waste(a))[0] ?? [];
  if (text === undefined || occurrences.length < 2) return undefined;
  tried.add(text);

  const definitions = isObject(shorter.$defs) ? shorter.$defs : {};
  const name = `Block${Object.keys(definitions).length}`;
  for (const [node] of occurrences) {
    for (const key of Object.keys(omit(node, PER_COPY_KEYWORDS))) Reflect.deleteProperty(node, key);
    node.$ref = `#/$defs/${name}`;
  }
  shorter.$defs = { ...definitions, [name]: JSON.parse(text) as JsonObject };
  return { shorter, paths: occurrences.map(([, path]) => path) };
}

/** Each saving is measured after the earlier ones are applied, so the savings can be summed. */
export function findShrinkings(original: JsonObject, measure: (schema: JsonObject) => number): SchemaSaving[] {
  let schema = original;
  function adopt(shorter: JsonObject): number {
    const saves = measure(schema) - measure(shorter);
    if (saves <= 0 || compareSchemas('input', schema, shorter).length) return 0;
    schema = shorter;
    return saves;
  }
  const { shorter, names } = removeUnusedDefinitions(schema);
  const found: SchemaSaving[] = names.length ? [{ kind: 'unused-definitions', names, saves: adopt(shorter) }] : [];
  const tried = new Set<string>();
  for (let shared; tried.size < MAX_BLOCKS && (shared = extractRepeatedBlock(schema, tried));) {
    found.push({ kind: 'repeated-block', paths: shared.paths, saves: adopt(shared.shorter) });
  }
  return found.filter(({ saves }) => saves > 0);
}
