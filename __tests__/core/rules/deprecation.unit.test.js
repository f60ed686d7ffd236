import { isDeprecated } from '../../../src/core/model/deprecation.ts';
import { changes, object } from '../schema/support.js';

const tool = (description) => ({ name: 'list', description, inputSchema: object({ page: {}, query: {} }) });

test.each([
  'Deprecated. Use find.',
  'Deprecated: Query the index.',
  '**Deprecated**: use find.',
  '⚠️ DEPRECATED - use find',
  '[Deprecated] Page through notes.',
  'Searches by query. DEPRECATED: use find.',
  'Lists notes.\n\n.. deprecated:: 2.0',
  'Lists notes.\n@deprecated Use find.',
  '\nDeprecated compatibility entry point. Use find.',
  'List notes (deprecated)',
  'Lists notes.\n\nArgs:\n  page: A number.\n\nNote: This tool is deprecated.',
])('%j marks the tool as deprecated', (text) => expect(isDeprecated(tool(text))).toBe(true));

test.each([
  'Lists notes.\n\nArgs:\n  page: A number (deprecated, use cursor).',
  'Lists notes.\n\nArgs:\n  page: A number.\n    Deprecated: use cursor.',
  'Lists notes.\n\nParameters\n----------\nsize\n    Deprecated.',
  'Lists notes.\n- size\n  DEPRECATED',
  'Lists notes.\n:param page: A number. Deprecated.',
  'Lists notes.\n@param size How many. @deprecated',
  'Lists notes. The page is a number. Deprecated, use cursor.',
  'Lists notes. This parameter is deprecated.',
  'Lists notes. Deprecated: `page`, use cursor.',
  'Deprecated: the size argument.',
  'Deprecated parameter size is ignored.',
  'DEPRECATED notes are left out.',
  'Deprecated and archived notes are left out.',
  'Lists notes by page (deprecated) or by cursor.',
  'Replaces search (deprecated).',
  'Faster than `old_list` [deprecated].',
  'Says whether this package is deprecated.',
])('%j does not mark the tool as deprecated', (text) => expect(isDeprecated(tool(text))).toBe(false));

test.each([
  [{ description: 'This parameter is deprecated.' }, true],
  [{ description: 'Page size (deprecated, use cursor).' }, true],
  [{ description: 'One of new, top (deprecated).' }, false],
  [{ description: 'The order.\n- top: Deprecated.' }, false],
  [{ oneOf: [{ const: 'top', deprecated: true }, { const: 'new' }] }, false],
  [{ oneOf: [{ const: 'top' }, { const: 'new' }], deprecated: true }, true],
  [{ anyOf: [{ type: 'string', deprecated: true }, { type: 'null' }] }, true],
])('the property %j is deprecated: %s', (a, expected) => {
  const closed = { additionalProperties: false };
  const [removal] = changes(object({ a }, closed), object({}, closed));
  expect(Boolean(removal.deprecated)).toBe(expected);
});
