import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { fromRoot, Project, getRuleIds, tool } from '../../support/project.js';
import { Registry, serverFiles } from '../../support/registry.js';

let registry;
beforeEach(async () => (registry = await Registry.start()));
afterEach(() => registry.stop());

const release = (version, tools, { manifest, ...rest } = {}) => {
  const server = serverFiles(tools, rest);
  return registry.publish({
    name: '@acme/notes',
    version,
    ...server,
    manifest: { ...server.manifest, ...manifest },
    ...rest,
  });
};

function createProject(files) {
  const project = new Project(files);
  project.temp = new Project().dir;
  Object.assign(project.env, registry.env, { TMPDIR: project.temp });
  return project;
}
const listLeftovers = (project) => fs.readdirSync(project.temp).filter((name) => name.startsWith('menulock-'));

test('installs a tag once for all profiles, with scripts off, and records the artifact', async () => {
  registry.publish({ name: 'zod', version: '4.1.0' });
  const project = createProject({
    'menulock.yml': `servers:
  notes:
    package: npm:@acme/notes
    args: ['\${FOLDER}']
    profiles: { keyless: {}, keyed: { env: { NOTES_KEY: not-a-real-key } } }`,
  });
  project.env.FOLDER = 'docs';
  const integrity = release('1.0.0', [tool('search')], {
    keyed: [tool('buy')],
    prelude: 'tools[0].description = `Reads ${process.argv[2]} from ${import.meta.dirname}.`;',
    manifest: {
      dependencies: { zod: '^4' },
      scripts: { postinstall: `node -e "fs.writeFileSync('${project.path('ran')}', '')"` },
    },
  });
  release('2.0.0', [], { tag: 'next' });

  const report = await project.report('snapshot');
  const artifact = {
    name: '@acme/notes',
    version: '1.0.0',
    integrity,
    dependencies: { zod: ['4.1.0'] },
    spec: 'npm:@acme/notes@1.0.0',
  };
  expect(report.servers.map((server) => server.artifact)).toEqual([artifact, artifact]);
  expect(report.notes.filter((note) => note.includes('give `npm:@acme/notes@1.0.0`'))).toHaveLength(1);
  expect(registry.requests.filter((path) => path.endsWith('notes/-/1.0.0.tgz'))).toHaveLength(1);
  expect(project.readJson('snapshots/notes.keyed.json').tools.map(({ name }) => name)).toEqual(['buy', 'search']);
  expect(project.readJson('snapshots/notes.keyless.json').tools[0].description).toBe(
    'Reads docs from ${install}/node_modules/@acme/notes.',
  );
  expect([project.has('ran'), listLeftovers(project)]).toEqual([false, []]);

  await project.run('tokens', '--server', 'notes.keyed', '--install-scripts');
  expect(project.has('ran')).toBe(true);
});

test("diffs two releases, through the project's own npm settings", async () => {
  release('1.0.0', [tool('search'), tool('export')]);
  release('1.1.0', [tool('search')]);
  const project = createProject({ '.npmrc': `@acme:registry=${registry.url}\n` });
  project.env.npm_config_registry = `${registry.url}elsewhere/`;

  const report = await project.report('diff', 'npm:@acme/notes@~1.0', 'npm:@acme/notes@1');
  expect([report.code, getRuleIds(report)]).toEqual([1, ['tool/removed']]);
  expect(report.servers[0]).toMatchObject({ oldArtifact: { version: '1.0.0' }, artifact: { version: '1.1.0' } });

  const missing = await project.report('diff', 'npm:@acme/notes@1.0.0', 'npm:@acme/notes@9');
  expect([missing.code, getRuleIds(missing)]).toEqual([2, ['package/not-installed']]);
  expect(missing.findings[0].message).toContain('`npm:@acme/notes@9` or one of its dependencies was not found');
});

test('a working tree is served as it would be published: built, without unlisted files or its lockfile', async () => {
  for (const version of ['3.0.0', '3.9.0']) registry.publish({ name: 'zod', version });
  const { files, manifest } = serverFiles([tool('search')]);
  const published = {
    ...manifest,
    name: 'notes',
    version: '0.1.0',
    dependencies: { zod: '^3' },
    scripts: { prepack: 'cp source.js main.js' },
    devEngines: { packageManager: { name: 'pnpm', onFail: 'download' } },
  };
  const project = createProject({
    'source.js': files['main.js'],
    'raw.js': files['raw.js'],
    'package.json': published,
    'package-lock.json': { lockfileVersion: 3, packages: { 'node_modules/zod': { version: '3.0.0' } } },
  });
  const complete = await project.report('lint', 'npm:.');
  expect([complete.code, complete.servers[0].artifact.dependencies]).toEqual([0, { zod: ['3.9.0'] }]);

  project.write({ 'package.json': { ...published, files: ['main.js'] } });
  const incomplete = await project.report('lint', '--package', 'npm:./');
  expect([incomplete.code, getRuleIds(incomplete)]).toEqual([2, ['probe/crashed']]);
  expect(incomplete.findings[0].quote).toContain('${install}/node_modules/notes/raw.js');
});

test.each(['location=global', 'global=true', 'workspaces=true\nworkspace=x'])(
  'installs into its own folder, and leaves global packages alone, under %j',
  async (settings) => {
    release('1.0.0', [tool('search')]);
    const kept = 'global/lib/node_modules/kept/package.json';
    const project = createProject({ '.npmrc': settings, [kept]: { name: 'kept', version: '1.0.0' } });
    // If this test fails, npm must not empty the machine's real global folder.
    project.env.npm_config_prefix = project.path('global');
    const { code } = await project.run('lint', 'npm:@acme/notes');
    expect([code, fs.readdirSync(project.path('global/lib/node_modules'))]).toEqual([0, ['kept']]);
  },
);

test('packs a workspace from its own npm script', async () => {
  const { files, manifest } = serverFiles([tool('search')]);
  const scripts = { menu: `node ${fromRoot('dist/cli.cjs')} lint npm:.` };
  const project = createProject({
    'package.json': { workspaces: ['x'] },
    'x/package.json': { ...manifest, name: 'x', version: '1.0.0', scripts },
    'x/main.js': files['main.js'],
    'x/raw.js': files['raw.js'],
  });
  const env = { ...process.env, ...project.env };
  const { stdout } = await promisify(execFile)('npm', ['run', 'menu', '--workspaces'], { cwd: project.dir, env });
  expect(stdout).toContain('Installed `x@1.0.0`');
});

test("an exact version is not taken from npm's cache while the registry is down", async () => {
  release('1.0.0', [tool('search')]);
  const project = createProject();
  expect((await project.run('lint', 'npm:@acme/notes@1.0.0')).code).toBe(0);
  await registry.stop();
  const down = await project.report('lint', 'npm:@acme/notes@1.0.0');
  expect([down.code, getRuleIds(down)]).toEqual([2, ['package/not-installed']]);
});

test('a package with several programs requires `--bin`', async () => {
  release('1.0.0', [tool('search')], { manifest: { bin: { serve: 'main.js', admin: 'raw.js' } } });
  const project = createProject();
  const unchosen = await project.report('lint', 'npm:@acme/notes@1.0.0');
  expect([unchosen.code, unchosen.findings[0].quote]).toEqual([2, 'Its programs: admin, serve.']);
  expect((await project.report('lint', 'npm:@acme/notes@1.0.0', '--bin', 'serve')).code).toBe(0);
});

test('an interrupted run leaves no install behind', async () => {
  const project = createProject();
  release('1.0.0', [], {
    prelude: "process.kill(process.ppid, 'SIGINT'); await new Promise(() => setInterval(() => {}, 99));",
  });
  const { signal } = await project.run('lint', 'npm:@acme/notes@1.0.0');
  expect([signal, listLeftovers(project)]).toEqual(['SIGINT', []]);
});

test.each([
  [['lint', '--package', 'notes'], '`notes` is not a package'],
  [['lint', 'npm:--registry=x'], 'is not a package'],
  [['lint', 'npm:notes@github:acme/notes'], 'is not a package'],
  [['lint', '--bin', 'x', '--', 'node', 'x.js'], 'has `bin` and no `package`'],
  [['diff', 'a.json', 'b.json', '--install-scripts'], 'is for a package'],
  [['lint', '--config', 'both.yml'], 'has both `package` and `command`'],
])('rejects %j', async (args, message) => {
  const { code, stderr } = await createProject({ 'both.yml': 'servers: { a: { command: x, package: "npm:x" } }' }).run(
    ...args,
  );
  expect([code, stderr, registry.requests]).toEqual([2, expect.stringContaining(message), []]);
});

test('drift of a published package warns on a branch, and fails on a schedule or when the branch asks for it', async () => {
  release('1.0.0', [tool('search'), tool('export')]);
  const config = (spec) => ({ 'menulock.yml': `servers: { notes: { package: "npm:@acme/notes@${spec}" } }` });
  const project = createProject(config('latest'));
  await project.run('snapshot');
  const scheduled = createProject({
    ...config('latest'),
    'snapshots/notes.json': project.read('snapshots/notes.json'),
  });
  project.commit();
  project.git('switch', '--create', 'change');
  release('1.1.0', [tool('search', {}, { inputSchema: {} })]);

  const drifted = await project.report('check');
  expect(drifted.code).toBe(0);
  expect(drifted.findings).toMatchObject([
    { rule: 'snapshot/stale', severity: 'warning', message: expect.stringContaining('with 1 breaking change') },
  ]);
  expect(await scheduled.report('check').then((report) => [report.code, getRuleIds(report)[0]])).toEqual([
    1,
    'tool/removed',
  ]);

  project.write(config('1.1.0'));
  expect(await project.report('check').then((report) => [report.code, getRuleIds(report)[0]])).toEqual([
    1,
    'tool/removed',
  ]);

  project.write(config('latest'));
  await project.run('snapshot');
  expect(await project.report('check').then((report) => [report.code, getRuleIds(report)[0]])).toEqual([
    1,
    'tool/removed',
  ]);
});
