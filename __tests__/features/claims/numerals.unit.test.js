import { findNumeralAt, formatNumeralLike } from '../../../src/features/claims/evaluate/numerals.ts';

test('every number up to 1,200 is parsed in each style, even if only its last word is captured', () => {
  for (const example of ['7', '1,000', 'two', 'Two', 'TWO', 'Forty-Two', 'forty two']) {
    for (let value = 0; value <= 1200; value++) {
      const text = formatNumeralLike(example, value);
      const { index, 0: word } = /\w+(?= tools)/.exec(`All ${text} tools`);
      expect(findNumeralAt(`All ${text} tools`, index, index + word.length)).toEqual({ start: 4, text, value });
    }
  }
  const spelled = ['two', 'Two', 'TWO', 'Forty-Two', 'forty two', '7'].map((example) => formatNumeralLike(example, 21));
  expect(spelled).toEqual(['twenty-one', 'Twenty-one', 'TWENTY-ONE', 'Twenty-One', 'twenty one', '21']);
  expect([findNumeralAt('someone', 0, 7), findNumeralAt('2 or 3', 0, 6)]).toEqual([undefined, undefined]);
});

test.each(['1.<2>', '<1>.2', '10-<12>', '<10>–12', 'one thousand <two>', 'a hundred and <two>', '<two> thousand'])(
  'a part of %s is not a count',
  (marked) => {
    expect(findNumeralAt(marked.replace(/[<>]/g, ''), marked.indexOf('<'), marked.indexOf('>') - 1)).toBeUndefined();
  },
);

test.each([
  ['twenty\nthree', 23],
  ['twenty-\r\n  three', 23],
  ['twenty\n> three', 23],
  ['twenty\u00a0three', 23],
  ['twenty\u2011three', 23],
  ['one hundred and\n// three', 103],
  ['twenty\n\nthree', 3],
  ['twenty\n- three', 3],
  ['## Step twenty\nthree', 3],
  ['one thousand\nthree', undefined],
])('the number at the end of %j is %s', (text, value) => {
  expect(findNumeralAt(text, text.indexOf('three'), text.length)?.value).toBe(value);
});
