import fs from 'node:fs';
import { Project, tool } from '../support/project.js';

const ENTRY = { id: 'abcd1234', reason: 'Unused' };
const ITEM = '  - id: abcd1234\n    reason: Unused\n';

test('accepted breaks pass, and show their reason', async () => {
  const project = new Project({
    'old.json': { tools: [tool('a'), tool('b'), tool('c')] },
    'new.json': { tools: [tool('a')] },
  });
  const diff = () => project.report('diff', 'old.json', 'new.json');
  const before = await diff();
  expect(before.code).toBe(1);
  const reason = 'Gone: see #12, "the plan"\nand é';
  const ids = before.findings.map(({ id }) => id);
  expect(await project.run('accept', ...ids, '--reason', reason)).toMatchObject({ code: 0, stderr: '' });
  expect(await diff()).toMatchObject({ code: 0, findings: [{ accepted: { reason } }, { accepted: { reason } }] });
});

test.each([
  ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a config in %s keeps its encoding', async (_, encode) => {
  const project = new Project({ 'ci/lock.yml': encode('# é\n') });
  await project.run('accept', ENTRY.id, '--reason', ENTRY.reason, '--config', 'ci/lock.yml');
  expect(fs.readFileSync(project.path('ci/lock.yml'))).toEqual(encode(`# é\naccept:\n${ITEM}`));
});

test('parallel calls keep every entry, also after one that was killed', async () => {
  const project = new Project();
  const finished = project.run('--version');
  await finished;
  project.write({ [`.menulock.yml.${finished.child.pid}-00.lock`]: '' });
  const ids = Array.from({ length: 8 }, (_, index) => `abcdef0${index}`);
  const runs = await Promise.all(ids.map((id) => project.run('accept', id, '--reason', 'Unused')));
  expect(runs.map(({ code }) => code)).toEqual(ids.map(() => 0));
  expect(
    project
      .read('menulock.yml')
      .match(/abcdef0\d/g)
      .sort(),
  ).toEqual(ids);
  expect(fs.readdirSync(project.dir)).toEqual(['menulock.yml']);
});

const SHARED = 'accept:\n  - { id: abcd1234, reason: &why Old }\n  - { id: aaaaaaaa, reason: *why }\n';

test.each([
  [['--reason', 'Unused'], '', /accept ID…/],
  [[ENTRY.id, 'tool/removed', '--reason', 'Unused'], '', /`tool\/removed` is not a finding's id/],
  [[ENTRY.id, '--reason', ' '], '', /Say why/],
  [[ENTRY.id, '--reason', 'WHY'], '', /Say why/],
  [[ENTRY.id, '--reason', 'Unused'], 'timeout: 5\naccept: [', /menulock\.yaml:2: not valid YAML/],
  [[ENTRY.id, '--reason', 'Unused'], SHARED, /not changed.*anchors/],
  [[ENTRY.id, '--reason', 'Unused'], Buffer.from('# é\n', 'latin1'), /neither UTF-8/],
])('%j is rejected, and the config is not changed (%#)', async (args, config, cause) => {
  const project = new Project({ 'menulock.yaml': config });
  expect(await project.run('accept', ...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  expect(fs.readdirSync(project.dir)).toEqual(['menulock.yaml']);
  expect(fs.readFileSync(project.path('menulock.yaml'))).toEqual(Buffer.from(config));
});
