import { canonicalizeMenu } from '../../../src/core/menu/canonical.ts';
import { serializeSnapshot } from '../../../src/core/menu/snapshot.ts';
import { MenuLocator } from '../../../src/core/report/menu-locator.ts';
import { tool } from '../../support/project.js';
import { lint } from '../rules/lint/support.js';
import { address, fields, getLine, object, returning, taking, text } from './locate-fixtures.js';

test.each([
  ['schema/ref-unresolved', returning(object({ id: { $ref: '#/Gone' } })), '"$ref": "#/Gone"'],
  ['schema/invalid', returning(object({ id: { title: 'Key', type: 'int' } })), '"type": "int"'],
  ['schema/invalid', taking({}, { required: null }), '"required": null'],
  ['schema/invalid', taking({}, { $defs: { A: { type: 'int' } } }), '"type": "int"'],
  ['schema/uncompilable', returning(object({ id: { nullable: true } })), '"nullable": true'],
  ['schema/default-invalid', taking({ result: { ...text, default: 1 } }), '"default": 1'],
  ['schema/pattern-invalid', returning(object({ result: { ...text, pattern: '(' } })), '"pattern": "("'],
  ['schema/required-undefined', taking({ to: address('city') }), '"city"'],
  ['tool/header-invalid', taking({ name: { ...text, 'x-mcp-header': 'a b' } }), '"x-mcp-header": "a b"'],
  ['client/items-missing', fields({ type: 'array' }), '"target": {'],
  ['client/items-missing', taking({ name: { type: 'array' } }), '"name": {'],
  ['client/property-key', taking({ $top: text }), '"$top": {'],
  ['client/pattern-syntax', taking({ id: { ...text, pattern: '(?!a)' } }), '"pattern": "(?!a)"'],
  ['client/name-characters', { tools: [tool('a.b', { name: text })] }, '"name": "a.b"'],
  ['text/machine-specific', taking({ dir: { ...text, default: '/home/jo/notes' } }), '"dir": {'],
])('the fault %s is located on its own line', (rule, menu, expected) => {
  const content = serializeSnapshot(canonicalizeMenu(menu));
  const finding = lint(menu).find((fault) => fault.rule === rule);
  expect(getLine(content, new MenuLocator(content).locate(finding).line)).toBe(expected);
});

test('a schema that refers to itself is followed only as far as the path goes', () => {
  const menu = serializeSnapshot(taking({ next: { anyOf: [{ $ref: '#' }, { $ref: '#/properties/next' }] }, id: text }));
  const finding = { rule: 'input/added', subject: { kind: 'tool', name: 't' }, path: 'next.next.id', message: '' };
  expect(getLine(menu, new MenuLocator(menu).locate(finding).line)).toBe('"id": {');
});
