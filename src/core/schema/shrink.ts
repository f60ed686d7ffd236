// Shorter ways to write a schema. Each is applied, measured, and kept only if the comparison finds no difference.
import type { Shrinking } from '../model/costs.ts';
import { isObject, omit, stableText, type JsonObject } from '../model/json.ts';
import { Budget } from './budget.ts';
import { compareSchemas } from './compare.ts';
import { inside, SchemaDocument } from './document.ts';
import { DEFINITIONS, HOLDING, subschemas } from './keywords.ts';

const MOST_BLOCKS = 8;
/** In characters. A reference to anything shorter saves nothing. */
const SHORTEST_BLOCK = 60;
/** These may differ between the copies of a block, and stay beside each reference. */
const OWN_WORDS = ['description', 'title'];

/** Every schema below the root, with the path that a person would give it. */
export function* placesIn(node: JsonObject, path = ''): Generator<[JsonObject, string]> {
  for (const { schema, keyword, name } of subschemas(node, HOLDING)) {
    const place = DEFINITIONS.includes(keyword) ? name : inside(path, keyword, name);
    yield [schema, place];
    yield* placesIn(schema, place);
  }
}

function withoutUnused(schema: JsonObject): { shorter: JsonObject; names: string[] } {
  const used = new Set(new SchemaDocument(schema, new Budget()).used());
  const isUnused = (node: JsonObject) => !used.has(node) && [...placesIn(node)].every(([inner]) => !used.has(inner));
  const unused = subschemas(schema, DEFINITIONS).filter(({ schema: definition }) => isUnused(definition));
  const entries = Object.entries(schema).flatMap(([key, value]) => {
    if (!DEFINITIONS.includes(key) || !isObject(value)) return [[key, value] as const];
    const kept = omit(
      value,
      unused.filter(({ keyword }) => keyword === key).map(({ name }) => name),
    );
    return Object.keys(kept).length ? [[key, kept] as const] : [];
  });
  return { shorter: Object.fromEntries(entries), names: unused.map(({ name }) => name) };
}

/** Moves the repeated block that wastes most, of those not yet `tried`, into `$defs`. */
function withBlockShared(schema: JsonObject, tried: Set<string>): { shorter: JsonObject; paths: string[] } | undefined {
  const shorter = structuredClone(schema);
  const copies = new Map<string, [JsonObject, string][]>();
  for (const place of placesIn(shorter)) {
    const text = stableText(omit(place[0], OWN_WORDS));
    if (text.length >= SHORTEST_BLOCK && !tried.has(text) && !copies.get(text)?.push(place)) copies.set(text, [place]);
  }
  const waste = ([text, places]: [string, unknown[]]) => text.length * (places.length - 1);
  const [text, places = []] = [...copies].sort((a, b) => waste(b) - waste(a))[0] ?? [];
  if (text === undefined || places.length < 2) return undefined;
  tried.add(text);

  const definitions = isObject(shorter.$defs) ? shorter.$defs : {};
  const name = `Block${Object.keys(definitions).length}`;
  for (const [node] of places) {
    for (const key of Object.keys(omit(node, OWN_WORDS))) Reflect.deleteProperty(node, key);
    node.$ref = `#/$defs/${name}`;
  }
  shorter.$defs = { ...definitions, [name]: JSON.parse(text) as JsonObject };
  return { shorter, paths: places.map(([, path]) => path) };
}

/** Each saving is measured after those before it, so they add up. */
export function shrinkings(original: JsonObject, costOf: (schema: JsonObject) => number): Shrinking[] {
  let schema = original;
  function adopt(shorter: JsonObject): number {
    const saves = costOf(schema) - costOf(shorter);
    if (saves <= 0 || compareSchemas('input', schema, shorter).length) return 0;
    schema = shorter;
    return saves;
  }
  const { shorter, names } = withoutUnused(schema);
  const found: Shrinking[] = names.length ? [{ kind: 'unused-definitions', names, saves: adopt(shorter) }] : [];
  const tried = new Set<string>();
  for (let shared; tried.size < MOST_BLOCKS && (shared = withBlockShared(schema, tried));) {
    found.push({ kind: 'repeated-block', paths: shared.paths, saves: adopt(shared.shorter) });
  }
  return found.filter(({ saves }) => saves > 0);
}
