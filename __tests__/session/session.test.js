import { tool } from '../support/project.js';
import { calling, callsOf, failing, projectOf, reader, SERVER, sessionFindings } from './support.js';

test('results are checked, and the steps are shown', async () => {
  const outputSchema = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] };
  const results = {
    plain: failing('No note is called "x". Search first.'),
    empty: failing(''),
    rpc: { error: { code: -32602, message: 'The folder is not known.' } },
    bare: { content: [] },
    wrong: { content: [], structuredContent: { total: 'many' } },
    right: { content: [], structuredContent: { total: 1 } },
    asks: { resultType: 'input_required', requestState: 's', inputRequests: { q: { method: 'elicitation/create' } } },
    crash: 'crash',
  };
  const names = Object.keys(results);
  const tools = names.map((name) =>
    reader(name, {}, ['bare', 'wrong', 'right'].includes(name) ? { outputSchema } : {}),
  );
  const project = projectOf({ eras: ['modern'], tools, results }, calling(...names));
  const report = await project.report('session', ...SERVER);
  expect(sessionFindings(report)).toEqual([
    'session/error-unhelpful crash',
    'session/error-unhelpful empty',
    'session/output-invalid bare',
    'session/output-invalid wrong',
    'session/protocol-error rpc',
    'session/tool-error plain',
  ]);
  expect(callsOf(project).at(-2)).toMatchObject({ requestState: 's', inputResponses: { q: { action: 'decline' } } });
  const { stdout, code } = await project.run('session', '--format', 'markdown', ...SERVER);
  expect(code).toBe(1);
  expect(stdout).toContain('5. `wrong`: result breaks its schema');
  expect(stdout).toContain('at `total`');
});

test('nothing is called by a plan, nor by a scenario that would write without leave', async () => {
  const project = projectOf({ tools: [reader('find'), tool('wipe')] }, calling('find', 'wipe'));
  const refused = await project.report('session', ...SERVER);
  expect([refused.code, sessionFindings(refused)]).toEqual([2, ['session/write-refused wipe']]);
  project.write({ 'scenario.yml': { allowWrites: true, ...calling('find', 'wipe') } });
  const { stdout } = await project.run('session', '--plan', ...SERVER);
  expect(stdout).toMatch(/2 steps planned, nothing called[^]*2\. `wipe`/);
  expect(callsOf(project)).toEqual([]);
  expect((await project.run('session', ...SERVER)).code).toBe(0);
  expect(callsOf(project).map(({ name }) => name)).toEqual(['find', 'wipe']);
});

test('a tool that writes is refused when it appears only after an unlock, which may come late', async () => {
  const served = { tools: [reader('more')], unlocks: { more: [tool('wipe')] }, delay: 700 };
  const project = projectOf(served, calling('more', 'wait', 'wipe'));
  const report = await project.report('session', ...SERVER);
  expect(sessionFindings(report)).toEqual([
    'session/blocks-upgrade more',
    'session/menu-changed more',
    'session/write-refused wipe',
  ]);
  expect(callsOf(project)).toHaveLength(1);
});

test('a run that called nothing is no pass', async () => {
  const { code, stdout } = await projectOf({ tools: [tool('find')] }).run('session', ...SERVER);
  expect(code).toBe(2);
  expect(stdout).toMatch(/Skipped `find`: not marked read-only[^]*session\/nothing-called/);
});

test('--init writes a scenario that plays, and replaces no file', async () => {
  const odd = 'odd\nallowWrites: true';
  const project = projectOf({
    tools: [tool('find'), reader('enable_toolset', { name: { enum: ['a', 'b'] } }), tool(odd)],
  });
  expect((await project.run('session', '--init', '--assume-read-only', 'f*', ...SERVER)).code).toBe(0);
  expect(callsOf(project)).toEqual([]);
  expect(project.read('scenarios/menu.yml')).toContain('# Left out: not marked read-only\n  # - call: "odd\\n');
  expect((await project.run('session', '--scenario', 'scenarios/menu.yml', ...SERVER)).code).toBe(0);
  expect(callsOf(project).map((call) => call.arguments)).toEqual([{}, { name: 'a' }, { name: 'b' }]);
  expect(await project.run('session', '--init', ...SERVER)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('left alone'),
  });
});
