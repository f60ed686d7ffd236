import { CLI, getRuleIds, runNode, tool } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';

const [find, add] = [tool('find_notes', { q: { type: 'string' } }), tool('add_note', { text: { type: 'string' } })];
const BOTH = { tools: [find, add] };
const onBranch = (menu = BOTH, files) => new ServerProject(menu, files).branch(...SERVER);

describe('the three menus', () => {
  test('an unchanged menu passes, against the merge base', async () => {
    const project = await onBranch();
    const report = await project.report('check', ...SERVER);
    expect(report).toMatchObject({
      code: 0,
      verdict: 'pass',
      findings: [],
      base: { name: 'main', commit: project.base },
    });
    expect(report.servers).toMatchObject([
      { name: 'menu', baseline: 'base', bump: 'none', tools: { before: 2, after: 2 } },
    ]);
  });

  test('recording the new snapshot clears the stale finding and not the break', async () => {
    const project = await onBranch();
    project.serve({ tools: [find] });
    const stale = await project.report('check', ...SERVER);
    expect(getRuleIds(stale)).toEqual(['tool/removed', 'snapshot/stale']);
    expect(stale.findings[1].command).toBe('menulock snapshot -- node server.mjs');

    await project.record(...SERVER);
    project.commit();
    const recorded = await project.report('check', ...SERVER);
    expect(recorded).toMatchObject({ code: 1, verdict: 'fail', servers: [{ bump: 'major' }] });
    expect(recorded.findings).toMatchObject([{ id: stale.findings[0].id, fails: true }]);
  });

  test('a safe change fails only until it is recorded', async () => {
    const project = await onBranch({ tools: [find] });
    project.serve(BOTH);
    expect((await project.report('check', ...SERVER)).code).toBe(1);
    await project.record(...SERVER);
    expect(await project.report('check', ...SERVER)).toMatchObject({ code: 0, servers: [{ bump: 'minor' }] });
  });

  test('an equivalent schema that is written differently is only a warning', async () => {
    const project = await onBranch({ tools: [tool('find', { q: { type: ['string', 'null'] } })] });
    const q = { anyOf: [{ type: 'string' }, { type: 'null' }] };
    project.serve({ tools: [tool('find', { q }, { execution: { taskSupport: 'forbidden' } })] });
    const report = await project.report('check', ...SERVER);
    expect(report.code).toBe(0);
    expect(report.findings[0]).toMatchObject({ rule: 'snapshot/respelled', severity: 'warning' });
  });

  test('order alone is never stale', async () => {
    const sorted = (values) => tool('sort', { by: { enum: values } });
    const project = await onBranch({ tools: [find, sorted(['new', 'old'])] });
    project.serve({ tools: [sorted(['old', 'new']), find] });
    const report = await project.report('check', '--fail-on', 'warning', ...SERVER);
    expect([report.code, getRuleIds(report)]).toEqual([0, ['list/reordered']]);
  });

  test('a base with no snapshot has no baseline, and passes', async () => {
    const project = new ServerProject(BOTH);
    project.commit();
    expect(getRuleIds(await project.report('check', ...SERVER))).toEqual(['snapshot/missing']);
    await project.record(...SERVER);
    const { code, stdout } = await project.run('check', ...SERVER);
    expect([code, stdout]).toEqual([0, expect.stringContaining('No baseline')]);
  });

  test('deleting the snapshot does not hide a break', async () => {
    const project = await onBranch();
    project.remove('snapshots');
    project.serve({ tools: [find] });
    expect(getRuleIds(await project.report('check', ...SERVER))).toEqual(['tool/removed', 'snapshot/missing']);
  });

  test('with no history it compares with the committed snapshot, and says so', async () => {
    const project = new ServerProject(BOTH);
    await project.record(...SERVER);
    project.serve({ tools: [find] });
    const report = await project.report('check', ...SERVER);
    expect(getRuleIds(report)).toEqual(['tool/removed', 'snapshot/stale']);
    expect(report.notes.join()).toContain('not a git repository');
  });
});

describe('what cannot be checked', () => {
  test('a base that does not resolve is incomplete', async () => {
    const report = await (await onBranch()).report('check', '--base', 'no-such-branch', ...SERVER);
    expect(report).toMatchObject({ code: 2, verdict: 'incomplete', findings: [{ rule: 'base/unreadable' }] });
  });

  test('an invalid snapshot at the base is incomplete, not a missing baseline', async () => {
    const project = new ServerProject(BOTH, { 'snapshots/menu.json': '{ "menulock": 1, "tools": [' });
    project.commit();
    await project.record(...SERVER);
    const report = await project.report('check', ...SERVER);
    expect(report).toMatchObject({
      code: 2,
      findings: [{ message: expect.stringContaining('snapshots/menu.json:1') }],
    });
  });

  test.each([
    ['--on-incomplete', 'warn'],
    ['--fail-on', 'never'],
  ])('%s %s lets it pass, and the report says that nothing was proved', async (...flag) => {
    const { code, stdout } = await (await onBranch()).run('check', ...flag, '--', 'node', 'missing.js');
    expect([code, stdout]).toEqual([0, expect.stringContaining('proved nothing either way')]);
  });

  test('an invalid snapshot in the working tree is an error, even with `--fail-on never`', async () => {
    const project = await onBranch();
    project.write({ 'snapshots/menu.json': '{\n<<<<<<< HEAD\n' });
    const { code, stderr } = await project.run('check', '--fail-on', 'never', ...SERVER);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('snapshots/menu.json:2: the file contains merge-conflict markers'),
    ]);
  });

  test('with a secret missing it starts nothing, names the variable and checks the committed snapshot', async () => {
    const config = 'servers:\n  notes:\n    command: node server.mjs\n    env: { NOTES_KEY: "${SECRET}" }\n';
    const project = new ServerProject({ ...BOTH, keyed: 'buy' }, { 'menulock.yml': config });
    project.env.SECRET = 'k3y-0f-th3-n0t3s-s3rv3r';
    await project.branch();
    project.env.SECRET = '';
    project.remove('boots.log');
    const report = await project.report('check');
    expect(report).toMatchObject({
      code: 2,
      findings: [{ rule: 'config/variable-empty', message: expect.stringContaining('SECRET') }],
    });
    expect(project.has('boots.log')).toBe(false);

    const snapshot = project.readJson('snapshots/notes.json');
    project.write({ 'snapshots/notes.json': { ...snapshot, tools: snapshot.tools.slice(1) } });
    const broken = await project.report('check');
    expect([broken.code, getRuleIds(broken)]).toEqual([1, ['tool/removed', 'config/variable-empty']]);
  });

  test.each([
    ['--env', 'NOTES_KEY='],
    ['--header', 'Authorization: Bearer '],
  ])('%s %s counts as a missing secret', async (...flag) => {
    expect(getRuleIds(await (await onBranch()).report('check', ...flag, ...SERVER))).toEqual(['config/variable-empty']);
  });
});

describe('faults', () => {
  test('fail the change that introduces them, even once recorded', async () => {
    const project = await onBranch();
    project.serve({ ...BOTH, banner: 'listening' });
    await project.record(...SERVER);
    const report = await project.report('check', ...SERVER);
    expect(report).toMatchObject({ code: 1, findings: [{ rule: 'wire/stray-output', fails: true }] });
  });

  test('do not fail a change when the base has them too; lint fails on them', async () => {
    const project = await onBranch({ ...BOTH, banner: 'started at 10:00' });
    project.serve({ ...BOTH, banner: 'started at 10:05' });
    expect(await project.report('check', ...SERVER)).toMatchObject({ code: 0, findings: [{ existing: true }] });
    expect((await project.report('lint', ...SERVER)).code).toBe(1);
    expect((await project.report('lint', 'snapshots/menu.json')).code).toBe(1);
  });

  test('must be removed from the snapshot once fixed, or they could return unnoticed', async () => {
    const project = await onBranch({ ...BOTH, banner: 'listening' });
    project.serve(BOTH);
    expect(getRuleIds(await project.report('check', ...SERVER))).toEqual(['snapshot/stale']);
  });
});

describe('policy', () => {
  test('each budget fails just past its limit', async () => {
    const project = await onBranch({ tools: [find] });
    project.serve(BOTH);
    await project.record(...SERVER);
    const [{ tokens, tokensByTool }] = (await project.report('check', ...SERVER)).servers;
    const limits = {
      total: tokens.after,
      growth: tokens.after - tokens.before,
      tool: Math.max(...tokensByTool.map(({ after }) => after)),
    };

    project.write({ 'menulock.yml': { budget: limits } });
    expect((await project.report('check', ...SERVER)).code).toBe(0);
    project.write({
      'menulock.yml': { budget: Object.fromEntries(Object.entries(limits).map(([key, n]) => [key, n - 1])) },
    });
    const failing = (await project.report('check', ...SERVER)).findings.filter(({ fails }) => fails);
    expect(new Set(failing.map(({ rule }) => rule))).toEqual(new Set(['budget/total', 'budget/growth', 'budget/tool']));
  });

  test('a change may loosen it, and the report says so', async () => {
    const project = await onBranch(BOTH, { 'menulock.yml': 'budget: { total: 500, tool: 100 }' });
    project.write({
      'menulock.yml': 'budget: { total: 900, growth: 5 }\nrules: { tool/removed: off, tool/added: error }',
    });
    const report = await project.report('check', '--fail-on', 'warning', ...SERVER);
    expect(report.code).toBe(0);
    expect(report.findings.map(({ message }) => message.split(': ')[1])).toEqual([
      '`tool/removed` went from `error` to `off`.',
      '`budget.total` rose from 500 to 900.',
      '`budget.tool` was removed.',
    ]);
  });

  test('a higher threshold and a weaker route loosen it too, and stricter ones do not', async () => {
    const route = (query, rest) => ({ query, first: 'find', ...rest });
    const project = await onBranch(BOTH, {
      'menulock.yml': {
        thresholds: { tools: 5, bytes: 900 },
        routes: [route('find', { never: ['x', 'y'] }), route('does find'), route('find it')],
      },
    });
    project.write({
      'menulock.yml': {
        thresholds: { bytes: 800, description: 5000 },
        routes: [{ query: 'find', never: ['y'] }, route('does find', { never: ['x'] })],
      },
    });
    const { findings } = await project.report('check', ...SERVER);
    const loosened = findings.filter(({ rule }) => rule === 'policy/loosened');
    expect(loosened.map(({ message }) => message.split(': ')[1])).toEqual([
      '`routes` no longer needs `find` first for `find`.',
      '`routes` now lets `find` find `x`.',
      '`routes` no longer holds `find it`.',
      '`thresholds.tools` rose from 5 to 40.',
      '`thresholds.description` rose from 4,096 to 5,000.',
    ]);
    expect(new Set(loosened.map(({ id }) => id)).size).toBe(5);
  });

  test('an accepted break stays visible and covers no other', async () => {
    const project = await onBranch({ tools: [find, add, tool('ping')] });
    project.serve(BOTH);
    await project.record(...SERVER);
    const [{ id }] = (await project.report('check', ...SERVER)).findings;
    project.write({ 'menulock.yml': `accept:\n  - { id: ${id}, reason: Nobody pings. }` });
    expect(await project.report('check', ...SERVER)).toMatchObject({
      code: 0,
      findings: [{ id, accepted: { reason: 'Nobody pings.' } }],
    });

    project.serve({ tools: [find] });
    await project.record(...SERVER);
    expect((await project.report('check', ...SERVER)).code).toBe(1);
  });
});

describe('added, removed and renamed servers', () => {
  const servers = (...entries) => ({ 'menulock.yml': `servers:\n${entries.map((entry) => `  ${entry}\n`).join('')}` });
  const NOTES = 'notes: { command: node server.mjs }';
  const OTHER = 'other: { command: node server.mjs }';

  test('dropping one from the config is breaking, even if its snapshot stays', async () => {
    const project = await new ServerProject(BOTH, servers(NOTES, OTHER)).branch();
    expect((await project.report('check', '--server', 'notes')).findings).toEqual([]);
    project.write(servers(NOTES));
    expect(await project.report('check')).toMatchObject({
      code: 1,
      findings: [{ rule: 'server/removed', server: 'other' }],
    });
  });

  test.each(['snapshots/menu.json', 'snapshots/old.json'])('moving %s does not bypass the check', async (old) => {
    const project = await new ServerProject(BOTH, { 'snapshots/unrelated.json': {} }).branch(
      '--snapshot',
      old,
      ...SERVER,
    );
    project.remove('snapshots');
    project.serve({ tools: [find] });
    await project.record('--snapshot', 'contract/new.json', ...SERVER);
    const report = await project.report('check', '--snapshot', 'contract/new.json', ...SERVER);
    expect([report.code, getRuleIds(report)]).toEqual([1, ['tool/removed']]);
  });

  test('adding a config with a new server name does not bypass the check', async () => {
    const project = await onBranch();
    project.write(servers(NOTES));
    await project.record();
    expect(await project.report('check')).toMatchObject({
      code: 1,
      findings: [{ fix: expect.stringContaining('renamedFrom: menu') }],
    });
  });

  test('moving the project into a folder does not bypass the check', async () => {
    const project = await onBranch();
    project.write({ 'pkg/served.json': { tools: [find] } });
    project.git('mv', 'server.mjs', 'snapshots', 'pkg');
    const { stdout } = await runNode([CLI, 'check', '--format', 'json', ...SERVER], {
      cwd: project.path('pkg'),
      env: project.env,
    });
    expect(getRuleIds(JSON.parse(stdout))).toEqual(['tool/removed', 'snapshot/stale']);
  });

  test('a new snapshot is compared with the old one next to it, and a note says so', async () => {
    const project = await onBranch();
    await project.record('--snapshot', 'snapshots/second.json', ...SERVER);
    const report = await project.report('check', '--snapshot', 'snapshots/second.json', ...SERVER);
    expect(report).toMatchObject({ code: 0, notes: [expect.stringContaining('compared with `snapshots/menu.json`')] });
  });

  test('renamedFrom carries the baseline over', async () => {
    const project = await onBranch();
    project.remove('snapshots');
    project.write(servers('notes: { command: node server.mjs, renamedFrom: menu }'));
    project.serve({ tools: [find] });
    await project.record();
    expect((await project.report('check')).findings).toMatchObject([{ rule: 'tool/removed', server: 'notes' }]);
  });

  test('servers are probed in parallel, and never more than eight at once', async () => {
    // Each server waits until it has seen another one running, and logs when it starts and ends.
    const prelude = `import fs from 'node:fs';
      const log = (sign) => fs.appendFileSync('running.log', sign + process.env.NAME + '\\n');
      log('+');
      process.on('exit', () => log('-'));
      while (new Set(fs.readFileSync('running.log', 'utf8').match(/(?<=\\+).+/g)).size < 2) await new Promise((go) => setTimeout(go, 20));
      await import('./server.mjs');`;
    const entries = Array.from(
      { length: 9 },
      (_, index) => `s${index}: { command: [node, logged.mjs], env: { NAME: s${index} } }`,
    );
    const project = new ServerProject(BOTH, { ...servers(...entries), 'logged.mjs': prelude });
    await project.record();
    const lines = project.read('running.log').trim().split('\n');
    const startedBeforeAnyEnded = new Set(
      lines.slice(
        0,
        lines.findIndex((line) => line.startsWith('-')),
      ),
    );
    expect(startedBeforeAnyEnded.size).toBeGreaterThan(1);
    expect(startedBeforeAnyEnded.size).toBeLessThanOrEqual(8);
  });

  test('a server that fails to start does not hide the findings of the others', async () => {
    const project = await new ServerProject(BOTH, servers(NOTES, OTHER)).branch();
    project.write(servers(NOTES, 'other: { command: node missing.js }'));
    project.serve({ tools: [find] });
    const report = await project.report('check');
    expect(report.verdict).toBe('fail');
    expect(report.findings.map(({ server, impact, incomplete }) => [server, impact, incomplete])).toEqual(
      expect.arrayContaining([
        ['notes', 'breaking', undefined],
        ['other', undefined, true],
      ]),
    );
  });
});
