import { Project, getRuleIds, tool } from '../support/project.js';

const tools = [tool('find', { q: { type: 'string', description: 'Wörter 😀' } })];
const text = JSON.stringify({ tools }, null, 2);

test('a file in another encoding is the same menu', async () => {
  const project = new Project({ 'a.json': text, 'b.json': Buffer.from(text, 'utf16le') });
  const report = await project.report('diff', 'a.json', 'b.json');
  expect(report).toMatchObject({ code: 0, findings: [], servers: [{ tools: { after: 1 } }] });
});

test('an invalid file exits with code 2', async () => {
  const result = await new Project({ 'a.json': text, 'b.json': '' }).run('diff', 'a.json', 'b.json');
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('b.json: the file is empty') });
});

test('a side can be a file in git', async () => {
  const project = new Project({ 'menu.json': text });
  project.commit();
  project.write({ 'menu.json': [] });
  expect(getRuleIds(await project.report('diff', 'HEAD:menu.json', 'menu.json'))).toEqual(['tool/removed']);
  expect((await project.run('diff', 'HEAD:other.json', 'menu.json')).code).toBe(2);
});

test('--fail-on sets the severity that fails the run', async () => {
  const project = new Project({
    'a.json': [tool('a')],
    'b.json': [tool('a', {}, { annotations: { readOnlyHint: true } })],
  });
  const getExitCode = async (...args) => (await project.run('diff', ...args)).code;
  expect(await getExitCode('a.json', 'b.json')).toBe(0);
  expect(await getExitCode('a.json', 'b.json', '--fail-on', 'warning')).toBe(1);
  expect(await getExitCode('b.json', 'a.json')).toBe(1);
  expect(await getExitCode('b.json', 'a.json', '--fail-on', 'never')).toBe(0);
});
