// Prints the comment for a pull request that takes the notes server from v1.js to v2.js. Needs only Node and git.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const repository = fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-demo-'));

// Whatever the user's git is set to do (sign, run hooks, work in another repository), it does not do it here.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: path.join(repository, 'no-config'),
  GIT_CONFIG_NOSYSTEM: '1',
};

function run(program, args, expected = 0) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: repository, env, encoding: 'utf8' });
  if (status === expected) return stdout;
  throw new Error(`${[program, ...args].join(' ')} failed: ${error?.message ?? stdout + stderr}`);
}

const git = (...args) => run('git', ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com', ...args]);
const menulock = (args, expected) => run(process.execPath, [here('../dist/cli.cjs'), ...args], expected);

function commitVersion(version) {
  console.error(`Recording the menu of examples/notes/${version}.js`);
  const config = { servers: { notes: { command: [process.execPath, here(`notes/${version}.js`)] } } };
  fs.writeFileSync(path.join(repository, 'menulock.yml'), JSON.stringify(config));
  menulock(['snapshot']);
  git('add', '--all');
  git('commit', '--message', version);
}

try {
  git('init', '--initial-branch=main');
  commitVersion('v1');
  git('switch', '--create', 'pull-request');
  commitVersion('v2');
  const comment = menulock(['check', '--format', 'markdown'], 1);
  console.error('The check fails, and the pull request gets this comment:\n');
  process.stdout.write(comment);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  fs.rmSync(repository, { recursive: true, force: true });
}
