import { execFileSync } from 'node:child_process';
import { createPositionFinder } from '../../../src/action/review-positions.ts';
import { parsePatch } from '../../../src/action/review-patch.ts';
import { canonicalizeMenu } from '../../../src/core/menu/canonical.ts';
import { serializeSnapshot } from '../../../src/core/menu/snapshot.ts';
import { MenuLocator } from '../../../src/core/report/menu-locator.ts';
import { findMenuChanges } from '../../../src/core/rules/change/compare-menus.ts';
import { Project, tool } from '../../support/project.js';
import { address, fields, getLine, object, returning, taking, text } from './locate-fixtures.js';

const prompting = (...list) => ({ tools: [], prompts: [{ name: 'p', arguments: list }] });
const action = (type, properties) => object({ type: { const: type }, ...properties }, { required: ['type'] });
const acting = (...options) => taking({ actions: { type: 'array', items: { oneOf: options } } });
const click = (maxLength) => action('click', { selector: { ...text, maxLength } });
const fill = (maxLength) => action('fill', { selector: { ...text, maxLength } });
const shipping = (address, $ref = '#/$defs/Address') => taking({ ship_to: { $ref } }, { $defs: { Address: address } });
const closed = { additionalProperties: false };

const project = new Project();
function createPatch(old, now, context = 3) {
  project.write({ old, now });
  const command = `git diff --no-index -U${context} old now || true`;
  return /^@@[^]*/m.exec(
    execFileSync('sh', ['-c', command], { cwd: project.dir, env: project.env, encoding: 'utf8' }),
  )[0];
}

// [rule, what changes, before, after, the line in the new file, the line in the diff if it differs]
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
    'a required field',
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
  const menus = [before, after].map(canonicalizeMenu);
  const [old, now] = menus.map(serializeSnapshot);
  const finding = findMenuChanges('menu', ...menus).find((change) => change.rule === rule);
  expect(getLine(now, new MenuLocator(now).locate(finding).line)).toBe(expected);
  const { side, line } = createPositionFinder(createPatch(old, now), now)(finding);
  expect(side === 'LEFT' ? `-${getLine(old, line)}` : `+${getLine(now, line)}`).toBe(inDiff);
});

test('each of 10,000 tools has its own line', () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `tool_${index}`);
  const content = serializeSnapshot({ tools: names.map((name) => tool(name)) });
  const [menu, lines] = [new MenuLocator(content), content.split('\n')];
  const found = names.map(
    (name) => lines[menu.locate({ rule: 'tool/added', subject: { kind: 'tool', name } }).line - 1],
  );
  expect(found).toEqual(names.map((name) => `      "name": "${name}",`));
});

describe('a patch', () => {
  const numbered = (...numbers) => numbers.map((number) => `line ${number}\r\n`).join('');
  const [old, now] = [numbered(1, 2, 3, 4, 5, 6, 7), numbered(0, 1, 2, 4, 5, 6, 8)];

  test.each([0, 1, 3])('with %i lines of context gives back the old file', (context) => {
    expect(parsePatch(createPatch(old, now, context), now)).toEqual({ oldText: old, added: [1, 7], deleted: [3, 7] });
  });

  test('that deletes a snapshot puts the removed server on its first line', () => {
    const finding = { rule: 'server/removed', subject: { kind: 'server', name: 'menu' } };
    expect(createPositionFinder(createPatch(serializeSnapshot(taking({})), ''), '')(finding)).toEqual({
      side: 'LEFT',
      line: 1,
    });
  });

  test('that does not match the new file is rejected', () => {
    expect(parsePatch(createPatch(old, now), numbered(9) + now)).toBeUndefined();
  });
});

test('`diff` locates findings in the new file in any encoding, unless the file is only in git', async () => {
  const content = JSON.stringify({ result: fields({ type: 'integer' }) }, null, 2);
  const repository = new Project({
    'old.json': fields(text),
    'menus/new.json': Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  repository.commit();
  const [{ location }] = (await repository.report('diff', 'old.json', repository.path('menus/new.json'))).findings;
  expect([location.file, getLine(content, location.line)]).toEqual(['menus/new.json', '"type": "integer"']);
  const [inGit] = (await repository.report('diff', 'old.json', 'HEAD:menus/new.json')).findings;
  expect(inGit.rule).toBe('input/type-changed');
  expect(inGit).not.toHaveProperty('location');
});

test.each(['unlocked', 'catalog'])('a break in a tool under `%s` is located on its own line', (source) => {
  const [old, now] = [text, { type: 'integer' }].map((id) =>
    canonicalizeMenu({ tools: [tool('search', { id: text })], [source]: [tool('get', { id })] }),
  );
  const finding = findMenuChanges('menu', old, now).find(({ rule }) => rule === 'input/type-changed');
  const content = serializeSnapshot(now);
  const { line } = new MenuLocator(content).locate(finding);
  expect(getLine(content, line)).toBe('"type": "integer"');
  expect(createPositionFinder(createPatch(serializeSnapshot(old), content), content)(finding)).toEqual({
    side: 'RIGHT',
    line,
  });
});
