import fs from 'node:fs';
import { addAcceptEntry } from '../../src/config/edit.ts';
import { Project, tool } from '../support/project.js';

const ENTRY = { id: 'abcd1234', reason: 'Unused' };
const ITEM = '  - id: abcd1234\n    reason: Unused\n';
const FLOW = '{ id: abcd1234, reason: Unused }';
const OTHER = '{id: aaaaaaaa, reason: x}';

test.each([
  ['an empty file', '', `accept:\n${ITEM}`],
  ['comments only', '# Ours', `# Ours\naccept:\n${ITEM}`],
  ['no list', 'timeout:   5 # slow\n\n# End\n', `timeout:   5 # slow\n\n# End\naccept:\n${ITEM}`],
  ['document markers', '---\ntimeout: 5\n...\n', `---\ntimeout: 5\naccept:\n${ITEM}...\n`],
  ['an empty key', 'accept: # none\ntimeout: 5\n', `accept: # none\n${ITEM}timeout: 5\n`],
  ['an empty key at the end', 'accept:', `accept:\n${ITEM}`],
  ['null', 'accept: ~ # none\n', `accept: # none\n${ITEM}`],
  ['empty brackets', 'accept: [] # none\n', `accept: [${FLOW}] # none\n`],
  ['a flow list', `accept: [\n  ${OTHER}, # why\n]\n`, `accept: [\n  ${OTHER}, ${FLOW}, # why\n]\n`],
  ['a flow map', '{"timeout": 5}', `{"timeout": 5, accept: [${FLOW}]}`],
  [
    'a list that is not indented, with CRLF',
    'accept:\r\n- id: aaaaaaaa\r\n  reason: x # old\r\n\r\n# Slow\r\ntimeout: 5\r\n',
    'accept:\r\n- id: aaaaaaaa\r\n  reason: x # old\r\n- id: abcd1234\r\n  reason: Unused\r\n\r\n# Slow\r\ntimeout: 5\r\n',
  ],
  [
    'a folded reason last',
    'accept:\n  - id: aaaaaaaa\n    reason: >\n      a\n      b\ntimeout: 5\n',
    `accept:\n  - id: aaaaaaaa\n    reason: >\n      a\n      b\n${ITEM}timeout: 5\n`,
  ],
  ['the same id', 'accept:\n  - id: abcd1234\n    reason: |\n      Old\ntimeout: 5\n', `accept:\n${ITEM}timeout: 5\n`],
  ['the same id in brackets', "accept: [{ id: abcd1234, reason: 'Old' }] # x", `accept: [${FLOW}] # x`],
])('only the entry is added to %s', (_, before, after) => {
  expect(addAcceptEntry(before, ENTRY)).toBe(after);
});

test.each(['12345678', '00000123', '1234e567', '0b101010'])('the id %s is quoted, and found again unquoted', (id) => {
  expect(addAcceptEntry('', { id, reason: 'no' })).toBe(`accept:\n  - id: "${id}"\n    reason: "no"\n`);
  expect(addAcceptEntry(`accept: [{id: ${id}, reason: a}]`, { id, reason: 'b' })).toBe(
    `accept: [{id: ${id}, reason: b}]`,
  );
});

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
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a config in %s stays so', async (_, encode) => {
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
  [[ENTRY.id, '--reason', 'Unused'], SHARED, /left alone.*anchors/],
  [[ENTRY.id, '--reason', 'Unused'], Buffer.from('# é\n', 'latin1'), /neither UTF-8/],
])('%j is refused, and the config left alone (%#)', async (args, config, cause) => {
  const project = new Project({ 'menulock.yaml': config });
  expect(await project.run('accept', ...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  expect(fs.readdirSync(project.dir)).toEqual(['menulock.yaml']);
  expect(fs.readFileSync(project.path('menulock.yaml'))).toEqual(Buffer.from(config));
});
