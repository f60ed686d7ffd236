import { Project } from '../../support/project.js';
import { readPids, projectServing, record, recordRaw, RUN_SERVER, findSurvivors, until } from './support.js';

const withConfig = (project, notes) => project.write({ 'menulock.yml': { servers: { notes } } }) ?? project;

describe('starting', () => {
  const echo = ({ serve }) => serve({ instructions: JSON.stringify([process.env.MODE, ...process.argv.slice(2)]) });

  test('a command string is read by a shell', async () => {
    const project = withConfig(projectServing(echo), {
      command: `true && MODE=on node server.mjs 'a b' "c'd" e\\ f\n`,
    });
    await record(project);
    expect(JSON.parse(project.readJson('snapshots/notes.json').instructions)).toEqual(['on', 'a b', "c'd", 'e f']);
  });

  test('an argument list is not read by a shell', async () => {
    const { menu } = await record(projectServing(echo), ...RUN_SERVER, '$PATH', 'a; b', '*');
    expect(JSON.parse(menu.instructions)).toEqual([null, '$PATH', 'a; b', '*']);
  });

  test("the server gets its toolchain's variables and the given ones, and none of the job's", async () => {
    const project = projectServing(({ serve }) => serve({ instructions: Object.keys(process.env).sort().join(' ') }));
    Object.assign(project.env, { GITHUB_TOKEN: 'a', INPUT_ENV: 'b', NPM_TOKEN: 'c', JAVA_HOME: 'd', https_proxy: 'e' });
    const { menu } = await record(project, '--env', 'GIVEN=1', ...RUN_SERVER);
    expect(menu.instructions.replace(/ __CF\w+/, '')).toBe(
      'GIVEN HOME JAVA_HOME MENULOCK_PROCESS_ID PATH PYTHONHASHSEED XDG_CONFIG_HOME https_proxy',
    );
  });
});

describe('failing', () => {
  // This timeout is longer than the test's own, which shows that nothing waits for it.
  const LONG_TIMEOUT = ['--timeout', '600'];

  test('a crash reports the command, the exit code and the end of stderr', async () => {
    const { code, wire, menu } = await recordRaw(
      () => {
        for (let line = 1; line <= 300; line++) console.error(`\x1b[31mline ${line}\x1b[0m`);
        process.exitCode = 3;
      },
      {},
      ...LONG_TIMEOUT,
    );
    expect({ code, menu }).toEqual({ code: 2, menu: undefined });
    expect(wire).toMatchObject([
      { rule: 'probe/crashed', message: expect.stringContaining('server.mjs` exited with code 3') },
    ]);
    expect(wire[0].quote).toMatch(/^line 286\n[^]*\nline 300$/);
  });

  test('a crash is detected while a grandchild keeps the pipes open, and the grandchild is killed', async () => {
    const { wire, project } = await recordRaw(
      ({ fs, spawn }) => {
        fs.appendFileSync('pids', `${spawn('sleep', ['600'], { stdio: 'inherit' }).pid}\n`);
        process.exit(1);
      },
      {},
      ...LONG_TIMEOUT,
    );
    expect(wire).toMatchObject([{ rule: 'probe/crashed' }]);
    expect(await findSurvivors(project)).toEqual([]);
  });

  test('an exit in the middle of a message is a crash, not stray output', async () => {
    const { wire } = await recordRaw(({ serve, fs }) => {
      const die = () => fs.writeSync(1, '{"jsonrpc":"2.0","id":2,"res') && process.kill(process.pid, 'SIGKILL');
      serve({ 'tools/list': die });
    });
    expect(wire).toMatchObject([
      { message: expect.stringContaining('killed by SIGKILL before it answered `tools/list`') },
    ]);
  });

  test('a missing program, shell command or folder is named', async () => {
    const reports = await Promise.all([
      record(new Project(), ...LONG_TIMEOUT, '--', 'no-such-server'),
      record(withConfig(new Project(), { command: 'no-such-server --stdio' })),
    ]);
    for (const { code, wire } of reports) {
      expect(code).toBe(2);
      expect(wire).toMatchObject([{ rule: 'probe/not-started', message: expect.stringContaining('no-such-server') }]);
    }
    const { code, stdout, stderr } = await withConfig(new Project(), { command: 'node', cwd: 'gone' }).run('snapshot');
    expect({ code, output: stdout + stderr }).toEqual({
      code: 2,
      output: expect.stringContaining('The folder gone does not exist'),
    });
  });
});

describe('no process outlives the run', () => {
  /** The server and its two children ignore EOF and SIGTERM. One child leaves the process group. */
  function stubborn({ serve, stayAlive, fs, spawn, data }) {
    process.on('SIGTERM', () => {});
    stayAlive();
    for (const detached of [false, true]) {
      const child = spawn('sh', ['-c', 'trap "" TERM; exec sleep 600'], { detached, stdio: 'ignore' });
      fs.appendFileSync('pids', `${child.pid}\n`);
    }
    if (data.serves) serve();
  }

  test('on success', async () => {
    const project = withConfig(projectServing(stubborn, { serves: true }), { command: 'node server.mjs; true' });
    expect((await record(project)).code).toBe(0);
    expect(readPids(project).length).toBeGreaterThanOrEqual(6);
    expect(await findSurvivors(project)).toEqual([]);
  });

  const onLinux = process.platform === 'linux' ? test : test.skip;

  onLinux.each(['exits at once', 'forks twice', 'starts it on exit', 'clears its environment'])(
    'a detached helper of a server that %s',
    async (how) => {
      const { project } = await recordRaw(async ({ serve, sleep, fs, spawn, data }) => {
        function start(env) {
          const child = spawn('/bin/sleep', ['600'], { detached: true, stdio: 'ignore', env });
          child.unref();
          fs.appendFileSync('pids', `${child.pid}\n`);
        }
        if (data === 'forks twice') {
          const shell = spawn('sh', ['-c', 'sleep 600 & echo $! >> pids'], { detached: true, stdio: 'ignore' });
          await new Promise((resolve) => shell.on('exit', resolve));
          return serve();
        }
        if (data === 'starts it on exit') return serve().on('close', () => start());
        start(data === 'clears its environment' ? {} : undefined);
        if (data === 'clears its environment') await sleep(2000);
        process.exit(1);
      }, how);
      expect(readPids(project).length).toBeGreaterThanOrEqual(4);
      expect(await findSurvivors(project)).toEqual([]);
    },
  );

  test('on a timeout', async () => {
    const { code, wire, project } = await recordRaw(stubborn, {}, '--timeout', '2');
    expect(code).toBe(2);
    expect(wire).toMatchObject([{ rule: 'probe/timeout', message: expect.stringContaining('within 2 seconds') }]);
    expect(await findSurvivors(project)).toEqual([]);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGUSR2'])('on %s', async (signal) => {
    const project = projectServing(stubborn);
    const run = project.run('snapshot', '--timeout', '600', ...RUN_SERVER);
    await until(() => readPids(project).length === 6);
    run.child.kill(signal);
    expect(await run).toMatchObject({ signal, stdout: '' });
    expect(await findSurvivors(project)).toEqual([]);
  });
});
