import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { fromRoot, Project } from '../../support/project.js';
import { projectWithClaims, config, COUNT, menu } from './support.js';

const listClaimFindings = ({ findings }) =>
  findings.filter(({ rule }) => rule.startsWith('claim/')).map(({ rule, severity }) => `${rule} ${severity}`);

test('a check verifies the claims, lists them in the report, and reports removed ones', async () => {
  const claims = [COUNT, { mentions: 'README.md' }, { includes: ['find'] }];
  const files = { 'README.md': 'Two tools: `find` and `purge`.', 'liar.json': menu('x') };
  const control = 'node server.mjs liar.json';
  const project = await projectWithClaims(menu('find', 'purge'), claims, { control }, files).branch();
  const passing = await project.run('check', '--format', 'markdown');
  expect([passing.code, passing.stdout]).toEqual([0, expect.stringContaining('<summary>3 claims hold</summary>')]);

  project.serve(menu('find'));
  const broken = await project.report('check');
  expect(listClaimFindings(broken)).toEqual(['claim/count error', 'claim/mentions error']);
  expect(broken.findings.find(({ rule }) => rule === 'claim/count').location).toEqual({ file: 'README.md', line: 1 });

  project.serve(menu('find', 'purge'));
  project.write({ 'menulock.yml': config([claims[1], { includes: ['find', 'purge'] }]) });
  const { findings } = await project.report('check');
  expect(findings.filter(({ rule }) => rule === 'policy/loosened').map(({ message }) => message)).toEqual([
    expect.stringContaining('`notes.claims` no longer holds `count: "tools" in README.md`'),
    expect.stringContaining('`notes.control` was removed'),
  ]);
});

test("an external server's false claim fails only the change that touches it", async () => {
  const external = { external: true };
  const project = await projectWithClaims(menu('a', 'b'), [COUNT], external, { 'README.md': 'Two tools' }).branch();
  const runAndReset = async (command = 'check') => {
    const report = await project.report(command);
    project.git('checkout', '.');
    return [report.code, ...listClaimFindings(report)];
  };
  project.serve(menu('a', 'b', 'c'));
  project.commit('The release, which happens elsewhere');

  project.write({ 'README.md': '# Notes\n\nTwo tools, and good ones.' });
  expect(await runAndReset()).toEqual([0, 'claim/count warning']);
  expect(await runAndReset('claims')).toEqual([1, 'claim/count error']);
  project.write({ 'README.md': 'Four tools' });
  expect(await runAndReset()).toEqual([1, 'claim/count error']);
  project.write({ 'menulock.yml': config([COUNT, { includes: ['z'] }], external) });
  expect(await runAndReset()).toEqual([1, 'claim/includes error', 'claim/count warning']);
  await project.record();
  expect(await runAndReset()).toEqual([1, 'claim/count error']);
  project.remove('.git');
  expect(listClaimFindings(await project.report('check'))).toEqual(['claim/count error']);
});

test('drift and claims agree on whether a change touched an external server', async () => {
  const settings = { external: true, env: { A: 'a', B: 'b' } };
  const claims = [{ mentions: 'README.md' }];
  const page = 'Use `find_notes` or `find_tags`.';
  const project = await projectWithClaims(menu('find_notes', 'find_tags'), claims, settings, {
    'README.md': page,
  }).branch();
  project.serve(menu('find_notes'));
  project.commit('The release, which happens elsewhere');
  const severities = async (edits, text = page) => {
    project.write({ 'menulock.yml': config(claims, { ...settings, ...edits }), 'README.md': text });
    const { findings } = await project.report('check');
    return ['snapshot/stale', 'claim/mentions'].map((id) => findings.find(({ rule }) => rule === id).severity);
  };
  expect(await severities({ env: { B: 'b', A: 'a' } }, `${page} Set \`limit\`.`)).toEqual(['warning', 'warning']);
  expect(await severities({ clientCapabilities: { roots: {} } })).toEqual(['error', 'error']);
  expect(await severities({}, `${page} Or \`find_more\`.`)).toEqual(['warning', 'error']);
});

test.each([['node server.mjs'], [['node', '${UNSET_FILE:-server.mjs}']]])(
  'breaking changes fail the check if a flag replaces the external server %j',
  async (command) => {
    const settings = { external: true, command };
    const project = await projectWithClaims(menu('a', 'b'), [{ includes: ['a'] }], settings).branch();
    project.serve(menu('a'));
    const [same, other] = await Promise.all(
      ['server.mjs', './server.mjs'].map((file) => project.report('check', '--', 'node', file)),
    );
    expect(same).toMatchObject({ code: 0, findings: [{ rule: 'snapshot/stale', severity: 'warning' }] });
    expect(other.code).toBe(1);
    expect(other.findings).toContainEqual(expect.objectContaining({ rule: 'tool/removed', severity: 'error' }));
  },
);

const hasActionlint = !spawnSync('actionlint', ['-version']).error;

(hasActionlint ? test : test.skip)('the workflows in the docs pass actionlint', () => {
  const page = fs.readFileSync(fromRoot('docs/keeping-docs-true.md'), 'utf8');
  const workflows = [...page.matchAll(/```yaml\n(# \.github\/workflows\/[^]*?)```/g)];
  const files = Object.fromEntries(workflows.map(([, text], index) => [`${index}.yml`, text]));
  const { status, stdout } = spawnSync('actionlint', Object.keys(files), {
    cwd: new Project(files).dir,
    encoding: 'utf8',
  });
  expect([workflows.length, status, stdout]).toEqual([2, 0, '']);
});
