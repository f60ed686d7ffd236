// Validates one list entry with the official TypeScript SDK: 1.x for the legacy era, 2.x for the modern one.
import { specTypeSchemas } from '@modelcontextprotocol/client';
import { PromptSchema, ResourceSchema, ResourceTemplateSchema, ToolSchema } from '@modelcontextprotocol/sdk/types.js';
import { field, isObject, omit, type Json } from '../../model/json.ts';
import { LISTS, type Era, type ListName } from '../../model/menu.ts';
import { code, jsonLiteral } from '../../model/text.ts';
import { itemPath, propertyPath } from '../../schema/path.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';
import { isKnownValidEntry } from './sdk-fast-path.ts';

/** These are functions because accessing a schema loads its library. */
const SCHEMAS = {
  tools: { legacy: () => ToolSchema, modern: () => specTypeSchemas.Tool },
  prompts: { legacy: () => PromptSchema, modern: () => specTypeSchemas.Prompt },
  resources: { legacy: () => ResourceSchema, modern: () => specTypeSchemas.Resource },
  resourceTemplates: { legacy: () => ResourceTemplateSchema, modern: () => specTypeSchemas.ResourceTemplate },
};
const SDK_VERSIONS: Record<Era, string> = { legacy: '1.x', modern: '2.x' };

interface Issue {
  keys: (string | number)[];
  reason: string;
}

export function listSdkIssues(list: ListName, entry: Json, era: Era): Issue[] {
  // The public 2.x schema spans both eras. On the wire, 2026-07-28 has no `execution` and ignores one.
  const served = era === 'modern' && isObject(entry) ? omit(entry, ['execution']) : entry;
  const result = SCHEMAS[list][era]()['~standard'].validate(served);
  const issues = ('issues' in result && result.issues) || [];
  return issues.map(({ path = [], message }) => ({ keys: path as Issue['keys'], reason: message }));
}

const getIssueValue = (entry: Json, { keys }: Issue) =>
  keys.reduce<Json | undefined>((at, key) => (Array.isArray(at) ? at[Number(key)] : field(at, String(key))), entry);

const isBooleanProperty = (entry: Json, issue: Issue) =>
  issue.keys[1] === 'properties' && issue.keys.length === 3 && typeof getIssueValue(entry, issue) === 'boolean';

const isOutputRoot = ({ keys }: Issue) => keys.join() === 'outputSchema,type';

/** An invalid schema, or an input schema whose root is not an object, is wrong in any SDK and has its own rule. */
function isCoveredByOtherRule(entry: Json, issue: Issue): boolean {
  const [name, keyword] = issue.keys;
  if (isBooleanProperty(entry, issue) || isOutputRoot(issue)) return false;
  return name === 'inputSchema' || (name === 'outputSchema' && keyword !== undefined);
}

function describeFix(entry: Json, issue: Issue): string {
  if (isBooleanProperty(entry, issue)) return 'Give the property a schema object with a `type`, or leave it out.';
  if (isOutputRoot(issue) && field(field(entry, 'outputSchema'), '$ref') !== undefined)
    return 'Add `type: "object"` beside the `$ref` at its root.';
  if (isOutputRoot(issue))
    return 'Before 2026-07-28 an output schema needs `type: "object"` at its root. Wrap any other result in an object.';
  const isNull = getIssueValue(entry, issue) === null && issue.keys.length > 0;
  return `${isNull ? 'Omit it when it has no value' : 'Fix it'}. The SDK says ${code(issue.reason)}.`;
}

function listRejected(list: ListName, entry: Json, issue: Issue, era: Era): DiagnosticDetails {
  const path = issue.keys.reduce<string>(
    (at, key) => (typeof key === 'number' ? itemPath(at, key) : propertyPath(at, key)),
    '',
  );
  const value = getIssueValue(entry, issue);
  return {
    rule: 'sdk/list-rejected',
    path,
    message: `${path ? code(path) : 'An entry'} is ${value === undefined ? 'missing' : jsonLiteral(value)}. Clients on the official ${SDK_VERSIONS[era]} SDK reject the entire ${code(LISTS[list].method)} response.`,
    fix: describeFix(entry, issue),
  };
}

/** `eras` are newest first, and `entry` is what the server returns in the first of them. */
export function checkWithSdk(list: ListName, entry: Json, eras: Era[]): DiagnosticDetails[] {
  if (isKnownValidEntry(list, entry)) return [];
  return eras.flatMap((era, index) => {
    const issues = listSdkIssues(list, entry, era).filter((issue) => !isCoveredByOtherRule(entry, issue));
    if (index === 0) return issues.map((issue) => listRejected(list, entry, issue, era));
    // A server may rewrite its list for older clients, as the 2.x SDK does with results that are not objects.
    return issues
      .filter((issue) => !isOutputRoot(issue))
      .map((issue): DiagnosticDetails => ({
        ...listRejected(list, entry, issue, era),
        severity: 'warning',
        unsure: true,
      }));
  });
}
