// Checks the fields of one entry. The SDK's schemas report fields of the wrong type.
import { field, isObject, textField, type Json, type JsonObject } from '../../model/json.ts';
import { code, jsonLiteral } from '../../model/text.ts';
import { getDraft } from '../../schema/lint/meta-schema.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';
import { findDuplicates } from './menu-checks.ts';

function describeRootProblem(schema: Json | undefined): string {
  if (schema === undefined) return 'There is no input schema';
  if (!isObject(schema)) return `The input schema is ${jsonLiteral(schema)}`;
  return `The input schema has ${schema.type === undefined ? 'no `type`' : `the type ${jsonLiteral(schema.type)}`}`;
}

/** A converter emits such a schema when it does not recognize the library that the input comes from. */
export const isEmptySchema = (schema: Json | undefined): boolean =>
  isObject(schema) && Object.keys(schema).every((keyword) => keyword === '$schema');

export function checkInputRoot({ inputSchema }: JsonObject): DiagnosticDetails[] {
  if (field(inputSchema, 'type') === 'object') return [];
  const isBlank = isEmptySchema(inputSchema) && field(inputSchema, '$schema') !== undefined;
  return [
    {
      rule: 'tool/input-not-object',
      path: 'inputSchema',
      message: `${describeRootProblem(inputSchema)}. Clients on the official SDK reject the whole list of tools.`,
      fix: isBlank
        ? 'The generator wrote nothing but `$schema`, as `zod-to-json-schema` does when given zod 4. Pin zod 3, or use `z.toJSONSchema`.'
        : 'Give it `type: "object"` at the root. For no parameters, use `{ "type": "object", "properties": {} }`.',
    },
  ];
}

export function checkOutputDialect({ outputSchema = {} }: JsonObject): DiagnosticDetails[] {
  if (getDraft(outputSchema) !== 'draft-04') return [];
  return [
    {
      rule: 'schema/uncompilable',
      path: 'result.$schema',
      severity: 'warning',
      message: 'In the output schema, `$schema` is draft-04. Calls fail in clients on the 2.x SDK.',
      fix: 'Write it in 2020-12, and drop `$schema`.',
    },
  ];
}

export function checkHintConflict({ annotations }: JsonObject): DiagnosticDetails[] {
  if (field(annotations, 'readOnlyHint') !== true || field(annotations, 'destructiveHint') !== true) return [];
  return [
    {
      rule: 'annotation/contradictory',
      path: 'annotations.destructiveHint',
      message:
        '`readOnlyHint` and `destructiveHint` are both true. Clients follow `readOnlyHint`, and may not ask before a call.',
      fix: 'Set the one that is wrong to false.',
    },
  ];
}

export function checkPrompt(prompt: JsonObject): DiagnosticDetails[] {
  const names = (Array.isArray(prompt.arguments) ? prompt.arguments : []).flatMap((it) => textField(it, 'name') ?? []);
  const fault = (path: string, message: string): DiagnosticDetails => ({
    rule: 'prompt/malformed',
    path,
    message,
    fix: 'Use a unique, non-empty name.',
  });
  return [
    ...(prompt.name === '' ? [fault('name', 'The name is empty, so a user cannot pick the prompt.')] : []),
    ...(names.includes('') ? [fault('arguments', "An argument's name is empty, so a user cannot fill it in.")] : []),
    ...findDuplicates(names.filter(Boolean)).map(([name]) =>
      fault(name, `Several arguments are called ${code(name)}, and a client can send only one.`),
    ),
  ];
}

export function checkResource({ uri }: JsonObject): DiagnosticDetails[] {
  if (typeof uri !== 'string' || /^[a-z][a-z\d+.-]*:/i.test(uri)) return [];
  return [
    {
      rule: 'resource/malformed',
      path: 'uri',
      message: 'The URI has no valid scheme. Clients that parse URIs reject it.',
      fix: 'Start it with a scheme, such as `file://` or `notes://`: a letter, then letters, digits, `+`, `-` or `.`.',
    },
  ];
}

export function checkTemplate({ uriTemplate }: JsonObject): DiagnosticDetails[] {
  if (typeof uriTemplate !== 'string' || !/[{}]/.test(uriTemplate.replace(/\{[^{}]+\}/g, ''))) return [];
  return [
    {
      rule: 'template/malformed',
      path: 'uriTemplate',
      message: 'The template has a stray brace or an empty expression. Clients cannot expand it.',
      fix: 'Write each variable as `{name}`, as specified in RFC 6570.',
    },
  ];
}
