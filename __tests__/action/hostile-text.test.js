import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { repositoryWith, SERVER, serverFile, serving } from '../support/github-scenario.js';
import { tool } from '../support/project.js';

// Every payload contains "evil", so that any part of it outside preformatted text can be found.
const PAYLOADS = [
  '<img src=x alt=evil>',
  '</details></code></pre><h1>evil</h1><!--',
  '[evil](https://evil.example) www.evil.example @evil evil#1',
  'evil | evil \\| evil',
  '` evil ``` evil\n```\n\n# evil',
  'evil\n::error::evil\r  ::add-mask::evil\n::stop-commands::evil',
  'evil ##[error]evil %0A::warning::evil',
  '\u001b[31mevil\u001b]8;;https://evil.example\u0007\u202e',
];
const ALL = PAYLOADS.join(' ');

function expectOnlyText(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  expect(html).toContain('evil');
  expect(html.replace(/<code[^>]*>[^<]*<\/code>|<pre>([^<]|<\/?(ins|del|b)>)*<\/pre>/g, '')).not.toContain('evil');
  expect(html.split('<details').length).toBe(html.split('</details>').length);
  expect(markdown).not.toMatch(/[^\P{Cc}\n\t]|\p{Cf}/u);
}

function expectNoCommands({ commands, log }) {
  // The Action gives each of its own annotations a title.
  expect(
    commands.filter(({ command, title }) => !['error', 'warning'].includes(command) || !title?.startsWith('menulock')),
  ).toEqual([]);
  expect(log + commands.map(({ message }) => message).join('\n')).not.toMatch(/[^\P{Cc}\n\t]|\p{Cf}|##\[|^\s*::/mu);
}

test.each([
  ['names', (text) => tool(`old ${text}`, { a: { type: 'string' } }), (text) => tool(`${text} new`)],
  ['descriptions', (_, i) => tool(`t${i}`), (text, i) => tool(`t${i}`, {}, { description: `Does ${text}` })],
  [
    'schemas',
    (text, i) => tool(`t${i}`, { [text]: { enum: [text, 'kept'] } }),
    (text, i) => tool(`t${i}`, { [text]: { enum: ['kept'] } }),
  ],
])('hostile %s are escaped', async (_, before, after) => {
  const repository = await repositoryWith(PAYLOADS.map(before));
  await repository.push('feature', serving(...PAYLOADS.map(after)));
  const run = await repository.run(repository.pullRequest('feature'), SERVER);
  expect(run.code).toBe(1);
  expectOnlyText(repository.github.comments[0].body);
  expectOnlyText(run.summary);
  expectNoCommands(run);
});

test.each([
  ['stray output', `console.log(${JSON.stringify(ALL)});`, 1],
  ['crash output', `console.error(${JSON.stringify(ALL)}); process.exit(3);`, 2],
])('what a server writes as %s is escaped', async (_, prelude, code) => {
  const repository = await repositoryWith(['search']);
  await repository.push('feature', { 'server.mjs': serverFile(prelude) });
  const run = await repository.run(repository.pullRequest('feature'), SERVER);
  expect(run.code).toBe(code);
  expectOnlyText(repository.github.comments[0].body);
  expectNoCommands(run);
});

test("a pull request's invalid config is escaped", async () => {
  const repository = await repositoryWith(['search']);
  await repository.push('feature', { 'menulock.yml': { [ALL]: true } });
  const run = await repository.run(repository.pullRequest('feature'), SERVER);
  expect(run.code).toBe(2);
  expectOnlyText(run.summary);
  expectNoCommands(run);
});
