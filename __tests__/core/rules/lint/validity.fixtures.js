import {
  DRAFT_07,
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

const NOTHING = { tools: [], prompts: [], resources: [], resourceTemplates: [] };
const prompt = (rest) => ({ name: 'summarise', description: 'Sums up a note.', ...rest });
const withPrompts = (...prompts) => ({ ...NOTHING, prompts });
const withResources = (...uris) => ({ ...NOTHING, resources: uris.map((uri) => ({ name: 'note', uri })) });
const withTemplate = (uriTemplate) => ({ ...NOTHING, resourceTemplates: [{ name: 'note', uriTemplate }] });
const header = (name, type = 'string') => typed(type, { 'x-mcp-header': name });
const refTo = ($ref) => ({ description: 'A note.', $ref });

export const FIXTURES = {
  'menu/empty': {
    fires: [NOTHING, { tools: [], capabilities: { tools: {} } }, { tools: [] }],
    doesNotFire: [
      withPrompts(prompt()),
      {},
      { ...NOTHING, faults: [{ rule: 'wire/tools-unlisted', path: 'tools/list' }] },
    ],
  },
  'capability/undeclared': {
    fires: [withTool({}, { capabilities: {} })],
    doesNotFire: [withTool(), { ...withPrompts(prompt()), capabilities: { prompts: {} } }],
  },
  'sdk/list-rejected': {
    fires: [
      withTool({ title: null }),
      withTool({ annotations: { readOnlyHint: true, openWorldHint: 'no' } }, MODERN),
      withTool({ outputSchema: typed('array', { items: text() }) }),
      withOutput(true),
      withTool({ execution: { taskSupport: 'always' } }),
      withPrompts(prompt({ arguments: {} })),
      { resources: [{ uri: 'notes://1' }] },
      { resourceTemplates: [7] },
    ],
    doesNotFire: [
      withTool({ outputSchema: typed('array', { items: text() }) }, MODERN),
      withTool({ outputSchema: typed('array', { items: text() }) }, { protocols: ['2026-07-28', '2025-11-25'] }),
      withTool({ execution: { taskSupport: 'always' } }, MODERN),
      withOutput(true, {}, MODERN),
      withOutput(object({ anything: true })),
    ],
  },
  'tool/input-not-object': {
    fires: [null, { $schema: DRAFT_07 }, { type: 'array' }, { type: 'dict' }].map((inputSchema) =>
      withTool({ inputSchema }),
    ),
    doesNotFire: [withInput({})],
  },
  'schema/invalid': {
    fires: [
      withInput([]),
      withParameter(text(), { required: null }),
      withParameter(text({ required: true })),
      withParameter(typed('str')),
      withParameter(typed('number', { minimum: 0, exclusiveMinimum: true })),
      withParameter(typed('array', { items: [text()] })),
      withOutput('string'),
    ],
    doesNotFire: [
      withInput({ type: text(), required: text() }),
      withParameter(object({ name: text() }, { default: { type: 7 }, 'x-own': { minimum: 'none' } })),
      withParameter(text({ $id: '#query' }), { $schema: DRAFT_07 }),
      withOutput(typed('array', { items: [text()] }), { $schema: 'https://json-schema.org/draft/2019-09/schema' }),
    ],
  },
  'schema/ref-unresolved': {
    fires: [
      withOutput(refTo('#/$defs/Note')),
      withOutput(refTo('https://example.com/note.json')),
      withOutput(refTo('#/properties/note')),
      withOutput(refTo('#/type')),
    ],
    doesNotFire: [
      withOutput(refTo('#/$defs/Note'), { $defs: { Note: object({ next: refTo('#/$defs/Note') }) } }),
      withOutput(refTo('#note'), { $defs: { Note: text({ $anchor: 'note' }) } }),
      withOutput(refTo(DRAFT_07)),
      withOutput(object({ $ref: text() }, { examples: [{ $ref: '#/gone' }] })),
    ],
  },
  'schema/pattern-invalid': {
    fires: ['(', '(?P<year>\\d+)', '^a\\:b$'].map((pattern) => withParameter(text({ pattern }))),
    doesNotFire: [withParameter(text({ pattern: '^(?<year>\\d+)$' })), withInput({ pattern: text({ default: '(' }) })],
  },
  'schema/required-undefined': {
    fires: [
      withParameter(text(), { required: ['qeury'] }),
      withParameter(text(), { required: ['toString'], additionalProperties: false }),
      withParameter(typed('array', { items: object({ name: text() }, { required: ['tag'] }) })),
      withOutput({ anyOf: [object({ name: text() }), object({ tag: text() }, { required: ['name'] })] }),
    ],
    doesNotFire: [
      withParameter(object({ name: text(), url: text() }, { anyOf: [{ required: ['name'] }, { required: ['url'] }] })),
      withParameter(typed('object', { allOf: [object({ name: text() }), { required: ['name'] }] })),
      withParameter(object({ name: text() }, { not: { required: ['old'] }, if: { required: ['older'] }, then: {} })),
      withParameter(typed('object', { additionalProperties: text(), required: ['en'] })),
      withOutput(object({ name: text() }), { allOf: [{ properties: { note: { required: ['name'] } } }] }),
      withOutput({ $ref: '#/$defs/Note', required: ['name'] }, { $defs: { Note: object({ name: text() }) } }),
    ],
  },
  'schema/uncompilable': {
    fires: [
      withOutput({ nullable: true, allOf: [text()] }),
      withOutput(text({ nullable: 'yes' })),
      withOutput(typed(['string', 'null'], { nullable: false })),
      withOutput(text({ id: 'Note' })),
    ],
    doesNotFire: [
      withOutput(text({ nullable: true })),
      withOutput(object({ id: text(), nullable: text() })),
      withOutput(text(), { $defs: { Unused: { nullable: true } } }),
      withParameter(text({ id: 'Query' })),
    ],
  },
  'schema/unsatisfiable': {
    fires: [
      withParameter(typed('number', { minimum: 5, maximum: 1 }), { required: ['query'] }),
      withParameter(typed('integer', { minimum: 0.2, maximum: 0.8 })),
      withParameter(text({ enum: [] })),
      withParameter(typed('integer', { enum: ['1', '2'] })),
      withParameter(text({ allOf: [typed('number')] })),
      withParameter(text({ pattern: '^a{5}$', maxLength: 2 })),
      withOutput({ not: {} }, { required: ['note'] }),
    ],
    doesNotFire: [
      withParameter(typed('integer', { minimum: 1, maximum: 1 })),
      withParameter(typed('number', { minimum: 0.2, maximum: 0.8 })),
      withOutput({ anyOf: [{ not: {} }, text()] }),
    ],
  },
  'schema/default-invalid': {
    fires: [
      withParameter(text({ enum: ['new', 'old'], default: '' })),
      withParameter(typed('integer', { default: '10' })),
      withParameter(text({ default: null })),
      withOutput({ $ref: '#/$defs/Size', default: 0 }, { $defs: { Size: typed('integer', { minimum: 1 }) } }),
    ],
    doesNotFire: [
      withParameter(text({ nullable: true, default: null })),
      withParameter(text({ format: 'date', default: '' })),
      withParameter(typed('number', { multipleOf: 0.1, default: 0.3 })),
      withOutput({ anyOf: [text(), { type: 'null' }], default: null }),
    ],
  },
  'schema/unchecked': {
    fires: [withParameter(text(), { $schema: 'https://example.com/dialect' })],
    doesNotFire: [withParameter(text(), { $schema: DRAFT_07 })],
  },
  'tool/header-invalid': {
    fires: [
      ...[header(''), header('A B'), header('Size', 'number'), typed('array', { items: header('Tag') })].map((it) =>
        withParameter(it),
      ),
      withInput({ region: header('Region'), zone: header('region') }),
    ],
    doesNotFire: [withParameter(object({ region: header('Region'), size: header('Size', 'integer') }))],
  },
  'name/duplicate': {
    fires: [
      named('find_notes', 'find_notes'),
      withPrompts(prompt(), prompt()),
      withResources('notes://1', 'notes://1'),
    ],
    doesNotFire: [withTool({}, { prompts: [prompt({ name: 'find_notes' })] })],
  },
  'name/case-only': {
    fires: [named('find_notes', 'find_Notes')],
    doesNotFire: [named('find_notes', 'find_note'), withResources('notes://a', 'notes://A')],
  },
  'annotation/contradictory': {
    fires: [withTool({ annotations: { readOnlyHint: true, destructiveHint: true, openWorldHint: false } })],
    doesNotFire: [withTool({ annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false } })],
  },
  'prompt/malformed': {
    fires: [
      withPrompts(prompt({ name: '' })),
      withPrompts(prompt({ arguments: [{ name: 'tone' }, { name: 'tone' }] })),
    ],
    doesNotFire: [withPrompts(prompt({ arguments: [{ name: 'tone' }, { name: 'length' }] }))],
  },
  'resource/malformed': {
    fires: [withResources('notes/1'), withResources('my_notes://1')],
    doesNotFire: [withResources('urn:note:1', 'file:///a%20b')],
  },
  'template/malformed': {
    fires: [withTemplate('notes://{id'), withTemplate('notes://{}')],
    doesNotFire: [withTemplate('notes://{+path}{?tag,limit}')],
  },
};
