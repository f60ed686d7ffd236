import { Project, rulesOf, tool } from '../support/project.js';

const tools = [tool('find', { q: { type: 'string', description: 'Wörter 😀' } })];
const text = JSON.stringify({ tools }, null, 2);

test.each([
  ['a bare list', JSON.stringify(tools)],
  ['a JSON-RPC response', JSON.stringify({ jsonrpc: '2.0', id: 1, result: { tools } })],
  ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with no BOM', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('%s is the same menu', async (_, content) => {
  const report = await new Project({ 'a.json': text, 'b.json': content }).report('diff', 'a.json', 'b.json');
  expect(report).toMatchObject({ code: 0, findings: [], servers: [{ tools: { after: 1 } }] });
});

test.each(
  [
    ['', 'b.json: the file is empty'],
    ['{\n  "tools": [,]\n}', 'b.json:2: not valid JSON: value expected'],
    ['{\n\n  "tools": {}\n}', 'b.json:3: `tools` must be a list'],
    ['{ "result": { "tools": [],\n"nextCursor": "2" } }', 'b.json:2: `nextCursor` shows that this is one page'],
    ['{ "error": { "code": -32603 } }', 'it holds the error'],
    ['{ "name": "a-package" }', 'there is no `tools` list'],
    ['{ "menulock": 7, "tools": [] }', 'a newer menulock wrote this snapshot'],
    [`[${'['.repeat(20_000)}${']'.repeat(20_000)}]`, 'levels deep'],
  ].map(([content, message]) => [message, content]),
)('a bad file: %s', async (message, content) => {
  const result = await new Project({ 'a.json': text, 'b.json': content }).run('diff', 'a.json', 'b.json');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('a side can be a file in git', async () => {
  const project = new Project({ 'menu.json': text });
  project.commit();
  project.write({ 'menu.json': [] });
  expect(rulesOf(await project.report('diff', 'HEAD:menu.json', 'menu.json'))).toEqual(['tool/removed']);
  expect((await project.run('diff', 'HEAD:other.json', 'menu.json')).code).toBe(2);
});

test('what only one side records is not called removed', async () => {
  const project = new Project({
    'a.json': { tools, prompts: [{ name: 'p' }], capabilities: { prompts: {} }, instructions: 'Hi.' },
    'b.json': tools,
  });
  expect(await project.report('diff', 'a.json', 'b.json')).toMatchObject({
    code: 0,
    findings: [{ rule: 'menu/not-compared' }],
  });
});

test('--fail-on moves the line', async () => {
  const project = new Project({
    'a.json': [tool('a')],
    'b.json': [tool('a', {}, { annotations: { readOnlyHint: true } })],
  });
  const codeFor = async (...args) => (await project.run('diff', ...args)).code;
  expect(await codeFor('a.json', 'b.json')).toBe(0);
  expect(await codeFor('a.json', 'b.json', '--fail-on', 'warning')).toBe(1);
  expect(await codeFor('b.json', 'a.json')).toBe(1);
  expect(await codeFor('b.json', 'a.json', '--fail-on', 'never')).toBe(0);
});

test('an id outlives unrelated edits, and differs for another change at the same place', async () => {
  const sort = (values, rest) => [tool('find', { sort: { enum: values }, ...rest })];
  const project = new Project({
    old: sort(['a', 'b', 'c']),
    one: sort(['a', 'b']),
    same: sort(['b', 'a'], { q: {} }),
    other: sort(['a', 'c']),
  });
  const idFor = async (file) => (await project.report('diff', 'old', file)).findings[0].id;
  expect(await idFor('same')).toBe(await idFor('one'));
  expect(await idFor('other')).not.toBe(await idFor('one'));
});
