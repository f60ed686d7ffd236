import { specUrl, type Rules } from '../rule.ts';

const source = specUrl('server/tools');
const breaking = { kind: 'change', impact: 'breaking', source } as const;
const risky = { kind: 'change', impact: 'risky', source } as const;
const additive = { kind: 'change', impact: 'additive' } as const;
const cosmetic = { kind: 'change', impact: 'cosmetic' } as const;

export const SCHEMA_RULES = {
  'input/required-added': {
    ...breaking,
    summary: 'A parameter is newly required.',
    why: 'Calls that leave it out are rejected, even when it has a default.',
    migration: 'Send it in every call where it applies.',
  },
  'input/removed': {
    ...breaking,
    summary: 'A parameter was removed and is now rejected.',
    why: 'Saved prompts, scripts and clients with a cached tool list still send it.',
    migration: 'Stop sending it.',
  },
  'input/renamed': {
    ...breaking,
    summary: 'A parameter seems to have a new name, and calls with the old one are rejected.',
    why: 'Saved prompts, scripts and clients with a cached tool list still use the old name.',
    migration: 'Send it under its new name.',
  },
  'input/emptied': {
    ...breaking,
    summary: 'A tool lost all its parameters, including a required one.',
    why: 'A converter that does not understand its schema library emits an empty schema, and models then send nothing.',
    migration: 'Call the tool without arguments.',
    source: 'https://github.com/vercel/ai-elements/pull/290',
  },
  'input/type-changed': {
    ...breaking,
    summary: 'A parameter no longer accepts one of its previous types.',
    why: 'Calls that send the old type are rejected.',
    migration: 'Send a value of a type that it now accepts.',
  },
  'input/value-removed': {
    ...breaking,
    summary: 'An enum value, or an option of a union, is no longer accepted.',
    why: 'Calls that use it are rejected.',
    migration: 'Send one of the values that it still accepts.',
  },
  'input/narrowed': {
    ...breaking,
    summary: 'A bound, length, pattern or other limit rejects values that the old schema allowed.',
    why: 'Calls outside the new limit are rejected.',
    migration: 'Keep what you send within the new limit.',
  },
  'input/tightened': {
    ...risky,
    summary: 'A parameter now rejects only an empty string or array, zero and negative numbers, or fractions.',
    why: 'The old schema allowed these values, but nothing in it suggests that callers send them.',
    migration: 'Stop sending such values. If the parameter is optional, leave it out instead.',
  },
  'input/ignored': {
    ...risky,
    summary: 'A parameter is no longer declared, though calls that send it are still accepted.',
    why: 'The schema still allows the call, but the parameter is probably ignored.',
    migration: 'Stop relying on it: it has no effect now.',
  },
  'input/closed': {
    ...risky,
    summary: 'An object now rejects properties that it does not declare.',
    why: 'Calls that follow the schema are safe, but models and clients sometimes add properties of their own.',
    migration: 'Send only the properties that the schema declares.',
  },
  'input/default-changed': {
    ...risky,
    summary: 'A parameter has a different default.',
    why: 'Calls that leave it out are still valid, and may behave differently.',
    migration: 'Send the value yourself if you relied on the old default.',
  },
  'input/added': {
    ...additive,
    summary: 'An optional parameter was added.',
    why: 'Existing calls are unaffected.',
  },
  'input/widened': {
    ...additive,
    summary: 'A parameter accepts more values than before.',
    why: 'Existing calls are unaffected.',
  },

  'output/schema-removed': {
    ...breaking,
    summary: 'An output schema with required fields was removed.',
    why: 'Code that reads structured results can no longer count on getting them.',
    migration: 'Read `content` when a result has no `structuredContent`.',
  },
  'output/field-removed': {
    ...breaking,
    summary: 'A required field of a result was removed, renamed or made optional.',
    why: 'Code that reads it finds nothing there.',
    migration: 'Handle results that lack it.',
  },
  'output/widened': {
    ...breaking,
    summary: 'A result may contain a type, or a value outside a limit, that the old schema ruled out.',
    why: 'Code written for the old schema does not expect it, and a client that cached that schema rejects it.',
    migration: 'Handle the new values, and refresh any cached copy of the schema.',
  },
  'output/value-added': {
    ...risky,
    summary: 'A result may contain a new enum value, or a new option of a union.',
    why: 'Code that handles each known value may have no case for it.',
    migration: 'Add a case for it, or a fallback for values that you do not know.',
  },
  'output/optional-removed': {
    ...risky,
    summary: 'An optional field of a result, or an output schema with no required fields, was removed.',
    why: 'Code that used it no longer gets it, and sees no error.',
    migration: 'Stop relying on it being returned.',
  },
  'output/added': {
    ...additive,
    summary: 'A result has a new field, or a tool has gained an output schema.',
    why: 'Code that reads the known fields is unaffected.',
  },
  'output/narrowed': {
    ...additive,
    summary: 'An output schema is stricter than before.',
    why: 'Every result that it allows was already allowed.',
  },

  'schema/undecided': {
    ...risky,
    summary: 'A schema changed, and menulock could not determine whether the change is breaking.',
    why: 'The change may break callers, so it is not reported as safe.',
    migration: 'Try your calls against the new version.',
  },
  'schema/format-changed': {
    ...risky,
    summary: 'An input has a new or different `format`, or an output lost the one that it had.',
    why: 'Some validators enforce formats and some do not, so the schema alone cannot say what fails.',
    migration: 'Check the values that you send or parse against the new schema.',
  },
  'schema/extension-changed': {
    ...risky,
    summary: 'A keyword from outside JSON Schema, such as `x-mcp-header`, was added or changed.',
    why: 'Clients that know the keyword act on it.',
    migration: 'If your client acts on this keyword, check that it still does the right thing.',
  },
  'schema/description-lost': {
    ...cosmetic,
    severity: 'warning',
    summary: 'Parameters or fields lost their descriptions.',
    why: 'Models fill in arguments from them, and an upgrade of a schema library can drop them all unnoticed.',
    source: 'https://github.com/modelcontextprotocol/typescript-sdk/issues/1143',
  },
  'schema/description-changed': {
    ...cosmetic,
    summary: 'The description of a parameter or field was added or reworded.',
    why: 'Models read it, so its wording steers what they send.',
  },
  'schema/annotation-changed': {
    ...cosmetic,
    summary: 'A title, example, deprecation mark or other annotation in a schema changed.',
    why: 'The same values are valid, but people and models see different documentation for them.',
  },
  'schema/respelled': {
    ...cosmetic,
    summary: 'A schema is written differently and means the same.',
    why: 'Schema generators change their output between releases. Callers are not affected.',
  },
} satisfies Rules;
