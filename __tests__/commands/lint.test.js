import fs from 'node:fs';
import { validTool } from '../core/rules/lint/support.js';
import { fromRoot, Project } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';

const undescribed = (name) => validTool(name, { description: '' });
const dangling = (name) =>
  validTool(name, { outputSchema: { type: 'object', properties: { note: { $ref: '#/$defs/Note' } } } });
const errorsIn = ({ findings }) =>
  findings.filter(({ severity }) => severity === 'error').map(({ subject, fails }) => [subject.name, fails]);

test('a check fails on a fault that the change introduces, but not on one that the base already has', async () => {
  const project = await new ServerProject({ tools: [dangling('find_old')] }).branch(...SERVER);
  expect((await project.report('lint', ...SERVER)).code).toBe(1);
  expect((await project.report('check', ...SERVER)).code).toBe(0);
  project.serve({ tools: [dangling('find_old'), dangling('find_new')] });
  await project.record(...SERVER);
  expect(errorsIn(await project.report('check', ...SERVER))).toEqual([
    ['find_new', true],
    ['find_old', false],
  ]);
});

test('a rule takes a level for each glob, and the last match wins', async () => {
  const config = "rules:\n  tool/description-missing: { '*': error, 'find_beta*': off, find_beta_two: info }";
  const project = new Project({
    menu: ['find_one', 'find_beta_one', 'find_beta_two'].map(undescribed),
    'menulock.yml': config,
  });
  const { findings } = await project.report('lint', 'menu');
  expect(findings.map(({ subject, severity }) => [subject.name, severity])).toEqual([
    ['find_one', 'error'],
    ['find_beta_two', 'info'],
  ]);

  project.write({ 'menulock.yml': "rules:\n  tool/description-missing:\n    '*': of" });
  expect((await project.run('lint', 'menu')).stderr).toContain(
    'menulock.yml:3: `rules.tool/description-missing.*` cannot be `of`. Did you mean `off`?',
  );
});

test("a client's limit is an error once the config names that client", async () => {
  const project = new Project({ menu: [validTool('notes.find')] });
  expect((await project.report('lint', 'menu')).code).toBe(0);
  project.write({ 'menulock.yml': 'clients: [openai]' });
  expect((await project.report('lint', 'menu')).code).toBe(1);
});

test.each([
  ['a credential', 'NOTES_KEY: not-a-real-key', 1],
  ['a setting too', 'NOTES_KEY: not-a-real-key, MODE: full', 0],
])('a public list that varies with %s', async (_, env, code) => {
  const config = `servers:\n  notes:\n    command: node server.mjs\n    profiles: { keyless: {}, keyed: { env: { ${env} } } }`;
  const report = await new ServerProject(
    { eras: ['modern'], tools: [validTool()], keyed: 'find_more' },
    { 'menulock.yml': config },
  ).report('lint');
  expect([report.code, report.findings.some(({ rule }) => rule === 'cache/public-varies')]).toEqual([
    code,
    Boolean(code),
  ]);
});

test('a text report counts what it leaves out, and --verbose lists it', async () => {
  const untyped = (index) =>
    validTool(`find_${index}`, {
      inputSchema: { type: 'object', properties: { [`p${index}`]: { description: 'Any.' } } },
    });
  const project = new Project({ menu: Array.from({ length: 12 }, (_, index) => untyped(index)) });
  const { stdout } = await project.run('lint', 'menu');
  expect([stdout.includes('`p11`'), stdout.includes('and 10 more of this rule')]).toEqual([false, true]);
  expect((await project.run('lint', 'menu', '--verbose')).stdout).toContain('`p11`');
});

test('explain and the manual come from the rule table', async () => {
  const project = new Project();
  expect((await project.run('explain', '--format', 'markdown')).stdout).toBe(
    fs.readFileSync(fromRoot('docs/rules.md'), 'utf8'),
  );
  expect((await project.run('explain', 'tool/removed')).stdout).toMatch(
    /^tool\/removed \(error, breaking\)\n[^]*Source: https:/,
  );
  expect(await project.run('explain', 'tool/remove')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean `tool/removed`?'),
  });
  expect((await project.run('explain', 'name-length')).stderr).toContain('Did you mean `client/name-length`?');
});
