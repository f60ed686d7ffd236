import { Client as Client2 } from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import fs from 'node:fs';
import { CLI, Project, tool } from '../../support/project.js';
import { ServerProject } from '../../support/served.js';

const clientInfo = { name: 'test', version: '1' };
const CLIENTS = {
  'SDK 1': () => [new Client1(clientInfo), Stdio1],
  'SDK 2': () => [new Client2(clientInfo, { versionNegotiation: { mode: { pin: '2026-07-28' } } }), Stdio2],
};
const openClients = [];
afterEach(() => Promise.all(openClients.splice(0).map((client) => client.close())));

async function connect(project, sdk = 'SDK 1', ...args) {
  const [client, Transport] = CLIENTS[sdk]();
  const { dir: cwd, env } = project;
  await client.connect(new Transport({ command: process.execPath, args: [CLI, 'serve', ...args], cwd, env }));
  openClients.push(client);
  async function call(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, isError };
  }
  return { client, call };
}

const toolResult = (text, isError = false) => ({ text: expect.stringMatching(text), isError });

test.each(Object.keys(CLIENTS))('a client on %s checks its own change', async (sdk) => {
  const project = await new ServerProject(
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
  expect(await call('diff')).toEqual(toolResult(/^Verdict: pass/));

  project.serve({ tools: [tool('search'), tool('find', {}, { inputSchema: { type: 'string' } })] });
  const [changes, faults, costs, audit] = await Promise.all(
    ['diff', 'lint', 'tokens', 'audit'].map((name) => call(name, { server: 'notes' })),
  );
  expect(changes).toEqual(toolResult(/^Verdict: fail[^]*`archive` was removed/));
  expect(faults).toEqual(toolResult(/^Verdict: fail[^]*`find`/));
  expect(costs).toEqual(toolResult(/tokens[^]*find/));
  expect(audit).toEqual(toolResult(/README\.md:1/));

  await project.record();
  expect(await call('diff', { old: 'main:snapshots/notes.json', new: 'snapshots/notes.json' })).toEqual(
    toolResult(/`archive` was removed/),
  );
  expect(await call('explain', { rule: 'tool/removed' })).toEqual(toolResult(/Why it matters/));
  expect(await call('get_trial_command', { task: "Find Ann's $(notes)" })).toEqual(
    toolResult(/^menulock trial '--task=Find Ann'\\''s \$\(notes\)'\n/),
  );

  const { resources } = await client.listResources();
  const pages = await Promise.all(resources.map(({ uri }) => client.readResource({ uri })));
  expect(pages.map(({ contents }) => contents[0].text.split('\n')[0])).toEqual([
    '# Checking a change with menulock',
    '# Rules',
  ]);

  project.write({ 'server.mjs': 'process.exit(3)' });
  expect(await call('lint')).toEqual(toolResult(/^Verdict: incomplete[^]*exited with code 3/, true));
});

test('a client cannot use a command, a package or a file outside the project, and is told what to do', async () => {
  const outside = new Project({ 'menu.json': { tools: [tool('secret_tool')] } });
  const project = new Project({ 'inside.json': { tools: [] }, '.env': 'KEY=1' });
  project.commit();
  fs.symlinkSync(outside.dir, project.path('link'));
  const up = `../${outside.dir.split('/').at(-1)}/menu.json`;
  const { call } = await connect(project);

  for (const snapshot of [outside.path('menu.json'), up, 'link/menu.json', `main:/../${up}`, '/no/such.json'])
    expect(await call('tokens', { snapshot })).toEqual(toolResult(/is outside the project\. Call `list_menus`/, true));
  expect(await call('diff', { old: 'inside.json', new: 'npm:./x.json' })).toEqual(toolResult(/is a package/, true));
  expect(await call('lint', { snapshot: '.env' })).toEqual(toolResult(/is not a JSON file/, true));
  expect(await call('lint', { command: 'touch ran' })).toEqual(toolResult(/command/, true));
  expect(await call('lint', { server: 'touch ran' })).toEqual(toolResult(/add the server under `servers`/, true));
  expect(await call('get_trial_command', { task: ' ' })).toEqual(toolResult(/`task` is blank/, true));
  expect(await call('diff', { old: 'inside.json' })).toEqual(toolResult(/give both `old` and `new`/, true));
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
  const rejection = toolResult(/no server `notes\.fre`\. Did you mean `notes\.free`\?/, true);
  expect(await call('lint', { snapshot: 'new.json', server: 'notes.fre' })).toEqual(rejection);
  expect(await call('diff', { ...files, server: 'notes.fre' })).toEqual(rejection);
  for (const server of ['notes.free', 'notes'])
    expect(await call('diff', { ...files, server })).toEqual(toolResult(/^Verdict: pass/));
});

test('the server may be given on the command line of `serve`', async () => {
  const { call } = await connect(new ServerProject({ tools: [tool('search')] }), 'SDK 1', '--', 'node', 'server.mjs');
  const [{ server }] = JSON.parse((await call('list_menus')).text).servers;
  expect(await call('tokens', { server })).toEqual(toolResult(/search/));
  expect(await call('get_trial_command', { task: 'x' })).toEqual(
    toolResult(/^menulock trial --task=x -- node server.mjs\n/),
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
