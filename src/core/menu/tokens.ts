// What a canonical menu costs: the part of it that a client sends the model.
import { compareText, field, type Json } from '../model/json.ts';
import { entryName, type Menu } from '../model/menu.ts';
import type { ServerReport } from '../model/report.ts';
import { countTokens } from './o200k.ts';

export const INSTRUCTIONS = '(instructions)';

// The menus of one check are mostly the same tools.
const counted = new Map<string, number>();

export function toolTokens(tool: Json): number {
  const text = JSON.stringify({
    name: field(tool, 'name'),
    description: field(tool, 'description'),
    inputSchema: field(tool, 'inputSchema'),
  });
  let tokens = counted.get(text);
  if (tokens === undefined) counted.set(text, (tokens = countTokens(text)));
  return tokens;
}

function tokensByName(menu: Menu): Map<string, number> {
  const costs = new Map<string, number>();
  if (typeof menu.instructions === 'string') costs.set(INSTRUCTIONS, countTokens(menu.instructions));
  for (const tool of menu.tools ?? []) {
    const name = entryName('tools', tool);
    costs.set(name, (costs.get(name) ?? 0) + toolTokens(tool));
  }
  return costs;
}

const total = (costs: Map<string, number> | undefined) =>
  costs ? [...costs.values()].reduce((sum, tokens) => sum + tokens, 0) : null;

export type Sizes = Pick<ServerReport, 'tools' | 'tokens' | 'tokensByTool'>;

export function measure(before: Menu | undefined, after: Menu | undefined): Sizes {
  const [old, now] = [before, after].map((menu) => menu && tokensByName(menu));
  const names = new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])]);
  const change = (name: string) => Math.abs((now?.get(name) ?? 0) - (old?.get(name) ?? 0));
  return {
    tools: { before: before?.tools?.length ?? null, after: after?.tools?.length ?? null },
    tokens: { before: total(old), after: total(now) },
    tokensByTool: [...names]
      .sort((a, b) => change(b) - change(a) || compareText(a, b))
      .map((name) => ({ name, before: old?.get(name) ?? null, after: now?.get(name) ?? null })),
  };
}
