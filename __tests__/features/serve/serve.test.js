import { Client as Client2 } from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import fs from 'node:fs';
import { CLI, Project, tool } from '../../support/project.js';
import { Served } from '../../support/served.js';

const me = { name: 'test', version: '1' };
const CLIENTS = {
  'SDK 1': () => [new Client1(me), Stdio1],
  'SDK 2': () => [new Client2(me, { versionNegotiation: { mode: { pin: '2026-07-28' } } }), Stdio2],
};
const open = [];
afterEach(() => Promise.all(open.splice(0).map((client) => client.close())));

async function connect(project, sdk = 'SDK 1', ...args) {
  const [client, Transport] = CLIENTS[sdk]();
  const { dir: cwd, env } = project;
  await client.connect(new Transport({ command: process.execPath, args: [CLI, 'serve', ...args], cwd, env }));
  open.push(client);
  async function call(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, isError };
  }
  return { client, call };
}

const answer = (text, isError = false) => ({ text: expect.stringMatching(text), isError });

test.each(Object.keys(CLIENTS))('a client on %s checks its own change', async (sdk) => {
  const project = await new Served(
    { tools: [tool('search'), tool('archive')] },
    {
      'menulock.yml': 'servers: { notes: { command: node server.mjs } }',
      'README.md': 'Always call `search` before `find`.',
    },
  ).branch();
  const { client, call } = await connect(project, sdk);
  expect(client.getInstructions()).toContain('Start with list_menus');
  expect(JSON.parse((await call('list_menus')).text).servers).toEqual([
    { server: 'notes', snapshot: 'snapshots/notes.json' },
  ]);
  expect(await call('diff')).toEqual(answer(/^Verdict: pass/));

  project.serve({ tools: [tool('search'), tool('find', {}, { inputSchema: { type: 'string' } })] });
  const [changes, faults, costs, audit] = await Promise.all(
    ['diff', 'lint', 'tokens', 'audit'].map((name) => call(name, { server: 'notes' })),
  );
  expect(changes).toEqual(answer(/^Verdict: fail[^]*`archive` was removed/));
  expect(faults).toEqual(answer(/^Verdict: fail[^]*`find`/));
  expect(costs).toEqual(answer(/tokens[^]*find/));
  expect(audit).toEqual(answer(/README\.md:1/));

  await project.record();
  expect(await call('diff', { old: 'main:snapshots/notes.json', new: 'snapshots/notes.json' })).toEqual(
    answer(/`archive` was removed/),
  );
  expect(await call('explain', { rule: 'tool/removed' })).toEqual(answer(/Why it matters/));
  expect(await call('get_trial_command', { task: "Find Ann's $(notes)" })).toEqual(
    answer(/^menulock trial '--task=Find Ann'\\''s \$\(notes\)'\n/),
  );

  const { resources } = await client.listResources();
  const pages = await Promise.all(resources.map(({ uri }) => client.readResource({ uri })));
  expect(pages.map(({ contents }) => contents[0].text.split('\n')[0])).toEqual([
    '# Checking a change with menulock',
    '# Rules',
  ]);

  project.write({ 'server.mjs': 'process.exit(3)' });
  expect(await call('lint')).toEqual(answer(/^Verdict: incomplete[^]*exited with code 3/, true));
});

test('a caller reaches no command, package or file outside the project, and is told what to do', async () => {
  const outside = new Project({ 'menu.json': { tools: [tool('secret_tool')] } });
  const project = new Project({ 'inside.json': { tools: [] }, '.env': 'KEY=1' });
  project.commit();
  fs.symlinkSync(outside.dir, project.path('link'));
  const up = `../${outside.dir.split('/').at(-1)}/menu.json`;
  const { call } = await connect(project);

  for (const snapshot of [outside.path('menu.json'), up, 'link/menu.json', `main:/../${up}`, '/no/such.json'])
    expect(await call('tokens', { snapshot })).toEqual(answer(/is outside the project\. Call `list_menus`/, true));
  expect(await call('diff', { old: 'inside.json', new: 'npm:./x.json' })).toEqual(answer(/is a package/, true));
  expect(await call('lint', { snapshot: '.env' })).toEqual(answer(/is not a JSON file/, true));
  expect(await call('lint', { command: 'touch ran' })).toEqual(answer(/command/, true));
  expect(await call('lint', { server: 'touch ran' })).toEqual(answer(/add the server under `servers`/, true));
  expect(await call('get_trial_command', { task: ' ' })).toEqual(answer(/`task` is blank/, true));
  expect(await call('diff', { old: 'inside.json' })).toEqual(answer(/give both `old` and `new`/, true));
  expect([project.has('ran'), (await call('lint', { snapshot: 'inside.json' })).isError]).toEqual([false, false]);
});

test('a snapshot is read with the settings of a server that exists', async () => {
  const project = new Project({
    'menulock.yml': 'servers: { notes: { command: node x.js, unstable: [beta], profiles: { free: {}, paid: {} } } }',
    'old.json': { tools: [tool('search'), tool('beta')] },
    'new.json': { tools: [tool('search')] },
  });
  const { call } = await connect(project);
  const files = { old: 'old.json', new: 'new.json' };
  const refusal = answer(/no server `notes\.fre`\. Did you mean `notes\.free`\?/, true);
  expect(await call('lint', { snapshot: 'new.json', server: 'notes.fre' })).toEqual(refusal);
  expect(await call('diff', { ...files, server: 'notes.fre' })).toEqual(refusal);
  for (const server of ['notes.free', 'notes'])
    expect(await call('diff', { ...files, server })).toEqual(answer(/^Verdict: pass/));
});

test('whoever starts it may name the server', async () => {
  const { call } = await connect(new Served({ tools: [tool('search')] }), 'SDK 1', '--', 'node', 'server.mjs');
  const [{ server }] = JSON.parse((await call('list_menus')).text).servers;
  expect(await call('tokens', { server })).toEqual(answer(/search/));
  expect(await call('get_trial_command', { task: 'x' })).toEqual(
    answer(/^menulock trial --task=x -- node server.mjs\n/),
  );
});

test('it passes its own lint and audit, in both eras', async () => {
  const project = new Project();
  const self = ['--', process.execPath, CLI, 'serve'];
  for (const command of ['lint', 'audit'])
    expect(await project.report(command, ...self)).toMatchObject({ code: 0, findings: [] });
  await project.run('snapshot', ...self);
  expect(project.readJson('snapshots/menu.json').protocols).toEqual(['2026-07-28', '2025-11-25']);
});
