// What JSON Schema ignores, and Ajv, the validator in the official SDKs, refuses to compile.
import type { JsonObject } from '../../model/json.ts';

interface Snag {
  keyword: string;
  problem: string;
  fix: string;
}

function nullableProblem({ nullable, type }: JsonObject): string | undefined {
  if (nullable === undefined) return undefined;
  if (typeof nullable !== 'boolean') return 'is no boolean';
  if (type === undefined) return 'has no type beside it';
  return !nullable && [type].flat().includes('null') ? 'contradicts the type' : undefined;
}

export function snagsOf(node: JsonObject): Snag[] {
  const snags: Snag[] = [];
  const problem = nullableProblem(node);
  if (problem) snags.push({ keyword: 'nullable', problem, fix: 'Drop it, and allow `null` with `type` or `anyOf`.' });
  if (node.id !== undefined)
    snags.push({ keyword: 'id', problem: 'is used as a keyword', fix: 'Drop it, or move it under `properties`.' });
  return snags;
}
