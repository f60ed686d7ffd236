// A whole check in a git repository, beside a script that only lists the same server's tools.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, fromRoot, race, run, scratch } from './support.js';

const ROUNDS = 41;
const LIMITS = { unchanged: 1.7, changed: 2.2, version: 1.5 };

const serverOf = (name) => [process.execPath, fromRoot('node_modules', name, 'dist/index.js'), scratch];
const SERVER = serverOf('filesystem-2026');

/** A branch that has recorded today's server, off a main that recorded `release`. */
function repository(name, release) {
  const cwd = path.join(scratch, name);
  fs.mkdirSync(cwd);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd });
  const record = (server) => {
    run([CLI, 'snapshot', '--', ...server], cwd);
    git('add', '.');
    git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=Record');
  };
  git('init', '--quiet', '--initial-branch=main');
  record(serverOf(release));
  git('switch', '--quiet', '--create', 'change');
  record(SERVER);
  return { cwd, args: [CLI, 'check', '--', ...SERVER] };
}

/** Returns whether each ratio is within its limit. */
export function checkSpeed() {
  const checks = [repository('unchanged', 'filesystem-2026'), repository('changed', 'filesystem-2025')];
  const [same, different] = checks.map(({ args, cwd }) => run(args, cwd).stdout);
  if (!same.startsWith('✓') || !different.includes('1 breaking change')) throw new Error(same + different);

  const [floor, unchanged, changed] = race([[fromRoot('bench/floor.js'), ...SERVER], ...checks], ROUNDS);
  const [node, version] = race(
    [
      ['-e', '0'],
      [CLI, '--version'],
    ],
    ROUNDS,
  );
  const ratios = { unchanged: unchanged.ms / floor.ms, changed: changed.ms / floor.ms, version: version.ms / node.ms };
  const row = ({ ms, megabytes }, ratio = 1) => ({
    'median ms': Math.round(ms),
    ratio: Number(ratio.toFixed(2)),
    'peak MB': Math.round(megabytes),
  });
  console.log('A check of server-filesystem 2026.8.31');
  console.table({
    'start, list, exit': row(floor),
    'check, unchanged': row(unchanged, ratios.unchanged),
    'check, changed': row(changed, ratios.changed),
    'node -e 0': row(node),
    '--version': row(version, ratios.version),
  });
  return Object.entries(ratios).every(([name, ratio]) => ratio < LIMITS[name]);
}
