import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { MODERN, object, text, typed, withOutput, withParameter, withTool } from './menus.js';
import { lint, validTool, validityFaults, validityLevels } from './support.js';
import { FIXTURES } from './validity.fixtures.js';

test.each([
  ['a Python pattern in an input', withParameter(text({ pattern: '(?i)^(?P<a>x)++' })), 'warning'],
  ['a Go range in an input', withParameter(text({ pattern: '[\\x{100}-\\x{200}]' })), 'warning'],
  ['a Python pattern in an output', withOutput(text({ pattern: '(?P<a>x)' })), 'error'],
  ['a pattern that no engine accepts', withParameter(text({ pattern: '[z-a' })), 'error'],
  ['a null default', withParameter(text({ default: null })), 'info'],
  ['another bad default', withParameter(text({ pattern: '^\\d{4}-\\d{2}$', default: 'now' })), 'error'],
  ['an undefined name in a branch', withParameter(object({}, { anyOf: [{ required: ['a'] }, {}] })), 'warning'],
  [
    'an undefined name in a closed object',
    withParameter(object({}, { required: ['a'], additionalProperties: false })),
    'error',
  ],
  ['an unsatisfiable branch', withParameter({ anyOf: [text(), text({ minLength: 2, maxLength: 1 })] }), 'warning'],
  ['a dangling reference that nothing uses', withParameter(text(), { $defs: { A: { $ref: '#/B' } } }), 'warning'],
  ['no tools, with the other lists unknown', { tools: [] }, 'warning'],
  ['a boolean property', withParameter(true), 'error'],
  ['a boolean property in both eras', withParameter(true, {}, { protocols: ['2025-11-25', '2026-07-28'] }), 'warning'],
  ['a bad header', withParameter(text({ 'x-mcp-header': '' }), {}, MODERN), 'error'],
  [
    'a bad header that no client reads',
    withParameter(text({ 'x-mcp-header': '' }), {}, { protocols: ['2025-11-25'] }),
    'warning',
  ],
])('%s is one finding, at its level', (_, menu, level) => expect(validityLevels(menu)).toEqual([level]));

test('a finding names the tool, the path and the fix', () => {
  const fields = typed('array', { items: object({ size: typed('integer', { minimum: '1' }) }) });
  const tools = [
    validTool('ping'),
    validTool('save', { inputSchema: object({ fields }) }),
    validTool('load', { title: null }),
  ];
  expect(validityFaults({ tools })).toMatchObject([
    { subject: { name: 'save' }, path: 'fields[].size.minimum', fix: 'Make it a number.' },
    {
      subject: { name: 'load' },
      path: 'title',
      message: expect.stringContaining('1.x SDK reject the entire `tools/list`'),
    },
  ]);
});

test('the same fault in a parameter and in a result gives two findings', () => {
  const schema = object({ note: { $ref: '#/gone' } });
  expect(validityFaults(withTool({ inputSchema: schema, outputSchema: schema })).map(({ path }) => path)).toEqual([
    'note',
    'result.note',
  ]);
});

test("the SDK's own validator rejects exactly the output schemas that are reported as uncompilable", () => {
  const compiles = ({ tools: [{ outputSchema = {} }] }) => {
    try {
      return Boolean(new AjvJsonSchemaValidator().getValidator(outputSchema));
    } catch {
      return false;
    }
  };
  const { fires, doesNotFire } = FIXTURES['schema/uncompilable'];
  expect([fires.filter(compiles), doesNotFire.filter(compiles)]).toEqual([[], doesNotFire]);
});

test('an output schema in draft-04, which only the 2.x SDK rejects, is a warning', () => {
  const menu = withOutput(text(), { $schema: 'http://json-schema.org/draft-04/schema#' });
  expect(lint(menu)).toMatchObject([{ rule: 'schema/uncompilable', severity: 'warning' }]);
});
