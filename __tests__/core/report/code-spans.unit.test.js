import { code, jsonLiteral } from '../../../src/core/model/text.ts';

test('an error that contains backticks stays one readable span', () => {
  expect(code(`Cannot read ${code('menu.json')}.`)).toBe("`Cannot read 'menu.json'.`");
});

test('a name or a JSON value keeps its exact characters', () => {
  expect(code('a`b')).toBe('`a\\u0060b`');
  expect(JSON.parse(jsonLiteral('run `x` now').slice(1, -1))).toBe('run `x` now');
});
