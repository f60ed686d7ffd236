import fs from 'node:fs';
import { onFreePort, readPids, projectServing, RUN_SERVER, findSurvivors, until } from '../../io/probe/support.js';
import { fromRoot, Project, tool } from '../../support/project.js';
import { Registry, serverFiles } from '../../support/registry.js';
import { agentSource, summarizeSignals, depot, exampleAgent, runAgent, startAgent, TASK } from './support.js';

const SECRET = 'sk-test-4f9a1c2e7b3d5a60';

const readingServer = () =>
  projectServing(({ serve, tool, SILENCE }) =>
    serve({
      tools: ['look', 'hang', 'crash'].map((name) => tool(name, { annotations: { readOnlyHint: true } })),
      'tools/call': ({ name }) => {
        if (name === 'crash') process.exit(3);
        return name === 'hang' ? SILENCE : { content: [{ type: 'text', text: `key ${process.env.API_KEY}` }] };
      },
    }),
  );

test('an agent guesses with the opaque server but not the legible one, and the user scores each run', async () => {
  const project = new Project();
  const trial = (kind, ...args) =>
    project.report('trial', '--task', TASK, '--run', '--save', `${kind}.json`, ...args, ...depot(kind));
  const [opaque, legible] = await Promise.all([
    trial('opaque', '--agent', exampleAgent()),
    trial('legible', '--agent', exampleAgent()),
  ]);
  expect([opaque.code, legible.code]).toEqual([0, 0]);
  expect(summarizeSignals(opaque.runs[0])).toEqual([
    '1 guess',
    '1 guess',
    '2 stall',
    '3 guess',
    '3 guess',
    '3 accident?',
  ]);
  expect(opaque.runs[0].answer).toContain('"units":0');
  expect(legible.runs[0]).toMatchObject({ tells: [], answer: expect.stringContaining('"units":17') });
  expect(project.readJson('opaque.json')).not.toHaveProperty('prior');
  expect((await project.report('trial', '--transcript', 'opaque.json')).runs).toEqual(opaque.runs);

  await project.run('trial', '--transcript', 'opaque.json', '--prior', '4');
  const both = ['trial', '--transcript', 'opaque.json', '--transcript', 'legible.json'];
  const { stdout } = await project.run(...both);
  expect(stdout).toMatch(/never offered +4 +0\n[^]*Prior +4 +not chosen\n[^]*One run is a sample/);
  expect((await project.run(...both, '--format', 'markdown')).stdout).toContain('| Errors | 2 | 0 |');

  const saved = project.read('opaque.json');
  expect(await trial('opaque', '--agent', exampleAgent()).catch(String)).toMatch(/exit 2.*exists already/);
  expect(project.read('opaque.json')).toBe(saved);
});

test.each([
  ['sdk1', 'stdio', 'initialize'],
  ['sdk2', 'stdio', 'server/discover'],
  ['sdk1', 'http', 'initialize'],
  ['sdk2', 'http', 'server/discover'],
])('a client on %s reaches an SDK server over %s', async (sdk, mode, opener) => {
  const project = new Project();
  const server = [
    ...(mode === 'http' ? await onFreePort() : []),
    '--',
    'node',
    fromRoot('__tests__/features/trial/server.js'),
    mode,
  ];
  const agent = ['--agent', exampleAgent(sdk)];
  const { runs, code } = await project.report('trial', '--task', TASK, '--run', ...agent, ...server);
  expect(runs[0]).toMatchObject({ ending: { kind: 'answered' }, answer: expect.stringContaining('17 at rotterdam') });
  expect(code).toBe(0);
  const methods = project.readJson(runs[0].file).exchanges.map(({ method }) => method);
  expect([...new Set(methods)]).toEqual([opener, 'tools/list', 'tools/call']);
});

test('over HTTP, no request overtakes the handshake, and a cancelled call is not a server failure', async () => {
  const project = projectServing(({ serveHttp, tool, error, fs }) => {
    let isInitialized, held;
    serveHttp({
      'tools/list': () =>
        isInitialized
          ? { tools: ['slow', 'look'].map((name) => tool(name, { annotations: { readOnlyHint: true } })) }
          : error(-32602),
      'tools/call': ({ name }) => ({ content: [{ type: 'text', text: name }] }),
      intercept(request, response, { method, params }) {
        if (method === 'initialize' && params.clientInfo.name === 'scripted') isInitialized = false;
        if (method === 'notifications/cancelled') held.end();
        if (method === 'notifications/initialized')
          return setTimeout(() => (isInitialized = response.writeHead(202).end()), 300);
        if (params?.name !== 'slow') return false;
        (held = response).writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
        fs.writeFileSync('pids.held', '');
        return true;
      },
    });
  });
  const agent = async ({ connect, fs }) => {
    const { client, call } = await connect();
    const giveUp = new AbortController();
    setInterval(() => fs.existsSync(`${process.env.PIDS}.held`) && giveUp.abort(), 20).unref();
    await client.callTool({ name: 'slow', arguments: {} }, { signal: giveUp.signal }).catch(() => {});
    await call('look');
    await call('look');
    await client.close();
  };
  const run = await runAgent(project, agent, ...(await onFreePort()), ...RUN_SERVER);
  expect([run.ending.kind, ...run.turns.map(({ outcome }) => outcome)]).toEqual(['answered', 'unanswered', 'ok', 'ok']);
});

test('a package is installed and tried', async () => {
  const registry = await Registry.start();
  registry.publish({ name: 'notes', version: '1.0.0', ...serverFiles([tool('buy')]) });
  const project = new Project();
  Object.assign(project.env, registry.env);
  const run = await runAgent(
    project,
    async ({ connect }) => {
      const { client } = await connect();
      console.log((await client.listTools()).tools[0].name);
      await client.close();
    },
    '--package',
    'npm:notes@1.0.0',
  ).finally(() => registry.stop());
  expect(run).toMatchObject({ code: 0, answer: 'buy' });
});

test('writes never reach the server: unlisted, in a batch, with no id, or after a silent change', async () => {
  const project = projectServing(({ serve, tool, fs, sleep }) => {
    const reads = () => ({ annotations: { readOnlyHint: true } });
    const pages = [
      [tool('flip', reads()), tool('turncoat', reads())],
      [tool('plain'), tool('write', { annotations: { readOnlyHint: false } })],
    ];
    serve({
      'tools/list': ({ cursor }) => (cursor ? { tools: pages[1] } : { tools: pages[0], nextCursor: 'next' }),
      async 'tools/call'({ name }) {
        await sleep(50);
        if (name === 'flip') pages[0][1].annotations.readOnlyHint = false;
        return { content: [] };
      },
    }).on(
      'line',
      (line) => line.includes('tools/call') && fs.appendFileSync('ran', `${JSON.parse(line).params.name} `),
    );
  });
  const agent = async ({ sendRaw }) => {
    const call = (name, id) => ({ jsonrpc: '2.0', id, method: 'tools/call', params: { name } });
    const batch = ['turncoat', 'flip', 'turncoat', 'hidden', 'write', 'plain'].map(call);
    await sendRaw([{ jsonrpc: '2.0', id: 'list', method: 'tools/list' }, call('write'), batch], 7);
  };
  const run = await runAgent(project, agent, '--assume-read-only', '*', ...RUN_SERVER);
  expect(run.turns.map(({ outcome }) => outcome)).toEqual(['ok', 'ok', 'refused', 'refused', 'refused', 'ok']);
  expect(project.read('ran')).toBe('turncoat flip plain ');
  expect(run.turns.slice(0, 3).map(({ pending }) => pending)).toEqual([undefined, [1], [1, 2]]);
  expect(summarizeSignals(run).filter((signal) => /^[34] /.test(signal))).toEqual(['4 guess']);

  project.remove('ran');
  await runAgent(project, agent, '--allow-writes', ...RUN_SERVER);
  expect(project.read('ran')).toBe('turncoat flip turncoat hidden write plain ');
});

test('the preset is printed until --run, gets the task as data in an empty folder, and shows no secret', async () => {
  const project = readingServer();
  project.write({
    'bin/claude': agentSource(async ({ connect, task, config, fs }) => {
      const { client, call } = await connect();
      const seen = { task, files: fs.readdirSync('.'), args: process.argv.slice(2), config };
      fs.writeFileSync(process.env.SEEN, JSON.stringify(seen));
      const result = `${await call('look')} ${process.env.AGENT_TOKEN}`;
      console.log(JSON.stringify({ type: 'result', subtype: 'success', result }));
      await client.close();
    }),
  });
  fs.chmodSync(project.path('bin/claude'), 0o755);
  const own = { SEEN: project.path('seen.json'), PIDS: project.path('pids'), AGENT_TOKEN: 'a1b2c3d4e5f6a7b8c9' };
  Object.assign(project.env, { PATH: project.path('bin'), ...own });
  const task = `--it's $(touch x) \`id\` {config}; "y"\n`;
  const args = [`--task=${task}`, '--max-turns', '3', '--env', `API_KEY=${SECRET}`, ...RUN_SERVER];

  const { plan, code } = await project.report('trial', ...args);
  expect([code, project.has('pids')]).toEqual([0, false]);
  const printed = (await project.run('trial', ...args)).stdout;
  expect(printed).toMatch(/claude -p --strict-mcp-config .* --setting-sources '' --max-turns 4 --max-budget-usd 1\n/);

  const { runs } = await project.report('trial', '--run', ...args);
  const seen = project.readJson('seen.json');
  expect(seen).toMatchObject({ task, files: [] });
  expect(seen.args.map((word) => word.replace(/.*(?=\/mcp\.json)/, 'SCRATCH'))).toEqual(plan.command.slice(1));
  expect(runs[0].answer).toBe('key ${API_KEY} ${AGENT_TOKEN}');
  expect(printed + seen.config + project.read(runs[0].file)).not.toContain(SECRET);

  project.remove('bin/claude');
  const missing = await project.report('trial', '--run', ...args);
  expect(missing).toMatchObject({ code: 2, runs: [{ ending: { text: expect.stringContaining('Install it') } }] });
});

describe('however a run ends, it is saved and its processes are gone', () => {
  const endless = async ({ connect, spawn, notePid }) => {
    notePid(spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']).pid);
    process.on('SIGTERM', () => {});
    const { call } = await connect();
    for (;;) await call('look');
  };
  const dying = async ({ connect }) => {
    await (await connect()).call('look');
    process.kill(process.pid, 'SIGKILL');
  };
  const crashing = async ({ connect }) => (await connect()).call('crash').catch(() => console.log('It broke.'));

  test.each([
    ['turn-cap', 0, 3, endless, ['--max-turns', '3']],
    ['time-cap', 0, 1, async ({ connect }) => (await connect()).call('hang'), ['--max-seconds', '10']],
    ['agent-failed', 2, 1, dying, []],
    ['server-failed', 2, 1, crashing, []],
    ['not-connected', 2, 0, () => setInterval(() => {}, 1000), ['--max-seconds', '1']],
  ])('%s', async (kind, code, turns, agent, flags) => {
    const project = readingServer();
    const run = await runAgent(project, agent, ...flags, ...RUN_SERVER);
    expect([run.ending.kind, run.code, run.turns.length]).toEqual([kind, code, turns]);
    expect(project.readJson(run.file).ending).toEqual(run.ending);
    expect(await findSurvivors(project)).toEqual([]);
  });

  test('interrupted', async () => {
    const project = readingServer();
    const waiting = async ({ connect, fs }) => {
      const { call } = await connect();
      await call('look');
      fs.writeFileSync(`${process.env.PIDS}.ready`, '');
      await call('hang');
    };
    const running = startAgent(project, waiting, '--save', 'run.json', ...RUN_SERVER);
    await until(() => project.has('pids.ready'));
    running.child.kill('SIGINT');
    expect((await running).signal).toBe('SIGINT');
    const { runs } = await project.report('trial', '--transcript', 'run.json');
    expect([runs[0].ending.kind, runs[0].turns[0].outcome]).toEqual(['interrupted', 'ok']);
    expect(await findSurvivors(project)).toEqual([]);
  });
});

test('invalid input is rejected before an agent starts', async () => {
  const project = new Project({ 'cut.json': '{"trial": 1, "ta', 'part.json': { trial: 1 }, 'new.json': { trial: 2 } });
  const planned = (...args) => ['--task', 'x', ...args, ...depot('legible')];
  for (const [args, message] of [
    [depot('legible'), 'needs `--task'],
    [planned('--max-turns', '0'), '`--max-turns` cannot be `0`'],
    [planned('--agent', 'sh -c "run {task}" {config}'), 'a separate argument'],
    [planned('--agent', 'node a.js'), 'cannot reach the server'],
    [planned('--prior', '1'), 'after reading a run'],
    [['--transcript', 'cut.json'], 'cut.json: not a valid transcript (it is not JSON)'],
    [['--transcript', 'part.json', '--prior', '1'], 'part.json: not a valid transcript (`startedAt`'],
    [['--transcript', 'new.json'], 'Update menulock'],
    [['--transcript', 'new.json', '--prior', '5'], '`--prior` cannot be `5`'],
    [['--transcript', 'new.json', '--run'], 'Leave out `--run`'],
  ]) {
    expect(await project.run('trial', ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  }
  const dead = await startAgent(project, () => {}, '--', process.execPath, '-e', 'process.exit(1)');
  expect(dead).toMatchObject({ code: 2, stderr: expect.stringContaining('The agent was not started') });
  expect(readPids(project)).toEqual([]);
});
