import { createScrubbers } from '../../../src/io/probe/scrub.ts';

const scrubWith = (secret) =>
  createScrubbers({ env: { API_KEY: secret }, headers: {}, variables: {}, workspace: '/srv/notes' }).menu;
const PLACEHOLDER = '${API_KEY}';

describe.each([
  ['only letters and digits', 'q7Zp2Lx9Vb4Nc8Rt1Ym6'],
  ['a quote and a backslash', 'q7Zp2"Lx9Vb\\4Nc8Rt1Ym6'],
  ['a line break and a control character', 'q7Zp2\nLx9Vb\u00014Nc8Rt1Ym6'],
  ['characters outside ASCII', 'q7Zp2é\u2028Lx9Vb4Nc8Rt1Ym6🔑'],
])('a secret with %s', (_, secret) => {
  test.each([
    ['a string', (text) => text],
    ['a nested value', (text) => ({ tools: [{ name: 'search', description: `Sends ${text} along.` }] })],
    ['a key', (text) => ({ properties: { [text]: { type: 'string' } } })],
  ])('is replaced in %s', (_, place) => {
    expect(scrubWith(secret)(place(secret))).toEqual(place(PLACEHOLDER));
  });

  test('is replaced in JSON inside a string', () => {
    expect(scrubWith(secret)([JSON.stringify({ key: secret })])).toEqual([JSON.stringify({ key: PLACEHOLDER })]);
  });
});

test('a secret that was truncated inside a character is replaced', () => {
  expect(scrubWith('q7Zp2Lx9Vb4Nc8Rt1Ym6\ud83d')('q7Zp2Lx9Vb4Nc8Rt1Ym6🔑')).toBe(`${PLACEHOLDER}\udd11`);
});

test.each([undefined, null, 7, { tools: [{ name: 'search' }] }])('%j has nothing to replace', (value) => {
  expect(scrubWith('q7Zp2Lx9Vb4Nc8Rt1Ym6')(value)).toEqual(value);
});
