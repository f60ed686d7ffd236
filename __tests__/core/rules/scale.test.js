// Checks correctness on menus that are large enough to use the indexed code paths. The benchmark checks their speed.
import { canonicalizeEntry, canonicalizeMenu } from '../../../src/core/menu/canonical.ts';
import { serializeSnapshot } from '../../../src/core/menu/snapshot.ts';
import { MenuLocator } from '../../../src/core/report/menu-locator.ts';
import { createToolNameMatcher } from '../../../src/features/audit/analysis/tool-name-matcher.ts';
import { findMenuChanges } from '../../../src/core/rules/change/compare-menus.ts';
import { matchEntries } from '../../../src/core/rules/change/match-entries.ts';
import { tool } from '../../support/project.js';

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const compare = (before, after) => findMenuChanges('menu', canonicalizeMenu(before), canonicalizeMenu(after));
const wide = (length, edits) => ({
  tools: [tool('t', { ...Object.fromEntries(range(length, (index) => [`p${index}`, { type: 'string' }])), ...edits })],
});

test('among entries that share a name, equal ones are matched first and the rest in order', () => {
  const entry = (text) => ({ name: text[0], text });
  const [before, after] = [
    ['a1', 'b1', 'a2', 'a1', 'a3', 'c1'],
    ['a4', 'd1', 'a1', 'b2', 'a5', 'b1'],
  ].map((texts) => texts.map(entry));
  expect(matchEntries(before, after, ({ name }) => name)).toEqual({
    changed: [
      [entry('a2'), entry('a4')],
      [entry('a1'), entry('a5')],
    ],
    removed: [entry('a3'), entry('c1')],
    added: [entry('d1'), entry('b2')],
  });
});

test('a break among thousands of properties has a complete witness', () => {
  expect(compare(wide(3000), wide(3000, { p7: { type: 'number' } }))).toMatchObject([
    { rule: 'input/type-changed', path: 'p7', witness: { p7: expect.any(String) } },
  ]);
});

test('every break in a huge prompt is reported, but the number of witnesses is limited', () => {
  const menu = (stem) => ({
    prompts: [{ name: 'p', arguments: range(1000, (i) => ({ name: stem + i, required: true })) }],
  });
  const breaks = compare(menu('old'), menu('new')).filter(({ rule }) => rule === 'prompt/argument-required');
  expect(breaks).toHaveLength(1000);
  expect(breaks.filter(({ witness }) => witness)).toHaveLength(100);
});

test('findings in a wide object are located, whatever its names and strings contain', () => {
  const menu = (type) =>
    wide(100, { 'a.b[]': { type }, list: { description: '"}]\\', type: 'array', items: { type } } });
  const text = serializeSnapshot(canonicalizeMenu(menu('number')));
  const [lines, located] = [text.split('\n'), new MenuLocator(text)];
  const shown = compare(menu('string'), menu('number')).map((finding) => {
    const { line } = located.locate(finding);
    return lines.slice(line - 2, line).map((content) => content.trim());
  });
  expect(shown).toEqual([
    ['"a.b[]": {', '"type": "number"'],
    ['"items": {', '"type": "number"'],
  ]);
});

test('a finding in a truncated snapshot is located on a line that exists', () => {
  const text = serializeSnapshot(canonicalizeMenu(wide(2, { p1: { type: 'number' } })));
  const [finding] = compare(wide(2), wide(2, { p1: { type: 'number' } }));
  for (const cut of range(text.length, (length) => text.slice(0, length))) {
    const { line } = new MenuLocator(cut).locate(finding);
    expect(cut.split('\n')[line - 1]).toBeDefined();
  }
});

test('canonicalizing does not mutate its input, and keeps `__proto__` as a key', () => {
  const text = '{"inputSchema":{"required":["b","a"],"properties":{"__proto__":{"enum":[2,1]}}},"name":"t"}';
  const raw = JSON.parse(text);
  expect(JSON.stringify(canonicalizeEntry('tools', raw))).toBe(
    '{"name":"t","inputSchema":{"properties":{"__proto__":{"enum":[1,2]}},"required":["a","b"]}}',
  );
  expect(JSON.stringify(raw)).toBe(text);
});

test('among thousands of tools, only complete names are matched in a text', () => {
  const names = createToolNameMatcher([...range(5000, (index) => `get_${index}`), 'search']);
  const text = 'Call get_12 after `search`, not get_123456, get_7.md or a search; then get_4999.';
  expect(names.findAll(text)).toEqual(['get_12', 'search', 'get_4999']);
  expect(names.mask(text)).toBe('Call § after `§`, not get_123456, get_7.md or a search; then §.');
  expect(names.findSubject('## 1. `get_120`: reads')).toBe('get_120');
});
