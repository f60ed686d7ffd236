import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { code, oneLine, visible } from '../../src/core/model/text.ts';
import { cell, editBlock, fence, inline } from '../../src/core/report/gfm.ts';
import { renderJson } from '../../src/core/report/json.ts';
import { logSafe } from '../../src/core/report/log.ts';
import { ANY_HIDDEN, fuzz, HIDDEN, textOf } from './support.js';

const MARKUP = [...'`\\*_~[]()<>&|#!$-+=:@.1a \n\t\xa0', '```', '~~~', '---', '    ', '1. ', '~1', '[^1]', '[x] '];
const LINKS = ['<b>', '</pre>', '<!--', '&amp;', 'www.a.bc', 'http://a.bc', 'a@b.cd', '#12', 'GH-1', '](a)'];
const hostile = fc.oneof(textOf(MARKUP, 5), textOf([...MARKUP, ...LINKS, ...HIDDEN]));

const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const tagsOf = (page) => (page.match(/(?<=<)[^\s/>]+/g) ?? []).join(' ');
const NAMED = { lt: '<', gt: '>', quot: '"', amp: '&' };
const shown = (page) =>
  page.replace(/<[^>]*>/g, '').replace(/&(?:#(\d+)|(\w+));/g, (_, n, name) => NAMED[name] ?? String.fromCharCode(n));
const squeezed = (text) => text.replace(/[\s`]/g, '');

test.each([
  ['a paragraph', (text) => text, 'p'],
  ['a bullet', (text) => `- ${text}`, 'ul li'],
  ['a heading', (text) => `### ${text}`, 'h3'],
  ['bold type', (text) => `**${text}** More.`, 'p strong'],
])('any message stays text in %s', (_, place, tags) => {
  fuzz(hostile.filter(squeezed), (message) => {
    const page = html(place(inline(message)));
    const prose = page.replace(/<code>.*?<\/code>/g, ' ');
    expect(tagsOf(prose)).toBe(tags);
    expect(prose).not.toMatch(/@|#\d|GH-\d/);
    expect(page).not.toMatch(ANY_HIDDEN);
    expect(squeezed(shown(page))).toContain(squeezed(oneLine(message)));
  });
});

test('a name is one code span, in a message and in a table', () => {
  fuzz(hostile, (name) => {
    expect(html(inline(`Tool ${code(name)} left.`))).toMatch(/^<p>Tool <code>[^<]+<\/code> left\.<\/p>$/);
    const table = html(`| A | B |\n| - | - |\n| ${cell(name)} | end |`);
    expect(table).toMatch(/<tr>\n<td><code>[^<]+<\/code><\/td>\n<td>end<\/td>\n<\/tr>/);
    expect(table).not.toMatch(ANY_HIDDEN);
  });
});

test('nothing leaves a fenced block or a word diff', () => {
  const run = fc.record({ state: fc.constantFrom('kept', 'added', 'removed'), text: hostile });
  fuzz(hostile, fc.array(run, { maxLength: 3 }), (text, runs) => {
    const fenced = html(`${fence(text, 'text')}\n\nEnd`);
    expect([tagsOf(fenced), shown(fenced)]).toEqual(['pre code p', `${visible(text)}\n\nEnd`]);
    const diff = html(`${editBlock(runs)}\n\nEnd`);
    expect(tagsOf(diff)).toMatch(/^pre( del| ins b)* p$/);
    expect(squeezed(shown(diff))).toBe(squeezed(`${runs.map((each) => visible(each.text)).join('')}End`));
  });
});

test('where in a long text a character stands makes no difference to its escape', () => {
  fuzz(fc.integer({ min: 4085, max: 4096 }), textOf([...HIDDEN, '😀', '\u200d', '\ufe0f']), (length, text) => {
    expect(visible('x'.repeat(length) + text).slice(length)).toBe(visible(text));
  });
});

test('no text commands a terminal or a CI runner, and JSON loses none of it', () => {
  fuzz(textOf([...HIDDEN, ...'\n\t :#[\\"\xa0', '::', '##[', 'error', '😀', '\u200d', '\ufe0f']), (text) => {
    const json = renderJson({ text });
    expect(JSON.parse(json)).toEqual({ text });
    for (const output of [logSafe(text), json]) {
      expect(output).not.toMatch(/^\s*::|##\[/m);
      expect(output).not.toMatch(ANY_HIDDEN);
    }
  });
});
