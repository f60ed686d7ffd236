import { specUrl, type Rules } from '../rule.ts';

const error = { kind: 'fault', severity: 'error' } as const;
const warning = { kind: 'fault', severity: 'warning' } as const;

export const VALIDITY_RULES = {
  'menu/empty': {
    ...error,
    summary: 'The server offers no tool, prompt, resource or template.',
    why: 'The server appears connected but can do nothing. This is a warning if only the list of tools is known.',
    source: specUrl('server/tools'),
  },
  'capability/undeclared': {
    ...error,
    summary: 'The server lists tools and does not declare the `tools` capability.',
    why: 'A client that respects the declared capabilities never asks for them.',
    source: specUrl('server/tools'),
  },
  'sdk/list-rejected': {
    ...error,
    summary: 'The official TypeScript SDK for this protocol version rejects an entry in a list.',
    why: 'Clients built on it lose the whole list, without saying which entry is at fault.',
    source: 'https://github.com/zereight/gitlab-mcp/issues/286',
  },
  'tool/input-not-object': {
    ...error,
    summary: 'A tool has no input schema, or one whose root is not `type: object`.',
    why: 'The specification requires one, and the official SDK rejects the whole list without it.',
    source: specUrl('server/tools'),
  },
  'schema/invalid': {
    ...error,
    summary: "A keyword has a value that its dialect's meta-schema does not allow.",
    why: 'Clients and model APIs that check schemas drop the tool or reject the whole request.',
    source: specUrl('basic'),
  },
  'schema/uncompilable': {
    ...error,
    summary:
      "An output schema uses draft-04's `id`, uses OpenAPI's `nullable` without a matching `type`, or declares draft-04.",
    why: 'The validator in the official TypeScript SDK throws on it: on 1.x every tool is lost, and on 2.x the call fails. Declaring draft-04 is a warning, because only 2.x rejects it.',
    source: 'https://github.com/ajv-validator/ajv/issues/1737',
  },
  'schema/ref-unresolved': {
    ...error,
    summary: 'A `$ref` points to a missing schema, to a remote URL, or only back to itself.',
    why: 'Nothing can validate against the schema. If it is an output schema, clients on the 1.x SDK lose every tool.',
    source: 'https://github.com/google-labs-code/stitch-sdk/issues/367',
  },
  'schema/pattern-invalid': {
    ...error,
    summary: 'A pattern does not compile as a JavaScript regular expression with the `u` flag.',
    why: 'JavaScript validators throw on it. In an input schema, this is a warning if another engine, such as Python’s, may accept the pattern.',
    source: 'https://github.com/anomalyco/opencode/issues/35624',
  },
  'schema/required-undefined': {
    ...error,
    summary: '`required` names a property that no schema of that object defines.',
    why: 'The model must send a property that it knows nothing about, and Gemini rejects the request. This is a warning in a union branch, a free-form object or an output schema.',
    source: 'https://github.com/NousResearch/hermes-agent/pull/4651',
  },
  'schema/unsatisfiable': {
    ...error,
    summary: 'No value can satisfy a schema.',
    why: 'Every value fails validation. This is a warning if the schema is only one of several alternatives.',
    source: 'https://json-schema.org/draft/2020-12/json-schema-validation',
  },
  'schema/default-invalid': {
    ...error,
    summary: 'A `default` does not match its own schema.',
    why: 'A call that sends the default is rejected. This is a warning in an output schema, and info for `null`, which generators use to mean "omitted".',
    source: 'https://github.com/langflow-ai/langflow/issues/9359',
  },
  'schema/unchecked': {
    ...warning,
    summary: 'A schema declares an unknown dialect, or its references are too complex to follow.',
    why: 'Clients may reject such a schema, and faults in it can go unreported.',
    source: specUrl('basic'),
  },
  'tool/header-invalid': {
    ...error,
    summary:
      'An `x-mcp-header` is not a valid HTTP header name, is used twice, or is on a property that cannot have one.',
    why: 'HTTP clients on 2026-07-28 must drop the tool. This is a warning if the server supports only earlier revisions.',
    source: specUrl('server/tools'),
  },
  'name/duplicate': {
    ...error,
    summary: 'Two entries of one list have the same name or URI.',
    why: 'A request can reach only one of them. This is a warning for resources and templates, where one handler serves both.',
    source: specUrl('server/tools'),
  },
  'name/case-only': {
    ...warning,
    summary: 'The names of two tools or prompts differ only by case.',
    why: 'Names are case-sensitive, so a one-letter typo calls the wrong one, and a client that ignores case loses one of them.',
    source: specUrl('server/tools'),
  },
  'annotation/contradictory': {
    ...warning,
    summary: 'A tool is marked both read-only and destructive.',
    why: 'Clients follow `readOnlyHint`, and may run the tool without asking.',
    source: specUrl('server/tools'),
  },
  'prompt/malformed': {
    ...error,
    summary: 'A prompt or one of its arguments has an empty name, or two arguments share one.',
    why: 'Prompts are fetched by name, and their arguments are sent by name.',
    source: specUrl('server/prompts'),
  },
  'resource/malformed': {
    ...error,
    summary: "A resource's `uri` has no scheme, so it is not a valid URI.",
    why: 'Clients that parse URIs reject the resource, or the list.',
    source: specUrl('server/resources'),
  },
  'template/malformed': {
    ...error,
    summary: 'A URI template has a stray brace or an empty expression.',
    why: 'Clients cannot expand it into a URI.',
    source: specUrl('server/resources'),
  },
} satisfies Rules;
