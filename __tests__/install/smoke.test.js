// The daily loop with the installed command. CI also runs this file on Windows and macOS, so it must assume no platform.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fromRoot, getRuleIds, Project } from '../support/project.js';
import { IS_WINDOWS, SHELL_ENV, testEachShell } from '../support/shells.js';

const SNAPSHOT = fs.readFileSync(fromRoot('snapshots/notes.json'), 'utf8');
const readExample = (file) => fs.readFileSync(fromRoot('examples/notes', file), 'utf8');

/** It stays when its input ends, and so does the process that it starts. */
const SERVER = `
import { spawn } from 'node:child_process';
import fs from 'node:fs';
const helper = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)'], { stdio: 'ignore', detached: true });
fs.appendFileSync('pids', process.pid + ' ' + helper.pid + ' ');
await import('./menu.js');
`;

function createProject(folder) {
  const project = new Project({
    '.gitignore': 'pids\n',
    'package.json': { type: 'module' },
    [`${folder}/server.js`]: SERVER,
    [`${folder}/menu.js`]: readExample('v1.js'),
    ...Object.fromEntries(['serve.js', 'tools.js'].map((file) => [`${folder}/${file}`, readExample(file)])),
  });
  project.env = { ...SHELL_ENV };
  project.commit();
  return project;
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may collect an orphan that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Call this right after the run, because Windows soon gives the ids to other processes. */
async function expectNoProcessLeft(project) {
  const pids = project.read('pids').trim().split(' ').map(Number);
  project.remove('pids');
  // A killed process takes a moment to end.
  for (let tries = 0; tries < 100 && pids.some(isRunning); tries++) await setTimeout(50);
  expect(pids.filter(isRunning)).toEqual([]);
}

test('init writes the same files on every platform, and they pass in a checkout with CRLF', async () => {
  const project = createProject('src');
  const init = await project.run('init', '--uses', 'acme/menulock@v1', '--', 'node', path.join('src', 'server.js'));
  expect(init).toMatchObject({ code: 0 });
  await expectNoProcessLeft(project);
  expect(project.read('menulock.yml')).toContain('\n    command: node src/server.js\n');
  expect(project.read('.github/workflows/menulock.yml')).not.toMatch(/[\\\r]/);
  // Only a newly recorded snapshot has this line.
  expect(project.read('snapshots/menu.json').replace(/ {2}"faultsVersion": \d+,\n/, '')).toBe(SNAPSHOT);

  project.commit();
  project.git('config', 'core.autocrlf', 'true');
  for (const file of ['snapshots', 'menulock.yml', 'src']) project.remove(file);
  project.git('checkout', '--', '.');
  expect(project.read('snapshots/menu.json')).toContain('\r\n');
  expect(await project.report('check', '--base', 'main')).toMatchObject({ code: 0, findings: [] });
  // On Windows, a command line has cmd.exe between menulock and the server.
  await expectNoProcessLeft(project);
});

describe('with the shims that npm installs', () => {
  const prefix = new Project();
  const env = {
    ...SHELL_ENV,
    PATH: `${IS_WINDOWS ? prefix.dir : prefix.path('bin')}${path.delimiter}${SHELL_ENV.PATH}`,
  };
  beforeAll(() => {
    const settings = { npm_config_prefix: prefix.dir, npm_config_cache: prefix.path('cache') };
    execSync('npm install --global --install-links --offline --no-audit .', {
      cwd: fromRoot(),
      env: { ...env, ...settings },
      stdio: 'pipe',
    });
  });

  function recordAndAccept(run) {
    const project = createProject('my server');
    const shell = (line) => run(line, { cwd: project.dir, env });
    const server = '--snapshot "@menus/a,b.json" "--" node "my server/server.js"';
    const check = (format) => shell(`menulock check --base main --format ${format} ${server}`);
    project.write({ '@menus/a,b.json': SNAPSHOT });
    project.commit();
    project.write({ 'my server/menu.js': readExample('v2.js') });

    const failed = check('json');
    expect(failed).toMatchObject({ status: 1 });
    const { findings } = JSON.parse(failed.stdout);
    // An `accept` entry that is written on one platform must match on the others.
    expect(findings.filter(({ fails, command }) => fails && !command).map(({ id }) => id)).toEqual([
      '1145edf9',
      '29afd020',
    ]);

    expect(shell(findings.find(({ rule }) => rule === 'snapshot/stale').command)).toMatchObject({ status: 0 });
    const [accept] = /menulock accept .*"WHY"/.exec(check('text').stdout);
    expect(shell(accept.replace('WHY', 'No client uses it yet'))).toMatchObject({ status: 0 });
    const passed = check('json');
    expect(passed).toMatchObject({ status: 0 });
    expect(getRuleIds(JSON.parse(passed.stdout))).not.toContain('snapshot/stale');
  }

  // Outside Windows, bash and zsh get the same commands as sh.
  const omitted = IS_WINDOWS ? [] : ['bash', 'zsh'];
  testEachShell('a break fails, and the printed commands record and accept it', recordAndAccept, omitted);
});
