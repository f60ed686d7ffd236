// A whole check in a git repository, beside a script that only lists the same server's tools, and beside a release.
import fs from 'node:fs';
import path from 'node:path';
import {
  CLI,
  createGit,
  formatRow,
  fromRoot,
  getServerCommand,
  race,
  RELEASE,
  run,
  scratch,
  unpackRelease,
} from './support.js';

const ROUNDS = 41;
const LIMITS = { unchanged: 1.7, changed: 2.2, version: 1.5 };
/** Against the release, which checks less. */
const MAX_SLOWDOWN = 1.04;

const SERVER = getServerCommand('filesystem-2026');

/** A branch that has recorded today's server, off a main that recorded `oldServer`. */
async function prepareCheck(cli, oldServer, expected) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'check-'));
  const git = createGit(cwd);
  const record = async (server) => {
    await run([cli, 'snapshot', '--', ...server], cwd);
    git('add', '.');
    git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=Record');
  };
  git('init', '--quiet', '--initial-branch=main');
  await record(getServerCommand(oldServer));
  git('switch', '--quiet', '--create', 'change');
  await record(SERVER);
  const args = [cli, 'check', '--', ...SERVER];
  const { stdout } = await run(args, cwd);
  if (!expected.test(stdout)) throw new Error(stdout);
  return { cwd, args };
}

/** Returns whether each ratio is within its limit. */
export async function checkSpeed() {
  const checks = [];
  for (const cli of [CLI, unpackRelease()]) {
    checks.push(await prepareCheck(cli, 'filesystem-2026', /^✓/));
    checks.push(await prepareCheck(cli, 'filesystem-2025', /\d breaking change/));
  }
  const contenders = [[fromRoot('bench/floor.js'), ...SERVER], ...checks];
  const [floor, unchanged, changed, oldUnchanged, oldChanged] = await race(contenders, ROUNDS);
  const [node, version] = await race([{ args: ['-e', '0'] }, { args: [CLI, '--version'] }], ROUNDS);

  console.log('A check of server-filesystem 2026.8.31');
  console.table({
    'start, list, exit': formatRow(floor, floor),
    'check, unchanged': formatRow(unchanged, floor),
    [`${RELEASE}, unchanged`]: formatRow(oldUnchanged, floor),
    'check, changed': formatRow(changed, floor),
    [`${RELEASE}, changed`]: formatRow(oldChanged, floor),
    'node -e 0': formatRow(node, node),
    '--version': formatRow(version, node),
  });
  return (
    unchanged.ms < Math.min(floor.ms * LIMITS.unchanged, oldUnchanged.ms * MAX_SLOWDOWN) &&
    changed.ms < Math.min(floor.ms * LIMITS.changed, oldChanged.ms * MAX_SLOWDOWN) &&
    version.ms < node.ms * LIMITS.version
  );
}
