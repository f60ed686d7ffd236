import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { renderMarkdown } from '../../../src/core/report/markdown.ts';
import { Project, tool } from '../../support/project.js';

const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const diff = async (before, after, format) =>
  (await new Project({ before, after }).run('diff', 'before', 'after', '--format', format)).stdout;
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test('a huge report fits its limit as valid Markdown, breaks first, and counts what it leaves out', async () => {
  const before = many(1000, (i) => tool(`tool_${i}`, { [`größe_${i}`]: { type: 'string' } }));
  const after = many(1000, (i) =>
    tool(`tool_${i}`, { [`größe_${i}`]: { type: 'integer' } }, { description: `Reworded ${i}.` }),
  );
  const markdown = renderMarkdown(JSON.parse(await diff(before, after, 'json')), { maxLength: 65_000 });
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000);
  const shown = markdown.match(/^\*\*`tool_/gm).length;
  expect(shown).toBeGreaterThan(100);
  expect(markdown).toContain(`_${1000 - shown} more left out`);
  expect(html(markdown).match(/^<details>$/gm)).toHaveLength(html(markdown).match(/^<\/details>$/gm).length);
  expect(markdown).toContain('How to accept it');
});
