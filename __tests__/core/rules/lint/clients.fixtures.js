import {
  DRAFT_04,
  DRAFT_07,
  many,
  MODERN,
  named,
  object,
  text,
  typed,
  withInput,
  withOutput,
  withParameter,
  withTool,
} from './menus.js';

const words = (length) => 'Finds notes. '.repeat(length).slice(0, length);
const HIGH_THRESHOLDS = { thresholds: { tools: 1000, bytes: 1e6, description: 1e6, instructions: 1e6 } };
const OPENAI = { clients: ['openai'] };
const STRICT = { required: ['query'], additionalProperties: false };
const tuple = typed('array', { items: [text(), text()] });

export const FIXTURES = {
  'client/name-characters': {
    fires: [named('notes.find'), named('find notes'), named('2find')],
    doesNotFire: [named('Find-notes_2')],
  },
  'client/name-length': {
    fires: [named('find_'.padEnd(53, 'n')), { ...named('find_notes'), prefix: 'n'.repeat(50) }],
    doesNotFire: [named('find_'.padEnd(52, 'n'))],
  },
  'client/property-key': {
    fires: [withInput({ 'tags[]': text() }), withInput({ 'page-size': text() })],
    doesNotFire: [withParameter(object({ 'tags[]': text() }))],
  },
  'client/root-combinator': {
    fires: [
      withParameter(text(), { anyOf: [{ required: ['query'] }] }),
      withTool({ inputSchema: { type: 'object', allOf: [object({})] } }),
    ],
    doesNotFire: [withInput({ anyOf: text({ anyOf: [text()] }) })],
  },
  'client/properties-missing': {
    fires: [withTool({ inputSchema: { type: 'object' } })],
    doesNotFire: [withInput({})],
  },
  'client/items-missing': {
    fires: [withParameter(typed('array')), withParameter(typed('array', { prefixItems: [text()] }))],
    doesNotFire: [withParameter(typed('array', { items: text() })), withOutput(typed('array'))],
  },
  'client/older-spelling': {
    fires: [
      withParameter(tuple, { $schema: DRAFT_07 }),
      withParameter(tuple, {}, { protocols: ['2025-06-18'] }),
      withParameter(typed('number', { minimum: 0, exclusiveMinimum: true }), { $schema: DRAFT_04 }),
    ],
    doesNotFire: [withParameter(typed('array', { prefixItems: [text()], items: text() }))],
  },
  'client/enum-duplicate': {
    fires: [{}, { $schema: DRAFT_07 }].map((root) => withParameter(text({ enum: ['a', 'b', 'a'] }), root)),
    doesNotFire: [withParameter(text({ enum: ['a', 'A'] }))],
  },
  'client/boolean-schema': {
    fires: [withParameter(true, {}, MODERN)],
    doesNotFire: [withParameter(text(), { additionalProperties: true }, MODERN)],
  },
  'client/pattern-syntax': {
    fires: ['^(?!-)', '\\p{L}'].map((pattern) => withParameter(text({ pattern }))),
    doesNotFire: ['\\(?!', '(?<name>a)(?:b)'].map((pattern) => withParameter(text({ pattern }))),
  },
  'client/not-strict': {
    fires: [
      withParameter(text(), { additionalProperties: false }, OPENAI),
      withParameter(text(), { required: ['query'] }, OPENAI),
      withParameter(object({}), STRICT, OPENAI),
    ],
    doesNotFire: [withParameter(text(), STRICT, OPENAI), withParameter(text())],
  },
  'client/keyword-unsupported': {
    fires: [
      withParameter(text({ enum: ['a', ''] })),
      withParameter(text({ const: 'a' })),
      withParameter(text({ properties: {} })),
      withParameter(typed(['string', 'null'])),
      withParameter(typed('integer', { enum: [1, 2] })),
      withParameter(text(), { additionalProperties: false }, { clients: ['gemini'] }),
    ],
    doesNotFire: [withParameter(text(), { additionalProperties: false })],
  },
  'client/schema-size': {
    fires: [withParameter(text({ examples: [words(5000)] }))],
    doesNotFire: [withParameter(text({ examples: [words(4800)] }))],
  },
  'client/output-dialect': {
    fires: [withOutput(text(), { $schema: DRAFT_07 })],
    doesNotFire: [withOutput(text())],
  },
  'client/description-length': {
    fires: [withTool({ description: words(1025) })],
    doesNotFire: [withTool({ description: words(1024) })],
  },
  'client/parameter-description-length': {
    fires: [withParameter(text({ description: words(1025) }))],
    doesNotFire: [withParameter(text({ description: words(1024) }))],
  },
  'client/description-empty': {
    fires: [withTool({ description: '' }, { clients: ['bedrock'] })],
    doesNotFire: [withTool({}, { clients: ['bedrock'] })],
  },
  'client/instructions-length': {
    fires: [withTool({}, { ...HIGH_THRESHOLDS, instructions: words(4097), clients: ['claude-code'] })],
    doesNotFire: [
      withTool({}, { ...HIGH_THRESHOLDS, instructions: words(4097) }),
      withTool({}, { instructions: words(4096), clients: ['claude-code'] }),
    ],
  },
  'client/tool-count': {
    fires: [{ ...many(81), ...HIGH_THRESHOLDS }],
    doesNotFire: [{ ...many(80), ...HIGH_THRESHOLDS }],
  },
  'client/paging': {
    fires: [withTool({}, { paged: ['tools'] })],
    doesNotFire: [withTool({}, { paged: ['resources'] })],
  },
};
