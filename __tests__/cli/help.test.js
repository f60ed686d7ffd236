import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { COMMANDS } from '../../src/commands/command.ts';
import { configSchema } from '../../src/config/json-schema.ts';
import '../../src/features/register.ts';
import { CLI, fromRoot, Project, runNode, tool } from '../support/project.js';
import { ServerProject } from '../support/served.js';

test('each command has a page of help, whose examples use only its options', async () => {
  const project = new Project();
  const { stdout } = await project.run('--help');
  const names = [...stdout.split('Examples')[0].matchAll(/^ {2}menulock (\w+)/gm)].map(([, name]) => name);
  expect(names).toEqual(COMMANDS.filter(({ hidden }) => !hidden).map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(['check', 'init']));
  for (const name of names) {
    const [options, examples] = (await project.run(name, '--help')).stdout.split('Examples');
    expect(examples).toContain(`menulock ${name} `);
    for (const flag of examples.match(/--\w[\w-]*/g) ?? []) expect(options).toContain(`\n  ${flag} `);
  }
});

describe('in a terminal', () => {
  // util-linux's `script` runs a command in a pseudo-terminal.
  const hasScript = spawnSync('script', ['--version']).status === 0;
  function inTerminal(env, prelude = '') {
    const project = new ServerProject(
      { tools: [tool('search')] },
      { 'slow.mjs': `${prelude} await import('./server.mjs');` },
    );
    const command = `node "${CLI}" lint -- node slow.mjs`;
    const options = { cwd: project.dir, env: { ...project.env, TERM: 'xterm', ...env }, encoding: 'utf8' };
    return spawnSync('script', ['-qec', command, '/dev/null'], options).stdout;
  }

  (hasScript ? test : test.skip)('long work shows progress, and colour honours NO_COLOR', () => {
    const slow = inTerminal({}, 'await new Promise((resolve) => setTimeout(resolve, 1500));');
    expect(slow).toContain(' s  Reading the menu of `menu`\r\x1b[K\x1b[');
    expect(inTerminal({ NO_COLOR: '1' }).replaceAll('\x1b[K', '')).not.toContain('\x1b');
  });
});

test("dist/ has the config's JSON Schema", () => {
  expect(JSON.parse(fs.readFileSync(fromRoot('dist/menulock.schema.json'), 'utf8'))).toEqual(configSchema());
});

describe('the command line', () => {
  const project = new Project({ 'menu.json': { tools: [tool('search')] } });

  test.each([
    [['--format', 'json', 'lint', 'menu.json']],
    [['--verbose', '--format=json', 'lint', 'menu.json']],
    [['lint', '--format', 'text', 'menu.json', '--format', 'json']],
  ])('takes options anywhere, and the last of a repeated one: %j', async (args) => {
    expect(JSON.parse((await project.run(...args)).stdout)).toMatchObject({ command: 'lint' });
  });

  test.each([[['help', 'diff']], [['--help', 'diff']], [['diff', '-h']]])('%j shows the help', async (args) => {
    expect(await project.run(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining('menulock diff OLD') });
  });

  test('does not repeat the value of an unknown option', async () => {
    const { code, stderr } = await project.run('check', "--token=it's-secret");
    expect([code, stderr]).toEqual([2, expect.stringContaining('Unknown option `--token`.')]);
    expect(stderr).not.toContain('secret');
  });

  test('says how to get the stack of an unexpected error', async () => {
    project.write({ 'crash.cjs': "JSON.stringify = () => { throw new TypeError('Broken'); };" });
    const run = (env) =>
      runNode(['--require', './crash.cjs', CLI, 'lint', 'menu.json'], {
        cwd: project.dir,
        env: { ...project.env, ...env },
      });
    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringMatching(/Broken\n.*MENULOCK_DEBUG=1/) });
    expect((await run({ MENULOCK_DEBUG: '1' })).stderr).toMatch(/TypeError: Broken\n +at .*\n +at .*engine\.cjs/);
  });
});
