import fc from 'fast-check';
import { getEncoding } from 'js-tiktoken';
import fs from 'node:fs';
import { canonicalizeMenu } from '../../../src/core/menu/canonical.ts';
import { countTokens } from '../../../src/core/menu/o200k.ts';
import { measureMenus } from '../../../src/core/menu/measure.ts';
import { fromRoot, tool } from '../../support/project.js';

const o200k = getEncoding('o200k_base');
const reference = (text) => o200k.encode(text, [], []).length;

test("the count equals js-tiktoken's", () => {
  const samples = [
    '',
    '<|endoftext|>',
    '日本語のテキスト 👩‍👩‍👧',
    ' '.repeat(300),
    fs.readFileSync(fromRoot('package-lock.json'), 'utf8').slice(0, 20_000),
  ];
  for (const text of samples) expect(countTokens(text)).toBe(reference(text));
  const texts = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 30 }),
    fc.string({ unit: 'binary-ascii' }),
    fc.json(),
    fc.lorem(),
  );
  fc.assert(
    fc.property(texts, (text) => countTokens(text) === reference(text)),
    { seed: 1, numRuns: 500 },
  );
});

test('a very long word is counted in chunks', () => {
  expect(countTokens('a'.repeat(96_000))).toBe(reference('a'.repeat(96)) * 1000);
});

test('only the fields that are sent to the model are counted', () => {
  const plain = { name: 'find', description: 'Find notes.', inputSchema: { properties: {}, type: 'object' } };
  const withExtraFields = tool(
    'find',
    {},
    { description: 'Find notes.', title: 'Find', annotations: {}, outputSchema: { type: 'object' }, _meta: { a: 1 } },
  );
  const { tokens } = measureMenus(
    canonicalizeMenu({ tools: [plain] }),
    canonicalizeMenu({ tools: [withExtraFields], instructions: 'Search first.' }),
  );
  const cost = reference(JSON.stringify(plain));
  expect(tokens).toEqual({ before: cost, after: cost + reference('Search first.') });
});
