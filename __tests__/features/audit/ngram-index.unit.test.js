import { NgramIndex } from '../../../src/features/audit/analysis/ngram-index.ts';

const index = new NgramIndex(['Lists the notes\nof one team.']);

test.each(['\n', '\r\n', '\r'])('counts the lines that have words, when they end in %j', (ending) => {
  const lines = ['Lists the notes', '', '---', 'Deletes every draft at once', 'the NOTES of one team'];
  expect(index.countLines(lines.join(ending))).toEqual({ lines: 3, reachable: 2 });
  expect(index.countLines(lines.join(ending) + ending)).toEqual({ lines: 3, reachable: 2 });
});

test('a line break separates words, and does not end a sequence of them', () => {
  expect(index.containsAll('notes of\r\none team')).toBe(true);
  expect(index.containsAll('the no\ntes of one')).toBe(false);
});
