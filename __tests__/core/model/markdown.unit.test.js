import { parseBlocks, parseOutline } from '../../../src/core/model/markdown.ts';

const DOCUMENTS = {
  'a plain fence': ['```sh', 'code', '```', '', 'prose'],
  'a fence that starts a list item': ['- ```sh', '  code', '  ```', '', 'prose'],
  'a fence that starts a numbered item': ['1. ~~~', '   code', '   ~~~', '', 'prose'],
  'an unclosed fence in a list item': ['- ```sh', '  code', '', '  code', '', 'prose'],
  'code in a list item that is indented with tabs': ['- ```sh', '\tcode', '\t```', '', 'prose'],
  'a shorter fence in a longer one': ['````md', '```', 'code', '```', '````', '', 'prose'],
  'a fence with a language in an open block': ['```', '```sh', 'code', '```', '', 'prose'],
  'a deeply indented fence in an open block': ['```', '    ```', 'code', '```', '', 'prose'],
  'a fence after a byte order mark': ['\uFEFF```', 'code', '```', '', 'prose'],
};

describe.each(['\n', '\r\n'])('code blocks, with lines that end in %j', (eol) => {
  test.each(Object.entries(DOCUMENTS))('both readers skip %s, and read on after it', (_, lines) => {
    const document = lines.join(eol);
    expect(parseBlocks(document).flatMap((block) => block.lines)).toEqual(['prose']);
    const outsideCode = parseOutline(document).filter(({ depth }) => depth !== undefined);
    expect(outsideCode.map(({ text }) => text)).toEqual(['prose']);
  });
});

test('a line of millions of list markers does not overflow the stack', () => {
  expect(parseBlocks(`${'- '.repeat(8_000_000)}text`)).toHaveLength(1);
});

test('inline code in three backticks opens no block', () => {
  expect(parseBlocks('```code``` and text\n\nprose').map(({ lines }) => lines)).toEqual([
    ['```code``` and text'],
    ['prose'],
  ]);
});
