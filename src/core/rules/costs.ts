import { canonicalEntry } from '../menu/canonical.ts';
import { countTokens } from '../menu/o200k.ts';
import { toolTokens } from '../menu/tokens.ts';
import type { Costs } from '../model/costs.ts';
import { field, isObject, type Json, type JsonObject } from '../model/json.ts';
import { entryName, type Menu } from '../model/menu.ts';
import { placesIn, shrinkings } from '../schema/shrink.ts';

const MOST_ENUMS = 10;
const SMALLEST_ENUM = 5;

const cost = (value: Json | undefined) => (value === undefined ? 0 : countTokens(JSON.stringify(value)));
const largestFirst = <T>(items: T[], size: (item: T) => number) => items.toSorted((a, b) => size(b) - size(a));

export function costsOf({ tools = [], instructions }: Menu): Costs {
  const schemas = tools.filter(isObject).flatMap((entry) => {
    const { inputSchema } = entry;
    return isObject(inputSchema) ? [{ entry, tool: entryName('tools', entry), schema: inputSchema }] : [];
  });
  const enums = schemas.flatMap(({ tool, schema }) =>
    [...placesIn(schema)].flatMap(([{ enum: values }, path]) =>
      Array.isArray(values) && values.length >= SMALLEST_ENUM
        ? [{ tool, path, values: values.length, tokens: cost(values) }]
        : [],
    ),
  );
  const savings = schemas.flatMap(({ entry, tool, schema }) => {
    const costWith = (inputSchema: JsonObject) => toolTokens(canonicalEntry('tools', { ...entry, inputSchema }));
    return shrinkings(schema, costWith).map((shrinking) => ({ tool, ...shrinking }));
  });
  const parts = tools.map((tool) => ({
    name: entryName('tools', tool),
    total: toolTokens(tool),
    description: cost(field(tool, 'description')),
    schema: cost(field(tool, 'inputSchema')),
  }));
  const told = typeof instructions === 'string' ? countTokens(instructions) : 0;
  return {
    instructions: told,
    deferred: told + countTokens(parts.map(({ name }) => name).join('\n')),
    tools: largestFirst(parts, ({ total }) => total),
    enums: largestFirst(enums, ({ tokens }) => tokens).slice(0, MOST_ENUMS),
    savings: largestFirst(savings, ({ saves }) => saves),
  };
}
