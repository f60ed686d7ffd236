// Finds keywords that JSON Schema ignores but that Ajv, the validator in the official SDKs, fails to compile.
import type { JsonObject } from '../../model/json.ts';

interface AjvProblem {
  keyword: string;
  problem: string;
  fix: string;
}

function findNullableProblem({ nullable, type }: JsonObject): string | undefined {
  if (nullable === undefined) return undefined;
  if (typeof nullable !== 'boolean') return 'is not a boolean';
  if (type === undefined) return 'is used without `type`';
  return !nullable && [type].flat().includes('null') ? 'contradicts the type' : undefined;
}

export function findAjvProblems(node: JsonObject): AjvProblem[] {
  const problems: AjvProblem[] = [];
  const problem = findNullableProblem(node);
  if (problem)
    problems.push({ keyword: 'nullable', problem, fix: 'Remove it, and allow `null` with `type` or `anyOf`.' });
  if (node.id !== undefined)
    problems.push({ keyword: 'id', problem: 'is used as a keyword', fix: 'Remove it, or move it under `properties`.' });
  return problems;
}
