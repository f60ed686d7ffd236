import { projectServing, RUN_SERVER } from '../../io/probe/support.js';
import { getRuleIds, tool } from '../../support/project.js';
import {
  calling,
  readCalls,
  failing,
  createSessionProject,
  reader,
  SERVER,
  listSessionFindings,
  unmarked,
} from './support.js';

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
  const project = createSessionProject({ eras: ['modern'], tools, results }, calling(...names));
  const report = await project.report('session', ...SERVER);
  expect(listSessionFindings(report)).toEqual([
    'session/error-unhelpful crash',
    'session/error-unhelpful empty',
    'session/output-invalid bare',
    'session/output-invalid wrong',
    'session/protocol-error rpc',
    'session/tool-error plain',
  ]);
  expect(readCalls(project).at(-2)).toMatchObject({ requestState: 's', inputResponses: { q: { action: 'decline' } } });
  const { stdout, code } = await project.run('session', '--format', 'markdown', ...SERVER);
  expect(code).toBe(1);
  expect(stdout).toContain('5. `wrong`: result does not match its schema');
  expect(stdout).toContain('at `total`');
});

test('nothing is called by --plan, or by a scenario that writes without allowWrites', async () => {
  const project = createSessionProject({ tools: [reader('find'), tool('wipe')] }, calling('find', 'wipe'));
  const refused = await project.report('session', ...SERVER);
  expect([refused.code, listSessionFindings(refused)]).toEqual([2, ['session/write-refused wipe']]);
  project.write({ 'scenario.yml': { allowWrites: true, ...calling('find', 'wipe') } });
  const { stdout } = await project.run('session', '--plan', ...SERVER);
  expect(stdout).toMatch(/2 steps planned, nothing called[^]*2\. `wipe`/);
  expect(readCalls(project)).toEqual([]);
  expect((await project.run('session', ...SERVER)).code).toBe(0);
  expect(readCalls(project).map(({ name }) => name)).toEqual(['find', 'wipe']);
});

test('a tool that writes is refused when it appears only after an unlock, which may come late', async () => {
  const served = { tools: [reader('more')], unlocks: { more: [tool('wipe')] }, delay: 700 };
  const project = createSessionProject(served, calling('more', 'wait', 'wipe'));
  const report = await project.report('session', ...SERVER);
  expect(listSessionFindings(report)).toEqual([
    'session/blocks-upgrade more',
    'session/menu-changed more',
    'session/write-refused wipe',
  ]);
  expect(readCalls(project)).toHaveLength(1);
});

test('a run that called nothing does not pass', async () => {
  const { code, stdout } = await createSessionProject({ tools: [tool('find')] }).run('session', ...SERVER);
  expect(code).toBe(2);
  expect(stdout).toMatch(/Skipped `find`: not marked read-only[^]*session\/nothing-called/);
});

test('--init writes a scenario that runs, and overwrites no file', async () => {
  const odd = 'odd\nallowWrites: true';
  const project = createSessionProject({
    tools: [unmarked('find'), reader('enable_toolset', { name: { enum: ['a', 'b'] } }), tool(odd)],
  });
  expect((await project.run('session', '--init', '--assume-read-only', 'f*', ...SERVER)).code).toBe(0);
  expect(readCalls(project)).toEqual([]);
  expect(project.read('scenarios/menu.yml')).toContain('# Skipped: not marked read-only\n  # - call: "odd\\n');
  expect((await project.run('session', '--scenario', 'scenarios/menu.yml', ...SERVER)).code).toBe(0);
  expect(readCalls(project).map((call) => call.arguments)).toEqual([{}, { name: 'a' }, { name: 'b' }]);
  expect(await project.run('session', '--init', ...SERVER)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not overwritten'),
  });
});

test('a starter scenario with every call skipped reports that it called nothing', async () => {
  const project = createSessionProject({ tools: [tool('wipe')] });
  await project.run('session', '--init', ...SERVER);
  const report = await project.report('session', '--scenario', 'scenarios/menu.yml', ...SERVER);
  expect([report.code, getRuleIds(report)]).toEqual([2, ['session/nothing-called']]);
});

test('a plan names the tools that the first listing lacks', async () => {
  const { stdout } = await createSessionProject({ tools: [reader('find')] }, calling('find', 'fnid')).run(
    'session',
    '--plan',
    ...SERVER,
  );
  expect(stdout).toContain('Not in the first listing: `fnid`.');
});

test.each([['auto'], [calling('sync')]])(
  'a name shared with a tool that writes is not called by %j',
  async (scenario) => {
    const project = createSessionProject({ tools: [tool('sync'), reader('sync')] }, scenario);
    const report = await project.report('session', ...SERVER);
    expect([listSessionFindings(report), readCalls(project)]).toEqual([['session/write-refused sync'], []]);
  },
);

test('a notification without a change does not count for a later change', async () => {
  const project = projectServing(({ serve, tool }) => {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    const tools = [tool('chatter', { annotations }), tool('unlock', { annotations })];
    serve({
      tools,
      capabilities: { tools: { listChanged: true } },
      'tools/call'({ name }) {
        if (name === 'unlock') tools.push(tool('secret'));
        else console.log(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' }));
        return { content: [] };
      },
    });
  });
  expect(listSessionFindings(await project.report('session', '--auto', ...RUN_SERVER))).toContain(
    'session/unannounced unlock',
  );
});

describe('an unlock that hides itself', () => {
  async function walk(...flags) {
    const project = projectServing(({ serve, tool }) => {
      const annotations = { readOnlyHint: true, openWorldHint: false };
      const inputSchema = { type: 'object', properties: { area: { enum: ['a', 'b', 'c'] } }, required: ['area'] };
      const back = tool('back', process.argv.includes('one-way') ? {} : { annotations });
      let area;
      serve({
        'tools/list': () => ({
          tools: area ? [back, tool(`edit_${area}`)] : [tool('go', { annotations, inputSchema })],
        }),
        'tools/call'(params) {
          area = params.arguments.area;
          return { content: [] };
        },
      });
    });
    return (await project.report('session', '--auto', ...RUN_SERVER, ...flags)).servers[0].session;
  }

  test('is called with every value', async () => {
    const { steps } = await walk();
    expect(steps.map(({ step }) => step.args.area ?? step.call)).toEqual(['a', 'back', 'b', 'back', 'c']);
  });

  test('is reported as skipped if no call brings it back', async () => {
    const { skipped } = await walk('one-way');
    expect(skipped).toContainEqual({ tool: 'go', reason: expect.stringContaining('removed from the list') });
  });
});

test.each([
  ['does not come fails', {}, ['session/no-change enable']],
  ['comes late passes', { unlocks: { enable: [reader('extra')] }, delay: 700 }, []],
])('a change that is waited for and %s', async (_, served, expected) => {
  const project = createSessionProject({ tools: [reader('enable')], ...served }, calling('enable', 'wait'));
  const report = await project.report('session', '--timeout', '5', ...SERVER);
  expect(listSessionFindings(report).filter((found) => found.startsWith('session/no-change'))).toEqual(expected);
  expect(report.code).toBe(expected.length);
});

test('`auto` stops at its limit of calls, and the run is incomplete', async () => {
  const project = createSessionProject({ tools: Array.from({ length: 501 }, (_, index) => reader(`get_${index}`)) });
  const report = await project.report('session', ...SERVER);
  expect([report.code, listSessionFindings(report)]).toEqual([2, ['session/too-long menu']]);
  expect(readCalls(project)).toHaveLength(500);
});
