import fs from 'node:fs';
import { Project, tool } from '../../support/project.js';
import { Registry, serverFiles } from '../../support/registry.js';

const SLOW = 180_000;
const [read, write, sum] = [tool('read'), tool('write'), tool('=SUM(1);@me|<b>\x1b[2J##[x]')];
const crash = { prelude: 'throw new Error("no database");' };

let registry;
beforeEach(async () => (registry = await Registry.start()));
afterEach(() => registry.stop());

const publish = (version, tools, { time, ...rest } = {}) =>
  registry.publish({ name: 'notes', version, time, ...serverFiles(tools, rest) });

function project() {
  const here = new Project();
  Object.assign(here.env, registry.env, { XDG_CACHE_HOME: here.path('home') });
  return here;
}

const listCacheEntries = (here, folder = 'home/menulock/history') =>
  fs.readdirSync(here.path(folder)).map((name) => `${folder}/${name}`);
const column = ({ versions }, key) => versions.map((version) => version[key]);

test(
  'shows the history of a package in every format, and installs each version once',
  async () => {
    publish('0.9.0', [read, sum], { time: '2025-01-01' });
    const integrity = publish('0.9.1', [read], { time: '2025-02-01' });
    publish('0.10.0', [read], crash);
    publish('1.0.0-rc.1', [read]);
    publish('1.0.0', [write]);
    const here = project();

    const first = await here.report('history', 'npm:notes');
    expect(first.code).toBe(0);
    expect(first.stderr).toMatch(/4 versions\. This runs third-party code[^]*\[4\/4\]/);
    expect(first.versions).toMatchObject([
      { version: '0.9.0', published: '2025-01-01T00:00:00.000Z', tools: 2, cached: false, changes: [] },
      { version: '0.9.1', artifact: { integrity }, bump: { needed: 'major', taken: 'minor', tooSmall: true } },
      { version: '0.10.0', tools: null, failure: { rule: 'probe/crashed' } },
      { version: '1.0.0', previous: '0.9.1', bump: { needed: 'major', taken: 'major', tooSmall: false } },
    ]);
    expect(first.versions[1].tokenDelta).toBe(first.versions[1].tokens - first.versions[0].tokens);
    expect(first.notes).toEqual([expect.stringContaining('1 pre-release')]);

    const [text, markdown, csv] = await Promise.all(
      ['text', 'markdown', 'csv'].map((format) => here.run('history', 'npm:notes', '--format', format)),
    );
    for (const { code, stderr, stdout } of [text, markdown, csv]) {
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      expect(stdout).toContain('Error: no database');
      expect(stdout).not.toContain('\x1b');
      expect(stdout).not.toContain('##[');
    }
    expect(text.stdout).toMatch(/^0\.9\.1 +2025-02-01 +1 +~\d+ +−\d+ +█+ +1 breaking, bump too small$/m);
    expect(text.stdout).toContain('needs a minor bump, as this is 0.x');
    expect(markdown.stdout).toMatch(/^\| `0\.10\.0` \|.*\| failed \|$/m);
    expect(markdown.stdout.replace(/`[^`\n]*`/g, '')).not.toMatch(/@me|<b>/);
    expect(csv.stdout.trimEnd().split('\n')).toHaveLength(5);
    expect(csv.stdout).toMatch(/^0\.9\.1,2025-02-01T[^,]*,ok,1,\d+,0\.9\.0,-\d+,1,0,0,0,major,minor,true,/m);
    expect(csv.stdout).toContain(";'@me");

    // Truncate one entry, and edit another so that it still parses.
    const [truncated, edited] = ['0.9.0', '1.0.0'].map((version) =>
      listCacheEntries(here).find((file) => here.read(file).includes(`"version":"${version}"`)),
    );
    here.write({
      [truncated]: here.read(truncated).slice(0, 200),
      [edited]: here.read(edited).replaceAll('write', 'wrote'),
    });
    const repaired = await here.report('history', 'npm:notes');
    expect(column(repaired, 'cached')).toEqual([false, true, true, false]);
    expect(column(repaired, 'changes')).toEqual(column(first, 'changes'));
    expect(repaired.versions[1].installedAt).toBe(first.versions[1].installedAt);

    const withPrerelease = await here.report('history', 'npm:notes@>=1.0.0-0');
    expect(column(withPrerelease, 'version')).toEqual(['1.0.0-rc.1', '1.0.0']);
    expect(column(withPrerelease, 'cached')).toEqual([false, true]);
    const failed = await here.report('history', 'npm:notes', '--range', '<1', '--last', '1');
    expect(failed).toMatchObject({ code: 2, complete: false, versions: [{ version: '0.10.0' }] });
  },
  SLOW,
);

test(
  "shows what today's dependencies do to an old version, and what it served when it was published",
  async () => {
    const zod = (version, time, schema) =>
      registry.publish({ name: 'zod', version, time, files: { 'index.js': `module.exports = ${schema};` } });
    zod('3.0.0', '2024-01-01', '{ type: "object" }');
    zod('4.0.0', '2025-06-01', '{}');
    const { files, manifest } = serverFiles([read], {
      prelude: 'tools[0].inputSchema = (await import("zod")).default;',
    });
    const release = { name: 'notes', files, manifest: { ...manifest, dependencies: { zod: '*' } } };
    registry.publish({ ...release, version: '1.0.0', time: '2025-01-01' });
    const here = project();

    const { stdout } = await here.run('history', 'npm:notes');
    expect(stdout).toMatch(/with `zod@4\.0\.0`\n +hollow +1 input schema is empty/);

    registry.publish({ ...release, version: '1.0.1' });
    const then = await here.report('history', 'npm:notes', '--as-published');
    expect(then.versions).toMatchObject([
      { artifact: { dependencies: { zod: ['3.0.0'] } }, resolvedAsOf: '2025-01-01T01:00:00.000Z', faults: [] },
      { artifact: { dependencies: { zod: ['4.0.0'] } } },
    ]);
    expect(column(then, 'hollow')).toEqual([[], ['read']]);
    expect(then.notes).toEqual([expect.stringContaining('no date for `1.0.1`')]);
  },
  SLOW,
);

test(
  'caches each set of launch options separately, and caches no secret and no timeout',
  async () => {
    const prelude = `tools[0].description = [process.env.NOTES_KEY, ...process.argv.slice(2)].join();
      if (process.argv[2] === 'hang') await new Promise(() => setInterval(() => {}, 1000));`;
    publish('1.0.0', [read], { keyed: [write], prelude });
    const here = project();
    const run = async (...args) => (await here.report('history', 'npm:notes', '--cache', 'kept', ...args)).versions[0];

    const started = await Promise.all([
      run(),
      run('--env', 'NOTES_KEY=not-a-real-key-123'),
      run('--timeout', '1', '--', 'hang'),
    ]);
    expect(started).toMatchObject([{ tools: 1 }, { tools: 2 }, { failure: { rule: 'probe/timeout' } }]);
    expect(listCacheEntries(here, 'kept')).toHaveLength(2);
    expect(listCacheEntries(here, 'kept').map(here.read).join()).not.toContain('not-a-real-key-123');

    expect(await run()).toMatchObject({ tools: 1, cached: true });
    expect(await run('--fresh')).toMatchObject({ tools: 1, cached: false });
    publish('1.0.0', [read, write, tool('more')]);
    expect(await run()).toMatchObject({ tools: 3, cached: false });
  },
  SLOW,
);

test(
  'resumes a run that was interrupted',
  async () => {
    const versions = ['1.0.0', '1.0.1', '1.0.2', '1.0.3', '1.0.4'];
    versions.forEach((version) => publish(version, [read]));
    const here = project();
    const running = here.run('history', 'npm:notes');
    running.child.stderr.on('data', (text) => text.includes('[1/5]') && running.child.kill('SIGINT'));
    expect((await running).signal).toBe('SIGINT');

    const resumed = await here.report('history', 'npm:notes');
    expect(column(resumed, 'version')).toEqual(versions);
    expect(new Set(column(resumed, 'cached'))).toEqual(new Set([true, false]));
  },
  SLOW,
);

test(
  'is incomplete when the registry fails, and rejects invalid usage',
  async () => {
    const gone = await Registry.start();
    await gone.stop();
    publish('1.0.0', [read]);
    const { files, manifest } = serverFiles([read]);
    const dependencies = { far: `${gone.url}far.tgz` };
    registry.publish({ name: 'notes', version: '1.1.0', files, manifest: { ...manifest, dependencies } });
    const here = project();
    here.write({ file: '' });

    const partial = await here.report('history', 'npm:notes');
    expect(partial).toMatchObject({ code: 2, complete: false, versions: [{ tools: 1 }, { tools: null }] });
    expect(listCacheEntries(here)).toHaveLength(1);
    expect((await here.run('history', 'npm:notes')).stdout).toMatch(/failed +.*\n +│ .*ECONNREFUSED/);

    const usageErrors = [
      [['notes'], 'is not the name of a published package'],
      [['npm:./here'], 'is not the name of a published package'],
      [['npm:notes@latest'], 'is not a valid version range'],
      [['npm:notes@1', '--range', '2'], 'Remove one'],
      [['npm:notes', '--last', '0'], '`--last` cannot be `0`'],
      [['npm:notes', '--format', 'sarif'], '`--format` cannot be'],
      [['npm:notes', '--cache', 'file'], 'Cannot create the cache folder'],
      [['npm:notes@^7'], 'no version in `^7`. The newest: `1.0.0` and `1.1.0`'],
      [['npm:other'], 'Check the name'],
    ];
    for (const [args, words] of usageErrors)
      expect(await here.run('history', ...args)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining(words),
      });

    await registry.stop();
    expect(await here.run('history', 'npm:notes')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('reaches its registry'),
    });
  },
  SLOW,
);

test(
  'gives up on a registry that keeps failing, and continues if the cache cannot be written',
  async () => {
    const gone = await Registry.start();
    await gone.stop();
    publish('1.0.0', [read]);
    const manifest = { dependencies: { far: `${gone.url}far.tgz` } };
    for (let patch = 0; patch < 8; patch++) registry.publish({ name: 'notes', version: `2.0.${patch}`, manifest });
    const here = project();

    const stopped = await here.report('history', 'npm:notes@2');
    expect(stopped.code).toBe(2);
    expect(stopped.versions.length).toBeGreaterThanOrEqual(3);
    expect(stopped.notes).toContainEqual(
      expect.stringMatching(/^Skipped because the registry kept failing.*`2\.0\.7`/),
    );

    await here.run('history', 'npm:notes@1');
    const [entry] = listCacheEntries(here);
    fs.rmSync(here.path(entry));
    fs.mkdirSync(here.path(entry));
    expect(await here.report('history', 'npm:notes@1')).toMatchObject({
      code: 0,
      versions: [{ tools: 1, cached: false }],
      notes: [expect.stringContaining('Not every version was cached')],
    });
  },
  SLOW,
);
