import fs from 'node:fs';
import path from 'node:path';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { fromRoot } from '../support/project.js';

const topics = fs.readdirSync(fromRoot('docs')).filter((file) => file.endsWith('.md'));
const pages = ['README.md', 'CONTRIBUTING.md', 'SECURITY.md', ...topics.map((file) => `docs/${file}`)];

const read = (page) => fs.readFileSync(fromRoot(page), 'utf8');
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);
const htmlOf = (page) =>
  micromark(read(page), { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const linksOf = (page) => captured(htmlOf(page), /<(?:a href|img src)="(?![a-z]+:)([^"]*)"/g);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  captured(htmlOf(page), /<h\d>(.*)<\/h\d>/g).map((heading) =>
    heading
      .toLowerCase()
      .replace(/<.*?>|&\w+;|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  return fs.existsSync(fromRoot(target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every link and anchor in the manual resolves', () => {
  const links = pages.flatMap((page) => linksOf(page).map((link) => [page, link]));
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(([page, link]) => !resolves(page, link))).toEqual([]);
});

test('the README links to every page', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages.slice(1)));
});

test('the config page names every key of the file and of a server', () => {
  const { properties } = JSON.parse(read('dist/menulock.schema.json'));
  const serverKeys = properties.servers.anyOf[0].additionalProperties.properties;
  const keys = Object.keys({ ...properties, ...serverKeys }).filter((key) => !['$schema', 'servers'].includes(key));
  expect(keys).toEqual(expect.arrayContaining(['command', 'failOn']));
  expect(keys.filter((key) => !read('docs/config.md').includes(`\`${key}\``))).toEqual([]);
});

test('the manual has at most 16 pages', () => {
  const files = fs.readdirSync(fromRoot('docs'), { recursive: true });
  expect(files.filter((file) => file.endsWith('.md')).length).toBeLessThanOrEqual(16);
});
