import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { code, toOneLine, escapeInvisible } from '../../src/core/model/text.ts';
import { renderTableCell, renderWordDiff, renderCodeBlock, renderInline } from '../../src/core/report/gfm.ts';
import { renderJson } from '../../src/core/report/json-report.ts';
import { escapeForLog } from '../../src/core/report/escape-log.ts';
import { ANY_HIDDEN, fuzz, HIDDEN, arbitraryText } from './support.js';

const MARKUP = [...'`\\*_~[]()<>&|#!$-+=:@.1a \n\t\xa0', '```', '~~~', '---', '    ', '1. ', '~1', '[^1]', '[x] '];
const LINKS = ['<b>', '</pre>', '<!--', '&amp;', 'www.a.bc', 'http://a.bc', 'a@b.cd', '#12', 'GH-1', '](a)'];
const hostile = fc.oneof(arbitraryText(MARKUP, 5), arbitraryText([...MARKUP, ...LINKS, ...HIDDEN]));

const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const listTags = (page) => (page.match(/(?<=<)[^\s/>]+/g) ?? []).join(' ');
const NAMED = { lt: '<', gt: '>', quot: '"', amp: '&' };
const toPlainText = (page) =>
  page.replace(/<[^>]*>/g, '').replace(/&(?:#(\d+)|(\w+));/g, (_, n, name) => NAMED[name] ?? String.fromCharCode(n));
const stripSpace = (text) => text.replace(/[\s`]/g, '');

test.each([
  ['a paragraph', (text) => text, 'p'],
  ['a bullet', (text) => `- ${text}`, 'ul li'],
  ['a heading', (text) => `### ${text}`, 'h3'],
  ['bold type', (text) => `**${text}** More.`, 'p strong'],
])('any message renders as plain text in %s', (_, place, tags) => {
  fuzz(hostile.filter(stripSpace), (message) => {
    const page = html(place(renderInline(message)));
    const prose = page.replace(/<code>.*?<\/code>/g, ' ');
    expect(listTags(prose)).toBe(tags);
    expect(prose).not.toMatch(/@|#\d|GH-\d/);
    expect(page).not.toMatch(ANY_HIDDEN);
    expect(stripSpace(toPlainText(page))).toContain(stripSpace(toOneLine(message)));
  });
});

test('a name is one code span, in a message and in a table', () => {
  fuzz(hostile, (name) => {
    expect(html(renderInline(`Tool ${code(name)} left.`))).toMatch(/^<p>Tool <code>[^<]+<\/code> left\.<\/p>$/);
    const table = html(`| A | B |\n| - | - |\n| ${renderTableCell(name)} | end |`);
    expect(table).toMatch(/<tr>\n<td><code>[^<]+<\/code><\/td>\n<td>end<\/td>\n<\/tr>/);
    expect(table).not.toMatch(ANY_HIDDEN);
  });
});

test('no text can break out of a fenced block or a word diff', () => {
  const run = fc.record({ state: fc.constantFrom('kept', 'added', 'removed'), text: hostile });
  fuzz(hostile, fc.array(run, { maxLength: 3 }), (text, runs) => {
    const fenced = html(`${renderCodeBlock(text, 'text')}\n\nEnd`);
    expect([listTags(fenced), toPlainText(fenced)]).toEqual(['pre code p', `${escapeInvisible(text)}\n\nEnd`]);
    const diff = html(`${renderWordDiff(runs)}\n\nEnd`);
    expect(listTags(diff)).toMatch(/^pre( del| ins b)* p$/);
    expect(stripSpace(toPlainText(diff))).toBe(
      stripSpace(`${runs.map((each) => escapeInvisible(each.text)).join('')}End`),
    );
  });
});

test('a character is escaped the same way at any position in a long text', () => {
  fuzz(fc.integer({ min: 4085, max: 4096 }), arbitraryText([...HIDDEN, '😀', '\u200d', '\ufe0f']), (length, text) => {
    expect(escapeInvisible('x'.repeat(length) + text).slice(length)).toBe(escapeInvisible(text));
  });
});

test('no text can inject terminal or CI commands, and JSON output round-trips', () => {
  fuzz(arbitraryText([...HIDDEN, ...'\n\t :#[\\"\xa0', '::', '##[', 'error', '😀', '\u200d', '\ufe0f']), (text) => {
    const json = renderJson({ text });
    expect(JSON.parse(json)).toEqual({ text });
    for (const output of [escapeForLog(text), json]) {
      expect(output).not.toMatch(/^\s*::|##\[/m);
      expect(output).not.toMatch(ANY_HIDDEN);
    }
  });
});
