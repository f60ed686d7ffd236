import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { renderMarkdown } from '../../../src/core/report/markdown.ts';
import { Project, tool } from '../../support/project.js';

const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const diff = async (before, after, format) =>
  (await new Project({ before, after }).run('diff', 'before', 'after', '--format', format)).stdout;
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

const HOSTILE = [
  '<img src=x> </pre></details> <!-- hidden',
  '@someone #12 GH-3 www.example.com https://example.com [link](https://example.com)',
  'a | b \\| c `tick` ``` **bold**',
  'line\n\n# heading\n::error::forged\r::warning::forged ##[error]forged',
  '\x1b[31mred \u202ereversed \u200bhidden \u{e0041}',
].join(' ');
const hostile = [
  [tool(`gone ${HOSTILE}`), tool('kept', { [HOSTILE]: { enum: [HOSTILE, 1] } }, { description: 'Plain.' }), tool('|')],
  [
    tool(HOSTILE, { a: {}, b: {} }, { description: 'New.' }),
    tool('kept', { [HOSTILE]: { enum: [1] } }, { description: HOSTILE }),
    tool('\\|'),
  ],
];

test("a server's text stays text in Markdown", async () => {
  const page = html(await diff(...hostile, 'markdown'));
  expect(page).toContain('@someone');
  const tags = new Set(page.match(/(?<=<)[^\s/>]+/g));
  const ours = 'h3 p strong code pre details summary ul li table thead tbody tr th td del ins b'.split(' ');
  expect([...tags].filter((tag) => !ours.includes(tag))).toEqual([]);
  expect(page.replace(/<pre>.*?<\/pre>|<code>.*?<\/code>/gs, '')).not.toMatch(/@|#\d|example|forged|bold/);
  const rows = page.match(/<tr>.*?<\/tr>/gs).slice(1);
  expect(rows.map((row) => /<td[^>]*>[+−]\d+<\/td>\n<\/tr>$/.test(row))).toEqual(many(5, () => true));
});

test.each(['text', 'json', 'markdown'])('%s output can command neither a terminal nor a CI runner', async (format) => {
  const output = await diff(...hostile, format);
  expect(output).toContain('\\u202e');
  expect(output).not.toMatch(/^\s*::|##\[|[^\P{C}\n]/mu);
});

test('JSON loses nothing to its escapes', async () => {
  const { findings } = JSON.parse(await diff(...hostile, 'json'));
  expect(findings.map(({ subject }) => subject.name)).toContain(HOSTILE);
});

test('one cause across many tools is one line for people, and a finding each in JSON', async () => {
  const menus = [[], ['page']].map((required) =>
    many(25, (i) => tool(`t${i}`, {}, { inputSchema: { type: 'object', properties: { page: {} }, required } })),
  );
  expect(JSON.parse(await diff(...menus, 'json')).findings).toHaveLength(25);
  expect((await diff(...menus, 'markdown')).match(/.*is now required.*/g)).toEqual([
    expect.stringContaining('**25 tools: `page` is now required.**'),
  ]);
  expect(await diff([tool('a'), tool('b')], [], 'text')).toContain('`a` and `b` were removed.');
});

test('descriptions are shown as word diffs', async () => {
  const menus = ['Finds the newest notes.', 'Finds the oldest notes.'].map((description) => [
    tool('a', {}, { description }),
  ]);
  expect(await diff(...menus, 'text')).toContain('Finds the [-newest-]{+oldest+} notes.');
  expect(await diff(...menus, 'markdown')).toContain('Finds the <del>newest</del> <ins><b>oldest</b></ins> notes.');
});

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
