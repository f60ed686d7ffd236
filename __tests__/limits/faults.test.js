import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { getEntryNames, projectServing, record, SNAPSHOT, findSurvivors } from '../io/probe/support.js';
import { CLI, Project, runNode, tool } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';
import { capped, over, TRANSPORTS } from './support.js';

/** Answers `tools/list` in the way that `data` names, on stdout or in an event stream. */
function faulty({ serve, serveHttp, sleep, SILENCE, data }) {
  const flood = (stream, text) => stream.write(text, (error) => error || setImmediate(flood, stream, text));
  const toLine = (message) => JSON.stringify({ jsonrpc: '2.0', ...message });
  async function answer(stream, id, [before, after]) {
    const reply = (rest) => before + toLine({ id, result: { tools: [{ name: 'é😀' }], ...rest } }) + after;
    const endless = (message) => flood(stream, (before + toLine(message) + after).repeat(100));
    if (data === 'line') stream.write(before, () => flood(stream, 'x'.repeat(2 ** 20)));
    if (data === 'notifications') endless({ method: 'notifications/message', params: { data: 'x'.repeat(9999) } });
    if (data === 'requests') endless({ id: 'a', method: 'ping' });
    if (data === 'trickle') setInterval(() => stream.write(' '), 50);
    if (data === 'death') stream.write(reply().slice(0, 40), () => process.kill(process.pid, 'SIGKILL'));
    if (data === 'cursors') stream.write(reply({ tools: Array(500).fill({ name: 'a' }), nextCursor: `${id}` }));
    if (data === 'latin1') stream.write(Buffer.from(reply({ tools: [{ name: 'café' }] }), 'latin1'));
    if (data === 'stderr') {
      flood(process.stderr, 'x'.repeat(2 ** 16));
      setTimeout(() => stream.write(reply()), 200);
    }
    for (const byte of data === 'bytes' ? Buffer.from(reply()) : []) await sleep(2, stream.write(Buffer.of(byte)));
  }
  if (!process.env.PORT) {
    const lines = serve({ 'tools/list': () => SILENCE }).on('close', () => process.exit());
    return lines.on('line', (line) => {
      const { id, method } = JSON.parse(line);
      if (method === 'tools/list') answer(process.stdout, id, ['', '\n']);
    });
  }
  serveHttp({
    intercept: (_, response, { id, method }) =>
      method === 'tools/list' &&
      answer(response.writeHead(200, { 'content-type': 'text/event-stream' }), id, ['data: ', '\n\n']),
  });
}

describe.each(TRANSPORTS)('over %s', (transport) => {
  test.each([
    ['line', '96 MB'],
    ['notifications', '96 MB'],
    ['requests', '1,000 requests'],
    ['cursors', '50,000 entries'],
    ['trickle', 'within 2 seconds'],
    ['death', 'SIGKILL'],
  ])('a response that never ends (%s) is abandoned', async (fault, cause) => {
    const project = projectServing(faulty, fault);
    const flags = ['--timeout', fault === 'trickle' ? '2' : '100', ...(await over(transport))];
    expect(await capped(512, project, 'snapshot', ...flags)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining(cause),
      stderr: '',
    });
    expect(project.has(SNAPSHOT)).toBe(false);
    expect(await findSurvivors(project)).toEqual([]);
  });

  test.each([
    ['stderr', 'é😀'],
    ['bytes', 'é😀'],
    ['latin1', 'caf\ufffd'],
  ])('the menu is read despite unusual output (%s)', async (fault, name) => {
    const { code, menu } = await record(projectServing(faulty, fault), ...(await over(transport)));
    expect({ code, names: getEntryNames(menu.tools) }).toEqual({ code: 0, names: [name] });
  });

  test('names that are special in JavaScript or in a file system are treated as plain names', async () => {
    const names = ['../x', '__proto__', 'constructor', 'toString'];
    const buildMenu = (type) =>
      names.map((name) => tool(name, Object.fromEntries(names.map((key) => [key, { type }]))));
    const project = projectServing(({ serve, serveHttp, fs }) =>
      (process.env.PORT ? serveHttp : serve)({ tools: JSON.parse(fs.readFileSync('tools.json')) }),
    );
    project.write({ 'tools.json': buildMenu('string') });
    const { menu } = await record(project, ...(await over(transport)));
    expect(menu.tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties)])).toEqual(
      names.map((name) => [name, names]),
    );
    project.write({ 'tools.json': buildMenu('number') });
    const { code, findings } = await project.report('check', ...(await over(transport)));
    const changes = findings.filter(({ impact }) => impact === 'breaking' || impact === 'risky');
    expect(code).toBe(1);
    expect(
      changes.map(({ subject, path }) => `${subject.name} ${names.find((key) => path.includes(key))}`).sort(),
    ).toEqual(names.flatMap((name) => names.map((key) => `${name} ${key}`)));
  });
});

test('a word of 1 MB and a special token are counted, compared and truncated', async () => {
  const buildMenu = (letter) => ({
    tools: [tool('a', {}, { description: `<|endoftext|> ${letter.repeat(2 ** 20)}` })],
  });
  const project = new ServerProject(buildMenu('a'));
  await project.record(...SERVER);
  project.serve(buildMenu('b'));
  for (const format of ['text', 'markdown']) {
    const { code, stdout, stderr } = await capped(256, project, 'check', '--format', format, ...SERVER);
    expect({ code, stderr, isShort: stdout.length < 20_000 }).toEqual({ code: 1, stderr: '', isShort: true });
    expect(stdout).toMatch(/\d{3},\d{3} tokens/);
  }
});

describe('hidden characters', () => {
  const HIDDEN = /[\u202e\u200b\u{e0041}]/u;
  const text = 'a\u202eb\u200bc\u{e0041}';
  const tools = [tool(text, { [text]: { enum: [text] } }, { description: text })];

  test('are escaped in every format', async () => {
    const project = new Project({ before: tools, after: [tool(`${text}2`), tool('b', {}, { description: text })] });
    const formats = ['text', 'markdown', 'json', 'changelog', 'sarif', 'junit'];
    for (const args of [
      ...formats.map((format) => ['diff', 'before', 'after', '--format', format]),
      ['tokens', 'before'],
      ['lint', 'before'],
    ]) {
      const { stdout } = await project.run(...args);
      expect([args, stdout]).toEqual([args, expect.stringContaining('u202e')]);
      expect(stdout).not.toMatch(HIDDEN);
    }
  });

  test('are escaped in a snapshot, and one that contains them unescaped is not stale', async () => {
    const project = new ServerProject({ tools });
    await project.record(...SERVER);
    expect(project.read(SNAPSHOT)).not.toMatch(HIDDEN);
    expect(project.readJson(SNAPSHOT).tools).toEqual(tools);

    const raw = `${JSON.stringify(project.readJson(SNAPSHOT), null, 2)}\n`;
    project.write({ [SNAPSHOT]: raw });
    const { findings } = await project.report('check', ...SERVER);
    expect(findings.filter(({ rule }) => rule.startsWith('snapshot/'))).toEqual([]);
    await project.record(...SERVER);
    expect(project.read(SNAPSHOT)).toBe(raw);
  });
});

describe('writing', () => {
  const large = { tools: [tool('a', {}, { description: 'word '.repeat(5000) })] };
  const inShell = ({ dir, env }, line, ...args) =>
    spawnSync('sh', ['-c', line, 'sh', process.execPath, CLI, ...args], { cwd: dir, env, encoding: 'utf8' });
  const listSnapshotFiles = (project) => fs.readdirSync(project.path('snapshots'));

  async function createStaleProject() {
    const project = new ServerProject({ tools: [tool('a')] });
    await project.record(...SERVER);
    project.serve(large);
    return [project, project.read(SNAPSHOT)];
  }

  test('a full disk leaves the old snapshot, and no temporary file', async () => {
    const [project, old] = await createStaleProject();
    const { status, stderr } = inShell(project, 'ulimit -f 8; "$@"', 'snapshot', ...SERVER);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('Nothing was changed') });
    expect([project.read(SNAPSHOT), listSnapshotFiles(project)]).toEqual([old, ['menu.json']]);
  });

  test('a kill in mid-write leaves the old snapshot, and the next run removes the temporary file', async () => {
    const [project, old] = await createStaleProject();
    project.write({
      'die.cjs': `const fs = require('node:fs');
        const write = fs.writeFileSync;
        fs.writeFileSync = (file, text, options) => {
          if (!String(file).includes('menu.json')) return write(file, text, options);
          write(file, text.slice(0, 100));
          process.kill(process.pid, 'SIGKILL');
        };`,
    });
    const options = { cwd: project.dir, env: project.env };
    expect((await runNode(['-r', './die.cjs', CLI, 'snapshot', ...SERVER], options)).signal).toBe('SIGKILL');
    expect([project.read(SNAPSHOT), listSnapshotFiles(project).length]).toEqual([old, 2]);
    await project.record(...SERVER);
    expect([project.readJson(SNAPSHOT).tools, listSnapshotFiles(project)]).toEqual([large.tools, ['menu.json']]);
  });

  test('a truncated report does not pass', () => {
    const args = ['diff', 'a', 'a', '--format', 'json'];
    const { status, stderr } = inShell(new Project({ a: large }), 'ulimit -f 1; "$@" > out', ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write the report')]);
  });

  (fs.existsSync('/dev/full') ? test : test.skip)('a report that cannot be written does not pass', () => {
    const { status, stderr } = inShell(new Project({ a: large }), '"$@" > /dev/full', 'diff', 'a', 'a');
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot write the report') });
  });

  test.each([
    [0, 'a'],
    [1, 'none'],
  ])('a closed pipe leaves the exit code at %i', async (code, after) => {
    const run = new Project({ a: large, none: [] }).run('diff', 'a', after);
    run.child.stdout.destroy();
    expect(await run).toMatchObject({ code, stderr: '' });
  });
});
