import { spec, type Rules } from '../rule.ts';

const error = { kind: 'fault', severity: 'error' } as const;
const warning = { kind: 'fault', severity: 'warning' } as const;

export const BROKEN_RULES = {
  'menu/empty': {
    ...error,
    summary: 'The server offers no tool, prompt, resource or template.',
    why: 'It shows as connected and can do nothing. A warning where only the list of tools is known.',
    source: spec('server/tools'),
  },
  'capability/undeclared': {
    ...error,
    summary: 'The server lists tools and does not declare the `tools` capability.',
    why: 'A client that keeps to the declared capabilities never asks for them.',
    source: spec('server/tools'),
  },
  'sdk/list-rejected': {
    ...error,
    summary: "The official TypeScript SDK's schema for this protocol era refuses an entry of a list.",
    why: 'Clients built on it lose the whole list, without saying which entry is at fault.',
    source: 'https://github.com/zereight/gitlab-mcp/issues/286',
  },
  'tool/input-not-object': {
    ...error,
    summary: 'A tool has no input schema, or one whose root is not `type: object`.',
    why: 'The specification demands one, and the official SDK rejects the whole list without it.',
    source: spec('server/tools'),
  },
  'schema/invalid': {
    ...error,
    summary: "A keyword holds a value that its dialect's meta-schema does not allow.",
    why: 'Clients and model APIs that check schemas drop the tool or refuse the whole request.',
    source: spec('basic'),
  },
  'schema/uncompilable': {
    ...error,
    summary:
      "An output schema has draft-04's `id`, OpenAPI's `nullable` with no `type` that agrees, or declares draft-04.",
    why: 'The validator in the official TypeScript SDK throws on it: on 1.x every tool is lost, and on 2.x the call fails. A warning for the declaration, which only 2.x refuses.',
    source: 'https://github.com/ajv-validator/ajv/issues/1737',
  },
  'schema/ref-unresolved': {
    ...error,
    summary: 'A `$ref` leads nowhere, to the network, or only back to itself.',
    why: 'Nothing can validate against the schema. In an output schema it costs clients on the 1.x SDK every tool.',
    source: 'https://github.com/google-labs-code/stitch-sdk/issues/367',
  },
  'schema/pattern-invalid': {
    ...error,
    summary: 'A pattern does not compile as JavaScript validators compile it, with the `u` flag.',
    why: 'They throw on it. In an input schema, a pattern that another engine may read, such as Python’s, is a warning.',
    source: 'https://github.com/anomalyco/opencode/issues/35624',
  },
  'schema/required-undefined': {
    ...error,
    summary: '`required` names a property that no schema of that object defines.',
    why: 'The model must send what it is told nothing about, and Gemini refuses the request. A warning in a branch, a free-form object or a result.',
    source: 'https://github.com/NousResearch/hermes-agent/pull/4651',
  },
  'schema/unsatisfiable': {
    ...error,
    summary: 'No value fits a schema.',
    why: 'Whatever is sent there fails validation. A warning where it is one option among others.',
    source: 'https://json-schema.org/draft/2020-12/json-schema-validation',
  },
  'schema/default-invalid': {
    ...error,
    summary: 'A `default` does not fit its own schema.',
    why: 'A model or client that sends the default is refused. A warning in a result; info for `null`, which generators write for "left out".',
    source: 'https://github.com/langflow-ai/langflow/issues/9359',
  },
  'schema/unchecked': {
    ...warning,
    summary: 'A schema declares an unknown dialect, or its references are too tangled to follow.',
    why: 'Clients may refuse such a schema, and faults in it can go unreported.',
    source: spec('basic'),
  },
  'tool/header-invalid': {
    ...error,
    summary: 'An `x-mcp-header` is no HTTP token, is used twice, or is on a property that cannot have one.',
    why: 'HTTP clients on 2026-07-28 must drop the tool. A warning for a server that serves only earlier revisions.',
    source: spec('server/tools'),
  },
  'name/duplicate': {
    ...error,
    summary: 'Two entries of one list have the same name or URI.',
    why: 'A request can reach only one of them. A warning for resources and templates, where one handler serves both.',
    source: spec('server/tools'),
  },
  'name/case-only': {
    ...warning,
    summary: 'The names of two tools or prompts differ only by case.',
    why: 'Names are case-sensitive, so a slip of one letter calls the other, and a client that folds case loses one.',
    source: spec('server/tools'),
  },
  'annotation/contradictory': {
    ...warning,
    summary: 'A tool is marked both read-only and destructive.',
    why: 'Clients go by `readOnlyHint`, and may run the tool without asking.',
    source: spec('server/tools'),
  },
  'prompt/malformed': {
    ...error,
    summary: 'A prompt or one of its arguments has an empty name, or two arguments share one.',
    why: 'Prompts are fetched by name, and their arguments are sent by name.',
    source: spec('server/prompts'),
  },
  'resource/malformed': {
    ...error,
    summary: "A resource's `uri` has no scheme, and so is no URI.",
    why: 'Clients that parse URIs refuse the resource, or the list.',
    source: spec('server/resources'),
  },
  'template/malformed': {
    ...error,
    summary: 'A URI template has a stray brace or an empty expression.',
    why: 'Clients cannot expand it into a URI.',
    source: spec('server/resources'),
  },
} satisfies Rules;
