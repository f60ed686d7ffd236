import { execFileSync } from 'node:child_process';
import { anchorsIn } from '../../../src/action/review-anchors.ts';
import { readPatch } from '../../../src/action/review-patch.ts';
import { canonicalMenu } from '../../../src/core/menu/canonical.ts';
import { snapshotText } from '../../../src/core/menu/snapshot.ts';
import { MenuText } from '../../../src/core/report/locate.ts';
import { menuChanges } from '../../../src/core/rules/change/compare.ts';
import { lint } from '../rules/lint/support.js';
import { Project, tool } from '../../support/project.js';

const text = { type: 'string' };
const object = (properties, rest) => ({ type: 'object', properties, ...rest });
const taking = (properties, rest) => ({
  tools: [tool('a', { zip: text }), { ...tool('t'), inputSchema: object(properties, rest) }],
});
const returning = (outputSchema) => ({ tools: [tool('t', { id: text }, { outputSchema })] });
const prompting = (...list) => ({ tools: [], prompts: [{ name: 'p', arguments: list }] });
const action = (type, properties) => object({ type: { const: type }, ...properties }, { required: ['type'] });
const acting = (...options) => taking({ actions: { type: 'array', items: { oneOf: options } } });
const click = (maxLength) => action('click', { selector: { ...text, maxLength } });
const fill = (maxLength) => action('fill', { selector: { ...text, maxLength } });
const shipping = (address, $ref = '#/$defs/Address') => taking({ ship_to: { $ref } }, { $defs: { Address: address } });
const address = (...required) => object({ street: text, zip: text }, { required });
const fields = (target) => taking({ fields: { type: 'array', items: object({ target }) } });
const closed = { additionalProperties: false };

const project = new Project();
function patchOf(old, now, context = 3) {
  project.write({ old, now });
  const command = `git diff --no-index -U${context} old now || true`;
  return /^@@[^]*/m.exec(
    execFileSync('sh', ['-c', command], { cwd: project.dir, env: project.env, encoding: 'utf8' }),
  )[0];
}
const lineOf = (content, line) => content.split('\n')[line - 1].trim().replace(/,$/, '');

// [rule, what changes, before, after, the line in the new file, the line in the diff where that is another]
test.each([
  [
    'input/required-added',
    'a nested property',
    taking({ ship_to: address('street') }),
    taking({ ship_to: address('street', 'zip') }),
    '"zip"',
  ],
  ['input/required-added', 'a definition', shipping(address('street')), shipping(address('street', 'zip')), '"zip"'],
  [
    'input/required-added',
    'a definition with an anchor',
    shipping({ $anchor: 'to', ...address('street') }, '#to'),
    shipping({ $anchor: 'to', ...address('street', 'zip') }, '#to'),
    '"zip"',
  ],
  [
    'input/type-changed',
    'list items',
    fields(text),
    fields({ type: 'integer', description: 'Where.' }),
    '"type": "integer"',
  ],
  [
    'input/type-changed',
    'a name with a dot',
    taking({ a: object({}), 'a.b': text }),
    taking({ a: object({}), 'a.b': { type: 'null' } }),
    '"type": "null"',
  ],
  [
    'input/type-changed',
    'a map',
    taking({ tags: { type: 'object', additionalProperties: text } }),
    taking({ tags: { type: 'object', additionalProperties: { type: 'null' } } }),
    '"type": "null"',
  ],
  ['input/narrowed', 'one option', acting(click(90), fill(90)), acting(click(95), fill(10)), '"maxLength": 10'],
  [
    'input/value-removed',
    'an option',
    acting(click(9), fill(9), action('wait')),
    acting(click(9), action('wait')),
    '"items": {',
    '-"const": "fill"',
  ],
  [
    'input/value-removed',
    'a value',
    taking({ sort: { enum: ['a', 'c', 'd'] } }),
    taking({ sort: { enum: ['a', 'b', 'd'] } }),
    '"sort": {',
    '-"c"',
  ],
  [
    'input/removed',
    'a property',
    taking({ id: text, zip: text }, closed),
    taking({ id: text }, closed),
    '"inputSchema": {',
    '-"zip": {',
  ],
  [
    'output/field-removed',
    'a promise',
    returning(object({ id: text }, { required: ['id'] })),
    returning(object({ id: text })),
    '"id": {',
    '-"id"',
  ],
  [
    'schema/description-changed',
    'the result',
    returning(object({ id: text })),
    returning(object({ id: { ...text, description: 'Key.' } })),
    '"description": "Key."',
  ],
  [
    'tool/removed',
    'a tool',
    { tools: [tool('a'), tool('b'), tool('c')] },
    { tools: [tool('a'), tool('c')] },
    '{',
    '-"name": "b"',
  ],
  ['tool/removed', 'the last tool', { tools: [tool('a'), tool('b')] }, { tools: [tool('a')] }, ']', '-"name": "b"'],
  [
    'annotation/destructive',
    'a hint',
    { tools: [tool('t', {}, { annotations: { destructiveHint: false } })] },
    { tools: [tool('t', {}, { annotations: { destructiveHint: true } })] },
    '"destructiveHint": true',
  ],
  [
    'annotation/read-only-lost',
    'all hints',
    { tools: [tool('t', {}, { annotations: { readOnlyHint: true } })] },
    { tools: [{ name: 't', description: 'Does t.', inputSchema: { type: 'object', properties: {} } }] },
    '"name": "t"',
    '-"readOnlyHint": true',
  ],
  [
    'prompt/argument-required',
    'an argument',
    prompting({ name: 'a' }, { name: 'b' }),
    prompting({ name: 'a' }, { name: 'b', required: true }),
    '"required": true',
  ],
  [
    'capability/removed',
    'a capability',
    { tools: [], capabilities: { logging: {}, tools: {} } },
    { tools: [], capabilities: { tools: {} } },
    '"capabilities": {',
    '-"logging": {}',
  ],
  [
    'protocol/removed',
    'a revision',
    { tools: [], protocols: ['2026-07-28', '2025-11-25'] },
    { tools: [], protocols: ['2025-11-25'] },
    '"protocols": [',
    '-"2026-07-28"',
  ],
])('%s: %s', (rule, _, before, after, expected, inDiff = `+${expected}`) => {
  const menus = [before, after].map(canonicalMenu);
  const [old, now] = menus.map(snapshotText);
  const finding = menuChanges('menu', ...menus).find((change) => change.rule === rule);
  expect(lineOf(now, new MenuText(now).placeOf(finding).line)).toBe(expected);
  const { side, line } = anchorsIn(patchOf(old, now), now)(finding);
  expect(side === 'LEFT' ? `-${lineOf(old, line)}` : `+${lineOf(now, line)}`).toBe(inDiff);
});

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
])('the fault %s stands on its own line', (rule, menu, expected) => {
  const content = snapshotText(canonicalMenu(menu));
  const finding = lint(menu).find((fault) => fault.rule === rule);
  expect(lineOf(content, new MenuText(content).placeOf(finding).line)).toBe(expected);
});

test('a schema that refers to itself is followed only as far as the path goes', () => {
  const menu = snapshotText(taking({ next: { anyOf: [{ $ref: '#' }, { $ref: '#/properties/next' }] }, id: text }));
  const finding = { rule: 'input/added', subject: { kind: 'tool', name: 't' }, path: 'next.next.id', message: '' };
  expect(lineOf(menu, new MenuText(menu).placeOf(finding).line)).toBe('"id": {');
});

test('each of 10,000 tools has its own line', () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `tool_${index}`);
  const content = snapshotText({ tools: names.map((name) => tool(name)) });
  const [menu, lines] = [new MenuText(content), content.split('\n')];
  const found = names.map(
    (name) => lines[menu.placeOf({ rule: 'tool/added', subject: { kind: 'tool', name } }).line - 1],
  );
  expect(found).toEqual(names.map((name) => `      "name": "${name}",`));
});

describe('a patch', () => {
  const numbered = (...numbers) => numbers.map((number) => `line ${number}\r\n`).join('');
  const [old, now] = [numbered(1, 2, 3, 4, 5, 6, 7), numbered(0, 1, 2, 4, 5, 6, 8)];

  test.each([0, 1, 3])('with %i lines of context gives back the old file', (context) => {
    expect(readPatch(patchOf(old, now, context), now)).toEqual({ oldText: old, added: [1, 7], deleted: [3, 7] });
  });

  test('that deletes a snapshot takes the removed server on its first line', () => {
    const finding = { rule: 'server/removed', subject: { kind: 'server', name: 'menu' } };
    expect(anchorsIn(patchOf(snapshotText(taking({})), ''), '')(finding)).toEqual({ side: 'LEFT', line: 1 });
  });

  test('that leads to another text is refused', () => {
    expect(readPatch(patchOf(old, now), numbered(9) + now)).toBeUndefined();
  });
});

test('`diff` names the new file from the root, whatever its encoding, and no file that is only in git', async () => {
  const content = JSON.stringify({ result: fields({ type: 'integer' }) }, null, 2);
  const repository = new Project({
    'old.json': fields(text),
    'menus/new.json': Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  repository.commit();
  const [{ location }] = (await repository.report('diff', 'old.json', repository.path('menus/new.json'))).findings;
  expect([location.file, lineOf(content, location.line)]).toEqual(['menus/new.json', '"type": "integer"']);
  const [inGit] = (await repository.report('diff', 'old.json', 'HEAD:menus/new.json')).findings;
  expect(inGit.rule).toBe('input/type-changed');
  expect(inGit).not.toHaveProperty('location');
});

test.each(['unlocked', 'catalog'])('a break in a tool under `%s` stands on its own line', (shelf) => {
  const [old, now] = [text, { type: 'integer' }].map((id) =>
    canonicalMenu({ tools: [tool('search', { id: text })], [shelf]: [tool('get', { id })] }),
  );
  const finding = menuChanges('menu', old, now).find(({ rule }) => rule === 'input/type-changed');
  const content = snapshotText(now);
  const { line } = new MenuText(content).placeOf(finding);
  expect(lineOf(content, line)).toBe('"type": "integer"');
  expect(anchorsIn(patchOf(snapshotText(old), content), content)(finding)).toEqual({ side: 'RIGHT', line });
});
