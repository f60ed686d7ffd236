import { pathToFileURL } from 'node:url';
import { error, serveHttp, tool } from '../../servers/raw.js';
import { CLEAN_ENV, CLI, fromRoot, Project, getRuleIds, runNode } from '../../support/project.js';
import { Registry, serverFiles } from '../../support/registry.js';
import { projectWithClaims, config, COUNT, menu, listLocations, PROFILES, listStates } from './support.js';

test('the example passes every claim, and its control fails every claim, also when run as the server', async () => {
  const run = (...args) => runNode([CLI, 'claims', ...args], { cwd: fromRoot('examples/claims'), env: CLEAN_ENV });
  const honest = await run();
  expect([honest.code, honest.stdout.split('\n')[0]]).toEqual([0, '✓ 9 claims hold']);
  expect(honest.stdout.match(/^holds .*; the control fails it\.$/gm)).toHaveLength(9);
  const lying = await run('--format', 'json', '--', 'node', 'lying.js');
  expect([lying.code, listStates(JSON.parse(lying.stdout))]).toEqual([1, Array(9).fill('false')]);
});

test('includes, order and classes say what differs', async () => {
  const claims = [
    { profile: 'keyless', includes: ['search', 'buy'] },
    { profile: 'keyless', order: ['search', 'fresh'] },
    { profile: 'keyless', order: ['fresh', 'search'] },
    { profile: 'keyed', classes: { keyless: ['search', 'buy'], keyed: ['list_*', 'gone'], reads: ['list_a'] } },
  ];
  const served = { ...menu('search', 'list_a', 'fresh'), keyed: 'buy' };
  const project = projectWithClaims(served, claims, { profiles: PROFILES });
  const report = await project.report('claims');
  expect(listStates(report)).toEqual(['false', 'holds', 'false', 'false']);
  expect(report.findings.map(({ message, location }) => [location.line, message.split('. ')[0]])).toEqual([
    [4, '`buy` is claimed but not served'],
    [7, '`list_a` is in `keyed` and `reads`'],
    [7, '`fresh` is served and has no class'],
    [7, 'The class `keyed` lists `gone`, which is not served'],
    [7, '`list_a` and `fresh` are served by `notes.keyless` and not in the class `keyless`'],
    [7, '`buy` is in the class `keyless` and not served by `notes.keyless`'],
    [6, 'The server listed `search` and `fresh` in that order, and the claim has `fresh` and `search`'],
  ]);
});

async function overHttp(options, claims) {
  const server = await serveHttp(options);
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const project = new Project({ 'menulock.yml': config(claims, { url }).replace(/ +command.*\n/, '') });
  return project.report('claims').finally(() => server.close());
}

test('cache and headers are read from every page', async () => {
  const options = {
    eras: ['modern'],
    'tools/list': ({ cursor }) =>
      cursor ? { tools: [tool('b')], ttlMs: 5 } : { tools: [tool('a')], ttlMs: 900, nextCursor: 'next' },
    intercept: (_, response) => void response.setHeader('x-origin', '*').setHeader('set-cookie', 'id=hunter2'),
  };
  const report = await overHttp(options, [
    { cache: { minTtlMs: 5, maxTtlMs: 900, scope: 'public' } },
    { headers: { 'X-Origin': '*', 'content-type': true, 'x-powered-by': false } },
    { stateless: true },
    { cache: { minTtlMs: 6, maxTtlMs: 899, scope: 'private' } },
    { headers: { 'x-origin': 'a', etag: true, 'set-cookie': false } },
    { protocol: '2025-06-18' },
  ]);
  expect(listStates(report)).toEqual(['holds', 'holds', 'holds', 'false', 'false', 'false']);
  expect(getRuleIds(report)).toEqual([
    ...Array(3).fill('claim/cache'),
    'claim/protocol',
    ...Array(3).fill('claim/headers'),
  ]);
  expect(JSON.stringify(report)).not.toMatch('hunter2');
});

test('an older revision is requested explicitly, and a session id makes `stateless` false', async () => {
  const options = {
    initialize: ({ protocolVersion }) =>
      protocolVersion < '2025' ? error(-32602) : { protocolVersion, capabilities: { tools: {} } },
    intercept: (_, response) => void response.setHeader('mcp-session-id', 'one'),
  };
  const claims = ['2025-03-26', '2024-11-05', '2026-07-28'].map((protocol) => ({ protocol }));
  const report = await overHttp(options, [...claims, { stateless: true }]);
  expect(listStates(report)).toEqual(['holds', 'false', 'false', 'false']);
  expect(report.findings.at(-1).message).toMatch('it returns an `Mcp-Session-Id`');
});

test.each([
  ['sdk2.js', ['holds', 'holds', 'holds']],
  ['sdk1.js', ['false', 'holds', 'holds']],
])('protocol and stateless claims are checked on a real SDK: %s', async (file, states) => {
  const claims = [{ protocol: '2026-07-28' }, { protocol: '2025-03-26' }, { stateless: true }];
  const command = ['node', fromRoot('__tests__/servers', file), 'stdio'];
  expect(listStates(await projectWithClaims({}, claims, { command }).report('claims'))).toEqual(states);
});

test('a package is installed to check its behavior, and its control is a command', async () => {
  const registry = await Registry.start();
  registry.publish({ name: '@acme/notes', version: '1.0.0', ...serverFiles(menu('a').tools) });
  const claims = [{ install: 'README.md' }, { includes: ['a'] }, { protocol: '2025-06-18' }];
  const settings = { package: 'npm:@acme/notes', control: 'node server.mjs' };
  const project = projectWithClaims({ ...menu('b'), eras: ['modern'] }, [], {}, { 'README.md': 'npx -y @acme/notes' });
  project.write({ 'menulock.yml': config(claims, settings).replace(/ +command.*\n/, '') });
  Object.assign(project.env, registry.env);
  const { code, servers } = await project.report('claims').finally(() => registry.stop());
  expect([code, servers[0].artifact.version]).toEqual([0, '1.0.0']);
  expect(servers[0].claims.map(({ controlled }) => controlled)).toEqual([undefined, true, true]);
});

test('a control reuses the port of an HTTP server after that server stops', async () => {
  const spare = await serveHttp();
  const { port } = spare.address();
  await new Promise((resolve) => spare.close(resolve));
  const source = `import { serveHttp } from '${pathToFileURL(fromRoot('__tests__/servers/raw.js'))}';
    serveHttp({ intercept: (_, response) => void response.setHeader('x-role', process.argv[2]) });`;
  const url = `http://127.0.0.1:${port}/mcp`;
  const settings = { command: 'node http.mjs real', control: 'node http.mjs liar', url, env: { PORT: port } };
  const project = projectWithClaims({}, [{ headers: { 'x-role': 'real' } }], settings, { 'http.mjs': source });
  const { code, servers } = await project.report('claims');
  expect([code, servers[0].claims[0].controlled]).toEqual([0, true]);
});

test('an unchecked claim neither passes nor fails, and --fix skips it', async () => {
  const claims = [COUNT, { ...COUNT, file: 'gone.md' }, { includes: ['a'] }];
  const project = projectWithClaims(menu('a'), claims, { command: 'node absent.js' }, { 'README.md': 'Two tools' });
  const down = await project.report('claims', '--fix');
  expect([down.code, getRuleIds(down)]).toEqual([2, ['probe/crashed', 'claim/unchecked']]);
  expect([listStates(down), project.read('README.md')]).toEqual([Array(3).fill('unchecked'), 'Two tools']);

  const profiles = { keyless: { command: 'node absent.js' }, keyed: {} };
  const open = [{ classes: { keyless: ['a'] } }, { headers: { etag: false } }, { includes: ['a'] }];
  const keyed = open.map((claim) => ({ ...claim, profile: 'keyed' }));
  project.write({ 'menulock.yml': config(keyed, { profiles }) });
  const partly = await project.report('claims');
  expect([partly.code, listStates(partly)]).toEqual([2, ['unchecked', 'unchecked', 'holds']]);
});

test('a claim that the control passes proves nothing, and neither does a control that does not start', async () => {
  const claims = [{ includes: ['a'] }, { includes: ['b'] }];
  const files = { 'liar.json': menu('a') };
  const project = projectWithClaims(menu('a', 'b'), claims, { control: 'node server.mjs liar.json' }, files);
  const weak = await project.report('claims');
  expect([weak.code, listStates(weak)]).toEqual([1, ['unproven', 'holds']]);
  expect(listLocations(weak)).toEqual(['claim/unproven menulock.yml:4']);

  project.remove('liar.json');
  const dead = await project.report('claims');
  expect([dead.code, listStates(dead), getRuleIds(dead)]).toEqual([2, ['unchecked', 'unchecked'], ['claim/unchecked']]);
  expect(dead.findings[0].message).toMatch(/^2 claims could not be checked\. The control .* exited with code 1/);
});

test('a config with missing or invalid claims is rejected before any server starts', async () => {
  const project = projectWithClaims(
    menu('a'),
    [],
    {},
    { 'menulock.yml': 'servers: { notes: { command: node server.mjs } }' },
  );
  const expectRejection = async () => {
    const { code, stderr } = await project.run('claims');
    expect([code, project.has('boots.log')]).toEqual([2, false]);
    return stderr;
  };
  expect(await expectRejection()).toMatch('No claims to check');
  project.write({ 'menulock.yml': config([{ profile: 'keyles', includes: ['a'] }], { profiles: PROFILES }) });
  expect(await expectRejection()).toMatch('menulock.yml:4: `notes` has no profile `keyles`. Did you mean `keyless`?');

  const bad = [
    [{}, 'claims nothing'],
    [{ includes: ['a'], stateless: true }, 'a separate entry'],
    [{ count: 'tools' }, 'needs `file` and `pattern`'],
    [{ ...COUNT, pattern: '\\d+' }, 'needs a group'],
    [{ ...COUNT, pattern: '(' }, 'not a regular expression'],
    [{ cache: {} }, 'could not fail'],
    [{ order: ['a'] }, 'two tools or more'],
    [{ includes: ['a'], file: 'x' }, 'is only valid with `count`'],
    [{ include: ['a'] }, 'Did you mean `includes`'],
  ];
  project.write({ 'menulock.yml': config(bad.map(([claim]) => claim)) });
  const stderr = await expectRejection();
  bad.forEach(([, cause], index) => expect(stderr).toMatch(new RegExp(`menulock.yml:${index + 4}: .*${cause}`)));
});
