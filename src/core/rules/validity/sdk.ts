// The verdict of the official TypeScript SDK on one entry of a list: 1.x for the legacy era, 2.x for the modern one.
import { specTypeSchemas } from '@modelcontextprotocol/client';
import { PromptSchema, ResourceSchema, ResourceTemplateSchema, ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import { field, isObject, omit, type Json } from '../../model/json.ts';
import { LISTS, type Era, type ListName } from '../../model/menu.ts';
import { code, literal } from '../../model/text.ts';
import { itemPath, propertyPath } from '../../schema/path.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';
import { isPlainEntry } from './plain.ts';

/** Functions, since touching a schema loads its library. */
const SCHEMAS = {
  tools: { legacy: () => ToolSchema, modern: () => specTypeSchemas.Tool },
  prompts: { legacy: () => PromptSchema, modern: () => specTypeSchemas.Prompt },
  resources: { legacy: () => ResourceSchema, modern: () => specTypeSchemas.Resource },
  resourceTemplates: { legacy: () => ResourceTemplateSchema, modern: () => specTypeSchemas.ResourceTemplate },
};
const LINES: Record<Era, string> = { legacy: '1.x', modern: '2.x' };

interface Issue {
  keys: (string | number)[];
  reason: string;
}

export function sdkIssues(list: ListName, entry: Json, era: Era): Issue[] {
  // The public 2.x schema spans both eras. On the wire, 2026-07-28 has no `execution` and ignores one.
  const served = era === 'modern' && isObject(entry) ? omit(entry, ['execution']) : entry;
  const verdict = SCHEMAS[list][era]()['~standard'].validate(served);
  const issues = ('issues' in verdict && verdict.issues) || [];
  return issues.map(({ path = [], message }) => ({ keys: path as Issue['keys'], reason: message }));
}

const valueAt = (entry: Json, { keys }: Issue) =>
  keys.reduce<Json | undefined>((at, key) => (Array.isArray(at) ? at[Number(key)] : field(at, String(key))), entry);

const isBooleanProperty = (entry: Json, issue: Issue) =>
  issue.keys[1] === 'properties' && issue.keys.length === 3 && typeof valueAt(entry, issue) === 'boolean';

const isOutputRoot = ({ keys }: Issue) => keys.join() === 'outputSchema,type';

/** What is no valid schema, or no object at the root of an input, is broken without any SDK and has its own rule. */
function isOwnRule(entry: Json, issue: Issue): boolean {
  const [name, keyword] = issue.keys;
  if (isBooleanProperty(entry, issue) || isOutputRoot(issue)) return false;
  return name === 'inputSchema' || (name === 'outputSchema' && keyword !== undefined);
}

function fixFor(entry: Json, issue: Issue): string {
  if (isBooleanProperty(entry, issue)) return 'Give the property a schema object with a `type`, or leave it out.';
  if (isOutputRoot(issue) && field(field(entry, 'outputSchema'), '$ref') !== undefined)
    return 'Add `type: "object"` beside the `$ref` at its root.';
  if (isOutputRoot(issue))
    return 'Before 2026-07-28 an output schema needs `type: "object"` at its root. Wrap any other result in an object.';
  const isNull = valueAt(entry, issue) === null && issue.keys.length > 0;
  return `${isNull ? 'Leave it out where it has no value' : 'Mend it'}. The SDK says ${code(issue.reason)}.`;
}

function rejection(list: ListName, entry: Json, issue: Issue, era: Era): DiagnosticDetails {
  const path = issue.keys.reduce<string>(
    (at, key) => (typeof key === 'number' ? itemPath(at, key) : propertyPath(at, key)),
    '',
  );
  const value = valueAt(entry, issue);
  return {
    rule: 'sdk/list-rejected',
    path,
    message: `${path ? code(path) : 'An entry'} is ${value === undefined ? 'missing' : literal(value)}. Clients on the official ${LINES[era]} SDK reject the whole of ${code(LISTS[list].method)}.`,
    fix: fixFor(entry, issue),
  };
}

/** `eras` are newest first, and the entry is as the first of them serves it. */
export function sdkRejections(list: ListName, entry: Json, eras: Era[]): DiagnosticDetails[] {
  if (isPlainEntry(list, entry)) return [];
  return eras.flatMap((era, index) => {
    const issues = sdkIssues(list, entry, era).filter((issue) => !isOwnRule(entry, issue));
    if (index === 0) return issues.map((issue) => rejection(list, entry, issue, era));
    // A server may rewrite its list for older clients, as the 2.x SDK does with results that are not objects.
    return issues
      .filter((issue) => !isOutputRoot(issue))
      .map((issue): DiagnosticDetails => ({
        ...rejection(list, entry, issue, era),
        severity: 'warning',
        unsure: true,
      }));
  });
}
